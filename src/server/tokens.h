#pragma once

#include "service/host.h"

namespace swdb::server {

/// Ids of 72 random bits and tokens of 192, hashed with BLAKE2b and compared in constant time.
class SecretTokens final : public service::Tokens {
 public:
  std::string new_game_id() const override;
  std::string new_token() const override;
  std::string derive(std::string_view token, std::string_view game_id) const override;
  std::string hash(std::string_view token) const override;
  bool matches(std::string_view hash, std::string_view token) const override;
};

}  // namespace swdb::server
