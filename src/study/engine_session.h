#pragma once

#include <cstdio>
#include <map>
#include <memory>
#include <optional>
#include <string>

#include "bots/bot.h"
#include "notation/json.h"
#include "study/analysis.h"

namespace swdb {

/// The engine protocol: one table, and a line of JSON in reply to each line of JSON.
class EngineSession {
 public:
  static constexpr std::size_t kMaxRequestBytes = std::size_t{1} << 20;

  /// `cards` are for every game that names no match-up of its own.
  explicit EngineSession(CardSetPtr cards) : usual_cards_(cards), cards_(std::move(cards)) {}

  /// A bad request gets a reply that names the cause, and changes nothing.
  std::string reply(std::string_view line);
  /// Replies to each line of `input`, to its end. False if `output` fails first.
  bool converse(std::FILE* input, std::FILE* output);

 private:
  /// Returns the keys that the command adds to its reply.
  json::object carry_out(const json::object& request);
  void load(const json::object& request);
  json::object think(const json::object& request);
  View movers_view();
  Analyst& analyst();
  State& table();
  void set_table(const State& state, CardSetPtr cards);

  CardSetPtr usual_cards_;
  CardSetPtr cards_;  ///< Those of the table, and of the bots.
  std::optional<State> state_;
  std::map<std::string, std::unique_ptr<Bot>, std::less<>> bots_;
  std::optional<Analyst> analyst_;
};

}  // namespace swdb
