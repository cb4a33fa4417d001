#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "engine/view.h"

namespace swdb {

/// A player that is handed a view, and so cannot cheat. One serves one thread at a time, for any
/// number of games and either seat.
class Bot {
 public:
  virtual ~Bot() = default;

  /// One of `legal`, or a copy interchangeable with one. The same view and seed give the same move.
  virtual Move choose(const View& view, const MoveList& legal, std::uint64_t seed) = 0;
};

/// The opponents that players are offered, weakest first.
const std::vector<std::string>& bot_levels();
inline constexpr std::string_view kDefaultLevel = "normal";

/// A level or "random": the bots that start no command and read no file.
bool is_built_in_bot(std::string_view name);

/// A built-in bot or "exec:COMMAND". "hard" and "master" may go on with "@BUDGETS", as in
/// search_limits.h, and then with ":FILE" for a net of one's own. Throws Error for any other name.
/// It is quick to make, once the first with its net has been made for a card set.
std::unique_ptr<Bot> make_bot(std::string_view name, const CardSetPtr& cards);

/// How the cards differ from those that a bot's net was trained on.
struct NetNotice {
  std::vector<Card> changed;  ///< The net knows them, with other figures or abilities.
  std::vector<Card> unknown;  ///< It judges them by their likeness to cards that it knows.

  bool empty() const { return changed.empty() && unknown.empty(); }
};
NetNotice net_notice(std::string_view bot_name, const CardSetPtr& cards);

}  // namespace swdb
