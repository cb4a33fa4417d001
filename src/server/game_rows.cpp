#include "server/game_rows.h"

#include <sqlite3.h>

#include <algorithm>
#include <span>

#include "server/gzip.h"
#include "server/packing_dictionary.h"
#include "server/tokens.h"
#include "service/message.h"

namespace swdb::server {
namespace {

using service::StoredGame;
using Parts = service::Store::Parts;

/// Fills in the head and the moves. It leaves them empty if the bytes are damaged.
void unpack(const std::string& packed, Parts parts, StoredGame& game) {
  const std::optional<std::string> text =
      gunzip(packed, kPackingDictionary, parts == Parts::without_moves);
  if (!text) return;
  const std::vector<std::string_view> lines = service::split(*text, '\n');
  game.head = lines.front();
  if (parts == Parts::all) game.moves.assign(lines.begin() + 1, lines.end());
}

struct GameRow {
  std::int64_t number = 0;
  std::string packed;
};

/// Writes all but the moves, and leaves `packed` as it was.
GameRow write_row(Database& database, const StoredGame& game, const std::string& head) {
  const std::string card_set = game.cards.empty() ? "" : SecretTokens().hash(game.cards);
  if (!card_set.empty()) {
    database.run("INSERT OR IGNORE INTO card_sets VALUES (?, ?)", card_set, game.cards);
  }
  GameRow written;
  database.query(
      "INSERT INTO games (id, card_set, awaits_bot, seating, head, clock_runs) "
      "VALUES (?1, nullif(?2, ''), ?3, ?4, ?5, ?6) ON CONFLICT (id) DO UPDATE "
      "SET awaits_bot = ?3, seating = ?4, head = ?5, clock_runs = ?6 RETURNING number, packed",
      [&](SQLite::Statement& row) {
        written = {row.getColumn(0).getInt64(), row.getColumn(1).getString()};
      },
      game.id, card_set, int{game.awaits_bot}, game.seating, head, int{game.clock_runs});
  return written;
}

void replace_moves(Database& database, std::int64_t game, std::size_t first,
                   std::span<const std::string> moves) {
  auto place = static_cast<std::int64_t>(first);
  database.run("DELETE FROM moves WHERE game = ? AND number >= ?", game, place);
  for (const std::string& move : moves) {
    database.run("INSERT INTO moves VALUES (?, ?, ?)", game, place++, move);
  }
}

}  // namespace

std::optional<Blob> pack(const StoredGame& game) {
  constexpr int kLevel = 9;
  const auto is_line = [](const std::string& text) {
    return !text.empty() && text.find('\n') == std::string::npos;
  };
  if (game.first_move > 0 || !is_line(game.head) || !std::ranges::all_of(game.moves, is_line)) {
    return std::nullopt;
  }
  std::string text = game.head;
  for (const std::string& move : game.moves) text.append("\n").append(move);
  return Blob{Gzip(kLevel, kPackingDictionary).add(text, true)};
}

void write_game(Database& database, const StoredGame& game) {
  const GameRow row = write_row(database, game, game.head);
  if (!row.packed.empty()) {
    StoredGame before;
    unpack(row.packed, Parts::all, before);
    if (before.moves.size() < game.first_move) {
      throw SQLite::Exception("the packed moves of " + game.id + " are damaged", SQLITE_CORRUPT);
    }
    replace_moves(database, row.number, 0, before.moves);
    database.run("UPDATE games SET packed = NULL WHERE number = ?", row.number);
  }
  replace_moves(database, row.number, game.first_move, game.moves);
}

void write_packed_game(Database& database, const StoredGame& game, const Blob& packed) {
  const GameRow row = write_row(database, game, "");
  replace_moves(database, row.number, 0, {});
  database.run("UPDATE games SET packed = ? WHERE number = ?", packed, row.number);
}

void erase_game(Database& database, const std::string& id) {
  database.run("DELETE FROM moves WHERE game = (SELECT number FROM games WHERE id = ?)", id);
  database.run(
      "DELETE FROM card_sets WHERE hash = (SELECT card_set FROM games WHERE id = ?1) "
      "AND NOT EXISTS (SELECT 1 FROM games WHERE card_set = hash AND id != ?1)",
      id);
  database.run("DELETE FROM games WHERE id = ?", id);
}

std::optional<StoredGame> read_game(Database& database, const std::string& id, Parts parts) {
  std::optional<StoredGame> game;
  std::int64_t number = 0;
  database.query(
      "SELECT number, source, seating, head, awaits_bot, packed, clock_runs "
      "FROM games LEFT JOIN card_sets ON hash = card_set WHERE id = ?",
      [&](SQLite::Statement& row) {
        number = row.getColumn(0).getInt64();
        game = {.id = id,
                .cards = row.getColumn(1).getString(),
                .seating = row.getColumn(2).getString(),
                .head = row.getColumn(3).getString(),
                .awaits_bot = row.getColumn(4).getInt() != 0,
                .clock_runs = row.getColumn(6).getInt() != 0};
        if (game->head.empty()) unpack(row.getColumn(5).getString(), parts, *game);
      },
      id);
  if (!game || parts == Parts::without_moves) return game;
  std::int64_t expected = 0;
  database.query(
      "SELECT number, move FROM moves WHERE game = ? ORDER BY number",
      [&](SQLite::Statement& row) {
        const std::int64_t place = row.getColumn(0).getInt64();
        if (std::exchange(expected, place + 1) != place) game->moves.emplace_back();
        game->moves.push_back(row.getColumn(1).getString());
      },
      number);
  return game;
}

}  // namespace swdb::server
