#pragma once

#include <fmt/format.h>

#include "service/host.h"

namespace swdb::wasm {

/// A browser's games all belong to whoever sits at it, so there is one token, and no game can be
/// lost with its ticket.
class OwnerTokens final : public service::Tokens {
 public:
  std::string new_game_id() const override { return fmt::format("{:016x}", random_seed().low); }
  std::string new_token() const override { return "owner"; }
  std::string derive(std::string_view /*token*/, std::string_view /*game_id*/) const override {
    return new_token();
  }
  std::string hash(std::string_view token) const override { return std::string(token); }
  bool matches(std::string_view hash, std::string_view token) const override {
    return !hash.empty() && hash == token;
  }
};

}  // namespace swdb::wasm
