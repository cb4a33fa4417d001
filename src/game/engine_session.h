#pragma once

#include <cstdio>
#include <map>
#include <memory>
#include <optional>
#include <string>

#include "bots/bot.h"
#include "notation/json.h"

namespace swdb {

/// The engine protocol: one table, and a line of JSON in reply to each line of JSON.
class EngineSession {
 public:
  static constexpr std::size_t kMaxRequestBytes = std::size_t{1} << 20;

  explicit EngineSession(CardSetPtr cards) : cards_(std::move(cards)) {}

  /// A bad request gets a reply that names the cause, and changes nothing.
  std::string reply(std::string_view line);
  /// Replies to each line of `input`, to its end. False if `output` fails first.
  bool converse(std::FILE* input, std::FILE* output);

 private:
  /// Returns the keys that the command adds to its reply.
  json::object carry_out(const json::object& request);
  json::object think(const json::object& request);
  State& table();

  CardSetPtr cards_;
  std::optional<State> state_;
  std::map<std::string, std::unique_ptr<Bot>, std::less<>> bots_;
};

}  // namespace swdb
