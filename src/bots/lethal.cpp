#include "bots/lethal.h"

#include <algorithm>
#include <cstring>
#include <unordered_set>
#include <utility>

#include "bots/outcomes.h"
#include "bots/reach.h"
#include "engine/queries.h"
#include "engine/view.h"

namespace swdb {
namespace {

constexpr int kLongestWin = 48;  ///< In plays.
constexpr int kMostGambles = 6;  ///< Uncertain plays in one line.

/// Alike for tables that differ only in the order of the moves that led to them.
std::uint64_t fingerprint(const State& state) {
  std::uint64_t sum = 0;
  std::uint64_t part = 0;
  const auto add = [&](std::uint64_t value) { sum += derive_seed(part, value); };
  const auto add_number = [&](int value) {
    ++part;
    add(static_cast<std::uint64_t>(value));
  };
  const auto add_cards = [&](std::span<const Card> cards) {
    ++part;
    for (const Card card : cards) add(static_cast<std::uint64_t>(card));
  };
  const Player& own = state.active();
  const TurnMemory& memory = state.memory;
  for (const Player& player : state.players.values) {
    add_number(player.damage + 256 * player.hand.size() + 65536 * static_cast<int>(player.base));
    for (const InPlay& entry : player.play) {
      std::uint64_t bits = 0;
      std::memcpy(&bits, &entry, sizeof entry);
      add(bits);
    }
  }
  for (const Pile* pile : {&own.hand, &own.deck, &own.discard}) add_cards(*pile);
  add_cards(std::span(own.deck).last(own.known_on_deck + own.secret_on_deck));
  add_cards(std::span(state.galaxy_deck).last(own.known_on_galaxy));
  add_cards(state.row);
  add_number(state.force + 8 * state.resources);
  add_number(memory.shielded + 256 * memory.waiting.size() + 65536 * state.galaxy_discard.size());
  for (const bool flag : {memory.base_used, memory.play_trigger_spent, memory.has_exiled,
                          memory.purchase_trigger_spent, memory.next_purchase_to_deck}) {
    add_number(int{flag});
  }
  return sum;
}

std::optional<Play> crushing_attack(const State& state) {
  const Seat other = opponent(state.turn);
  int attack = group_attack(state);
  for (const int slot : ready_attackers(state, false)) attack += attack_of(state, state.turn, slot);
  if (attack < base_hit_points(state, other) + fleet_hit_points(state, other)) return std::nullopt;
  return all_out_attack(state);
}

/// The strongest card in hand that can only gain from being played at once, unless a text needs
/// it there.
std::optional<Move> harmless_card(const State& state, const MoveList& legal, const Reach& reach) {
  std::optional<Move> best;
  for (const Move move : legal) {
    const CardType& type = state.type(move.card);
    if (move.verb != Verb::play || type.has(Timing::on_play) ||
        (reach.minds_force && type.force > 0)) {
      continue;
    }
    if (!best || type.attack > state.type(best->card).attack) best = move;
  }
  return best;
}

/// The group that wastes least; the same with each unit that gains from the kill; and the same
/// without each whose attack may yet grow.
void add_hunts(const State& state, int row_slot, std::vector<Play>& plays) {
  const Card target = state.row[row_slot];
  const auto add = [&](const State& table, std::uint64_t mask) {
    const std::optional<Group> group = cheapest_group(table, target);
    if (!group) return false;
    for (const int slot : *group) mask |= std::uint64_t{1} << slot;
    const Play play{Move::on(Verb::resolve, Zone::row, target, row_slot), mask};
    if (std::ranges::count(plays, play) == 0) plays.push_back(play);
    return true;
  };
  if (state.row.find(target) != row_slot || !add(state, 0)) return;
  for (const int slot : ready_attackers(state, true)) {
    const CardType& type = state.type(state.active().play[slot].card);
    const bool gains = type.has(Timing::on_defeat);
    if (!gains && !type.has_ability()) continue;
    State table = state;
    table.active().play[slot].status = gains ? Status::committed : Status::spent;
    add(table, gains ? std::uint64_t{1} << slot : 0);
  }
}

/// Attacks on the base that do not win yet: by a card that its own ability then takes away and,
/// where an attack may set something off, by all the cards or all that have no ability left.
void add_early_attacks(const State& state, const Reach& reach, std::vector<Play>& plays) {
  std::uint64_t all = 0;
  std::uint64_t done = 0;
  for (const int slot : ready_attackers(state, false)) {
    const InPlay& entry = state.active().play[slot];
    const CardType& type = state.type(entry.card);
    const Cost& cost = type.ability(Timing::use).cost;
    const std::uint64_t alone = std::uint64_t{1} << slot;
    all |= alone;
    if (entry.used || !type.has(Timing::use)) {
      done |= alone;
    } else if (cost.exile_self || !cost.move.empty()) {
      plays.push_back({Move::resolve_base(), alone});
    }
  }
  if (group_attack(state) > 0) plays.push_back({Move::resolve_base(), 0});
  if (reach.provokes && all != 0) plays.push_back({Move::resolve_base(), all});
  if (reach.provokes && done != 0 && done != all) plays.push_back({Move::resolve_base(), done});
}

std::vector<Play> promising_actions(const State& state, const MoveList& legal, const Reach& reach) {
  std::vector<Play> plays;
  for (const Move move : legal) {
    const CardType& type = state.type(move.card);
    const bool buy_acts = reach.shops || type.landing == Landing::hand ||
                          type.has(Timing::on_purchase) || reach.reads_row || reach.minds_force;
    if (move.verb == Verb::play || move.verb == Verb::use || (move.verb == Verb::buy && buy_acts) ||
        (move.verb == Verb::payoff && type.cost > 0 && reach.reads_row)) {
      plays.push_back({move, 0});
    }
  }
  add_early_attacks(state, reach, plays);
  for (int slot = 0; slot < state.row.size(); ++slot) add_hunts(state, slot, plays);
  return plays;
}

std::vector<Play> promising_answers(const State& state) {
  const Prompt prompt = *prompt_of(state);
  const bool exiles = prompt.step == Step::ask && prompt.effect->op == Op::exile;
  const MoveList legal = legal_moves(state);
  std::vector<Play> plays;
  if (legal.contains(Move::skip())) plays.push_back({Move::skip(), 0});
  for (const Move move : legal) {
    // All that an exile can do for this turn is to have happened.
    const bool repeats = exiles && !plays.empty() && plays.back().move.zone == move.zone;
    if (move.verb != Verb::skip && move.verb != Verb::chip && !repeats) plays.push_back({move, 0});
  }
  return plays;
}

/// A search over the player's plays and, for each, over all that can come of it.
class WinFinder {
 public:
  WinFinder(const State& root, int nodes) : root_(root), outcomes_(root, nodes) {}

