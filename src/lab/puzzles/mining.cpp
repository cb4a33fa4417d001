#include "lab/puzzles/mining.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <mutex>

#include "bots/lethal.h"
#include "challenge/puzzles/outcome.h"
#include "engine/engine.h"
#include "lab/puzzles/grading.h"
#include "notation/move_text.h"
#include "notation/position.h"

namespace swdb {
namespace {

/// Longer ones are a chore, above all on a phone.
constexpr std::size_t kLongestSolution = 30;
/// Most searches fail, and only at their limit. A small one also keeps solutions quick to show.
constexpr int kMiningNodes = 1500;

bool goes_without_saying(const json::value& value) {
  return value.is_null() || value == 0 || value == false || value == "ready" ||
         value == "discard" || value == json::array() || value == json::object();
}

json::object stated(const json::object& object, std::initializer_list<std::string_view> keys) {
  json::object kept;
  for (const std::string_view key : keys) {
    const json::value* const value = object.if_contains(key);
    if (value != nullptr && !goes_without_saying(*value)) kept[key] = *value;
  }
  return kept;
}

/// In the set's order, in which the piles of different puzzles have much in common to compress.
json::array sorted_ids(const CardSet& cards, Pile pile) {
  std::ranges::sort(pile);
  json::array ids;
  for (const Card card : pile) ids.emplace_back(card_text(cards, card));
  return ids;
}

json::object side_sketch(const State& table, const json::object& position, Seat seat) {
  const CardSet& cards = table.cards();
  json::object side = position.at(cards.seat_id(seat)).as_object();
  for (json::value& entry : side.at("play").as_array()) {
    const json::object said = stated(entry.as_object(), {"card", "damage", "bonus", "used",
                                                         "status", "row_bonus", "firsts_spent"});
    entry = said.size() == 1 ? said.at("card") : said;
  }
  if (seat != table.turn) return stated(side, {"lost", "base", "damage", "play"});
  const Player& player = table.active();
  side["hand"] = sorted_ids(cards, player.hand);
  side["discard"] = sorted_ids(cards, player.discard);
  side["exile"] = sorted_ids(cards, player.exile);
  return stated(side, {"lost", "base", "damage", "play", "hand", "discard", "exile"});
}

/// The table and all the player's cards. The opponent's other cards go back to the box, and so do
/// the galaxy's discards unless the win needs one.
json::object sketch_of(const State& table, const ForcedWin& win) {
  const CardSet& cards = table.cards();
  json::object position = position_json(table);
  position["this_turn"] = stated(position.at("this_turn").as_object(), {"began_with_ship"});
  if (table.rules == Rules{}) position.erase("rules");
  if (std::ranges::count(win.moves, Zone::galaxy_discard, &Move::zone) == 0) {
    position.erase("galaxy_discard");
  }
  json::object sketch =
      stated(position, {"matchup", "rules", "turn", "turn_number", "force", "resources",
                        "base_used", "this_turn", "row", "galaxy_discard"});
  for (const Seat seat : kSeats) sketch[cards.seat_id(seat)] = side_sketch(table, position, seat);
  Pile purchased;
  for (const Card card : table.active().deck) {
    if (cards[card].supply != Supply::starter) purchased.push_back(card);
  }
  sketch["unseen"] = json::object{{cards.seat_id(table.turn), sorted_ids(cards, purchased)}};
  return sketch;
}

std::vector<std::string> themes_of(const CardSet& cards, std::span<const Move> solution) {
  constexpr Flags kTelling{Verb::use, Verb::buy, Verb::payoff, Verb::resolve};
  std::vector<std::string> themes;
  for (const Move move : solution) {
    if (kTelling.has(move.verb) && move.card != Card::none) themes.push_back(cards[move.card].id);
  }
  return themes;
}

std::vector<MinedPuzzle> puzzles_in(const MatchPlan& plan, const PlayedGame& game) {
  std::vector<MinedPuzzle> found;
  State table = new_game(*plan.cards, plan.rules, game.seed);
  int searched_turn = 0;
  for (const Move move : game.moves) {
    if (table.pending.empty() &&
        std::exchange(searched_turn, table.turn_number) != table.turn_number) {
      if (auto puzzle = puzzle_at(table)) found.push_back(std::move(*puzzle));
    }
    apply(table, move);
  }
  return found;
}

}  // namespace

std::optional<MinedPuzzle> puzzle_at(const State& table) {
  if (!find_win(table, kMiningNodes) || routine_wins(table)) return std::nullopt;
  const json::object sketch = sketch_of(table, find_winning_line(table, kMiningNodes).value());
  const State start = puzzle_table(sketch);
  const std::optional<ForcedWin> win = find_winning_line(start, kMiningNodes);
  // A solution is cut short where it waits for the opponent.
  if (!win || !win->whole || win->moves.size() > kLongestSolution || routine_wins(start) ||
      solution_of(start).size() != win->moves.size()) {
    return std::nullopt;
  }
  return MinedPuzzle{sketch, start.cards().seat_id(start.turn), tries_to_win(start),
                     themes_of(start.cards(), win->moves)};
}

std::vector<MinedPuzzle> mine_puzzles(MatchPlan plan, const BotFactory& bot) {
  std::mutex mutex;
  std::map<std::int64_t, std::vector<MinedPuzzle>> by_game;
  plan.paired = false;
  plan.keep = [&](const PlayedGame& game) {
    std::vector<MinedPuzzle> found = puzzles_in(plan, game);
    const std::scoped_lock lock(mutex);
    if (!found.empty()) by_game[game.number] = std::move(found);
  };
  play_match(plan, bot, bot);
  std::vector<MinedPuzzle> all;
  for (auto& [number, found] : by_game) std::ranges::move(found, std::back_inserter(all));
  return all;
}

std::vector<MinedPuzzle> select_puzzles(std::vector<MinedPuzzle> found, int each) {
  std::map<std::pair<Grade, std::string>, std::vector<MinedPuzzle>> groups;
  for (MinedPuzzle& puzzle : found) {
    groups[{grade_for(puzzle.tries), puzzle.faction}].push_back(std::move(puzzle));
  }
  std::map<std::string, int> uses;
  const auto staleness = [&](const MinedPuzzle& puzzle) {
    double sum = 0;
    for (const std::string& theme : puzzle.themes) sum += uses[theme];
    return sum / std::max(1.0, static_cast<double>(puzzle.themes.size()));
  };
  std::vector<MinedPuzzle> chosen;
  for (int round = 0; round < each; ++round) {
    for (auto& [kind, group] : groups) {
      if (group.empty()) continue;
      const auto freshest = std::ranges::min_element(group, {}, staleness);
      for (const std::string& theme : freshest->themes) ++uses[theme];
      chosen.push_back(std::move(*freshest));
      group.erase(freshest);
    }
  }
  std::ranges::stable_sort(chosen, {}, &MinedPuzzle::tries);
  return chosen;
}

std::string puzzle_line(const MinedPuzzle& puzzle) {
  return fmt::format("{} {}\n", name_of(grade_for(puzzle.tries)), to_text(puzzle.sketch));
}

}  // namespace swdb
