#pragma once

#include <string>
#include <string_view>

// Each of these is made of letters, digits, '-' and '_', so it is safe in a link.

namespace swdb::server {

/// 72 random bits: knowing a game's id is what lets one watch it.
std::string new_game_id();
/// 192 random bits, for a seat or an invitation.
std::string new_token();
/// A token for another game that only the holder of `token` can work out.
std::string derive_token(std::string_view token, std::string_view game_id);

/// What is stored in a token's stead.
std::string hash_token(std::string_view token);
/// Compares hashes in constant time. An empty one matches nothing.
bool same_hash(std::string_view left, std::string_view right);

}  // namespace swdb::server