  /// The moves of a win against the worst cards, or none. The fewer uncertain plays a line has, the
  /// sooner it is tried.
  std::vector<Move> find() {
    std::vector<Move> line;
    // Holding cards back multiplies the lines, and is seldom needed.
    for (const bool hold_back : {false, true}) {
      hold_back_ = hold_back;
      cut_short_ = true;
      for (int gambles = 0; gambles <= kMostGambles && cut_short_; ++gambles) {
        cut_short_ = false;
        lost_.clear();
        if (wins(root_, gambles, kLongestWin, line)) return line;
      }
      if (!hand_needed_) break;
    }
    return line;
  }

 private:
  std::vector<Play> actions(const State& state) {
    if (const auto attack = crushing_attack(state)) return {*attack};
    const Reach reach = reach_of(state);
    if (!may_destroy_base(state, reach)) return {};
    const MoveList legal = legal_moves(state);
    if (const std::optional<Move> card = harmless_card(state, legal, reach)) {
      hand_needed_ |= reach.needs_hand;
      if (!hold_back_ || !reach.needs_hand) return {{*card, 0}};
    }
    return promising_actions(state, legal, reach);
  }

  /// If so, the empty `line` is given the moves.
  bool wins(const State& state, int gambles, int depth, std::vector<Move>& line) {
    if (state.winner) return state.winner == root_.turn;
    if (depth == 0) return false;
    const bool asked = !state.pending.empty();
    std::vector<Play> plays = asked ? promising_answers(state) : actions(state);
    const bool remembered = !asked && plays.size() > 1;
    const std::uint64_t key = remembered ? derive_seed(fingerprint(state), gambles) : 0;
    if (remembered && lost_.contains(key)) return false;
    // What won after one card will mostly win after the next.
    const auto proven = std::ranges::find(plays, last_winner_[depth], &Play::move);
    if (proven != plays.end()) std::rotate(plays.begin(), proven, proven + 1);
    for (const Play& play : plays) {
      if (outcomes_.is_spent()) return false;
      if (!outcomes_.may_name(play.move) || !wins_after(state, play, gambles, depth - 1, line)) {
        continue;
      }
      last_winner_[depth] = play.move;
      const std::vector<Move> moves = moves_of(state, play);
      line.insert(line.begin(), moves.begin(), moves.end());
      return true;
    }
    if (remembered) lost_.insert(key);
    return false;
  }

