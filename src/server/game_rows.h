#pragma once

#include "server/database.h"
#include "service/store.h"

// How a game lies in the database. While it is played it is loose: a head, and a row for each move,
// so that a move writes little. At rest it is packed: those texts, a line each, compressed into one
// column. The functions throw SQLite::Exception.

namespace swdb::server {

/// None for a game that is not whole.
std::optional<Blob> pack(const service::StoredGame& game);

/// Loosens the game if it was packed.
void write_game(Database& database, const service::StoredGame& game);
void write_packed_game(Database& database, const service::StoredGame& game, const Blob& packed);
void erase_game(Database& database, const std::string& id);

std::optional<service::StoredGame> read_game(Database& database, const std::string& id,
                                             service::Store::Parts parts);

}  // namespace swdb::server
