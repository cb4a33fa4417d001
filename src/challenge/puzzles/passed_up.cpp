#include "challenge/puzzles/passed_up.h"

#include <fmt/format.h>

#include "bots/lethal.h"
#include "challenge/puzzles/collection.h"
#include "engine/engine.h"

namespace swdb {
namespace {

constexpr std::size_t kLastMovesSearched = 1000;
constexpr int kMostSearches = 60;
constexpr int kNodesPerSearch = kThoroughWinNodes / 5;

/// A win can only become certain as a turn begins, or as its player learns something.
bool may_bring_a_win(const State& before, const RecordedMove& move, const State& after) {
  return before.turn != after.turn || move.seat != after.turn || move.tells(after.turn);
}

}  // namespace

std::vector<State> passed_up_wins(const Game& game, PerSeat<bool> seats) {
  const std::size_t first = game.move_count() - std::min(game.move_count(), kLastMovesSearched);
  const std::vector<Moment> moments = game.moments_since(first);
  const State& end = game.state();
  std::vector<State> wins;
  int searches = 0;
  for (std::size_t index = moments.size(); index-- > 0 && searches < kMostSearches;) {
    const State& table = moments[index].state;
    const bool taken = table.turn_number == end.turn_number && game.winner() == table.turn;
    if (taken || !seats[table.turn] || !moments[index].exact || !faces_last_base(table)) continue;
    if (index > 0 &&
        !may_bring_a_win(moments[index - 1].state, game.record().moves[first + index - 1], table)) {
      continue;
    }
    ++searches;
    if (!find_win(table, kNodesPerSearch)) continue;
    if (wins.empty() || wins.front().turn_number != table.turn_number) {
      wins.emplace(wins.begin());
    }
    wins.front() = table;
  }
  return wins;
}

Challenge own_puzzle(const State& table, const CardSetPtr& cards, std::string_view game_id) {
  const auto title = [&](const Locale& locale) {
    return locale("puzzle.own_title", {{"turn", table.turn_number}});
  };
  return puzzle_from(table, cards, fmt::format("own-{}-{}", table.turn_number, game_id),
                     in_each_language(title));
}

}  // namespace swdb