  bool wins_after(const State& state, const Play& play, int gambles, int depth,
                  std::vector<Move>& line) {
    if (const auto next = outcomes_.certain(state, play)) return wins(*next, gambles, depth, line);
    if (gambles == 0) {
      cut_short_ = true;
      return false;
    }
    std::optional<std::vector<Move>> first;
    const bool won = outcomes_.all(state, play, [&](const State& next) {
      std::vector<Move> rest;
      if (!wins(next, gambles - 1, depth, rest)) return false;
      if (!first) first = rest;
      return true;
    });
    if (won) line = *first;
    return won;
  }

  const State& root_;
  Outcomes outcomes_;
  std::unordered_set<std::uint64_t> lost_;
  std::array<Move, kLongestWin + 1> last_winner_{};  ///< By depth.
  bool hold_back_ = false;
  bool hand_needed_ = false;  ///< Holding back would have made a difference somewhere.
  bool cut_short_ = false;
};

/// The table with its hidden cards in an order that owes nothing to the true one. None where no win
/// is in question.
std::optional<State> masked(const State& state) {
  if (!faces_last_base(state) ||
      (state.pending.empty() && !may_destroy_base(state, reach_of(state)))) {
    return std::nullopt;
  }
  Random random(0);
  return sample_world(view_of(state, state.turn), random);
}

/// `moves` without the one at `first`, its answers and, of a card that is not played, its commit.
std::vector<Move> without_move(std::vector<Move> moves, std::size_t first) {
  const Move gone = moves[first];
  const auto from = moves.begin() + static_cast<std::ptrdiff_t>(first);
  const auto rest = moves.erase(from, std::find_if(from + 1, moves.end(), [](Move move) {
                                  return move.verb != Verb::choose && move.verb != Verb::skip;
                                }));
  const auto commit = std::find_if(rest, moves.end(), [&](Move move) {
    return gone.verb == Verb::play && move.verb == Verb::commit && move.card == gone.card;
  });
  if (commit != moves.end()) moves.erase(commit);
  return moves;
}

}  // namespace

bool faces_last_base(const State& table) {
  const Player& defender = table.passive();
  return to_move(table) == table.turn && defender.base != Card::none &&
         defender.lost.size() + 1 >= table.rules.win;
}

std::optional<Play> find_win(const State& state, int nodes) {
  const std::optional<State> root = masked(state);
  if (!root) return std::nullopt;
  std::uint64_t group = 0;
  for (const Move move : WinFinder(*root, nodes).find()) {
    if (move.verb != Verb::commit) return Play{move, group};
    group |= std::uint64_t{1} << move.index;
  }
  return std::nullopt;
}

std::optional<ForcedWin> find_winning_line(const State& state, int nodes) {
  const std::optional<State> root = masked(state);
  if (!root) return std::nullopt;
  const std::vector<Move> found = WinFinder(*root, nodes).find();
  if (found.empty()) return std::nullopt;

  Outcomes outcomes(*root, nodes);
  const auto always_wins = [&](const std::vector<Move>& moves) {
    return outcomes.always(*root, moves,
                           [&](const State& end) { return end.winner == root->turn; });
  };
  ForcedWin win{found, always_wins(found)};
  // A move may be needed only to undo the harm of an earlier one that can be spared.
  for (std::size_t before = 0; std::exchange(before, win.moves.size()) != win.moves.size();) {
    for (std::size_t index = before; index-- > 0;) {
      const Verb verb = win.moves[index].verb;
      if (verb != Verb::play && verb != Verb::use && verb != Verb::buy) continue;
      if (std::vector<Move> shorter = without_move(win.moves, index); always_wins(shorter)) {
        win = {std::move(shorter), true};
      }
    }
  }
  if (win.whole) return win;

  std::optional<State> table = root;
  std::size_t known = 0;
  while (table && known < found.size()) table = outcomes.certain(*table, {found[known++], 0});
  win.moves.resize(known);
  return win;
}

}  // namespace swdb
