#pragma once

#include <algorithm>
#include <optional>

#include "bots/bot.h"
#include "bots/outcomes.h"
#include "engine/queries.h"

// Wins by force that owe nothing to the search for them. A turn of a real game is played at random
// many times, and the opponent's base is made their last, with just the hit points that the best of
// those turns takes off in every world. The benchmark and the tests share them.

namespace swdb {

struct TightWin {
  State table;
  std::vector<Move> moves;

  bool has_ships_in_the_way() const { return !table.passive().play.empty(); }
  int attacks() const {
    return static_cast<int>(std::ranges::count(moves, Verb::resolve, &Move::verb));
  }
  bool uses_ability() const { return std::ranges::count(moves, Verb::use, &Move::verb) > 0; }
};

/// The table after the mover's `moves`, with the opponent answering at random. None if one of them
/// cannot be made.
inline std::optional<State> after_moves(State world, std::span<const Move> moves, Random& random) {
  const Seat seat = world.turn;
  for (const Move move : moves) {
    if (world.winner) break;
    const std::optional<Move> named = in_world(world, move);
    if (!named) return std::nullopt;
    apply(world, *named);
    while (to_move(world) == opponent(seat) && world.turn == seat) {
      const MoveList answers = legal_moves(world);
      apply(world, answers[random.below(answers.size())]);
    }
  }
  return world;
}

/// Random moves that never end the turn, and seldom attack before the hand is played.
inline std::vector<Move> random_turn(State& world, Random& random) {
  constexpr std::array kWeights{40, 2, 1, 12, 6, 2, 0, 4, 0, 4};  // By Verb.
  std::vector<Move> moves;
  while (!world.winner && moves.size() < 60) {
    std::optional<Move> chosen;
    int total = 0;
    for (const Move move : legal_moves(world)) {
      const int weight = kWeights[static_cast<int>(move.verb)];
      total += weight;
      if (weight > 0 && random.below(total) < weight) chosen = move;
    }
    if (!chosen) break;
    moves.push_back(*chosen);
    world = *after_moves(world, {&*chosen, 1}, random);
  }
  return moves;
}

inline std::optional<TightWin> tighten(State table, Random& random) {
  constexpr int kTurns = 120;
  constexpr int kWorlds = 60;
  Player& defender = table.passive();
  if (defender.base == Card::none) return std::nullopt;
  table.rules.win = static_cast<std::uint8_t>(defender.lost.size() + 1);
  defender.damage = 0;
  const int hit_points = table.type(defender.base).hit_points;
  const auto dealt = [&](const State& end) {
    return end.winner ? (end.winner == table.turn ? hit_points : 0) : int{end.passive().damage};
  };
  const View view = view_of(table, table.turn);
  TightWin best;
  int most = 0;
  for (int turn = 0; turn < kTurns; ++turn) {
    State end = sample_world(view, random);
    const std::vector<Move> moves = random_turn(end, random);
    int sure = dealt(end);
    for (int world = 0; world < kWorlds && sure > most; ++world) {
      const std::optional<State> other = after_moves(sample_world(view, random), moves, random);
      sure = other ? std::min(sure, dealt(*other)) : 0;
    }
    if (sure <= most) continue;
    most = sure;
    best.moves = moves;
  }
  if (most == 0) return std::nullopt;
  defender.damage = static_cast<std::uint8_t>(hit_points - most);
  best.table = table;
  return best;
}

/// From the start of each turn after the sixth of one game of `bot` against itself.
inline std::vector<TightWin> tight_wins(const CardSet& cards, Bot& bot, std::uint64_t seed) {
  const Rules rules = rules_of(seed % 2 == 0 ? Preset::house : Preset::official);
  State state = new_game(cards, rules, {.low = seed});
  Random random(seed);
  std::vector<TightWin> wins;
  for (int turn = 6; !state.winner;) {
    if (state.turn_number > turn) {
      turn = state.turn_number;
      if (const auto win = tighten(state, random)) wins.push_back(*win);
    }
    apply(state, bot.choose(view_of(state, to_move(state)), legal_moves(state), seed));
  }
  return wins;
}

}  // namespace swdb
