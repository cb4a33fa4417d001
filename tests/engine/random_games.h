#pragma once

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <functional>

#include "base/random.h"
#include "cards/card_file.h"
#include "cards/catalogue.h"
#include "engine/engine.h"

namespace swdb {

/// A moment of a random game: the state, what led to it, and the move that comes next.
struct Snapshot {
  const State& state;
  const Events& events;
  int number;  ///< 0 for a game's first.
  std::optional<Move> next;
  Random& random;
};

/// Both presets, then mixtures that go through every value of every option.
inline Rules rules_for_game(int game) {
  if (game < 2) return rules_of(static_cast<Preset>(game));
  return {.bases = static_cast<BaseDeal>(game % 4),
          .win = static_cast<std::uint8_t>(kMinWin + game / 2 % 4),
          .ship_abilities = static_cast<ShipAbilities>(game / 3 % 2),
          .pay_off = static_cast<PayOff>(game % 3),
          .split_damage = game / 5 % 2 == 0,
          .keep_hand = game / 7 % 2 == 0,
          .may_decline = game % 7 % 3 == 2};
}

/// Shy of ending the turn, so that hands are played out and abilities meet.
inline Move random_move(const State& state, Random& random) {
  const MoveList moves = legal_moves(state);
  Move move = moves[random.below(moves.size())];
  for (int tries = 0; tries < 3 && (move.verb == Verb::end || move.verb == Verb::payoff); ++tries) {
    move = moves[random.below(moves.size())];
  }
  return move;
}

using Visit = std::function<void(const Snapshot&)>;

/// Visits every moment of a seeded game, and stops at the first failure.
inline void for_each_moment_of(const CardSet& cards, int game, const Visit& visit) {
  constexpr int kLongestGame = 5000;
  SCOPED_TRACE(fmt::format("game {} of {}", game, cards.name));
  Random random(game);
  Events events;
  State state = new_game(cards, rules_for_game(game), Seed{random.next(), random.next()}, &events);
  for (int number = 0; number < kLongestGame && !testing::Test::HasFailure(); ++number) {
    ASSERT_EQ(legal_moves(state).empty(), state.winner.has_value()) << "at move " << number;
    const auto next = state.winner ? std::nullopt : std::optional(random_move(state, random));
    visit({state, events, number, next, random});
    ASSERT_FALSE(testing::Test::HasFailure()) << "at move " << number;
    if (!next) break;
    events.clear();
    apply(state, *next, &events);
  }
}

/// Games of the core match-up. One in five has cards that the core set has nothing like.
inline void for_each_moment(int games, const Visit& visit) {
  static const CardSetPtr custom = load_card_set("notation/scenarios/custom.toml");
  for (int game = 0; game < games; ++game) {
    for_each_moment_of(*(game % 5 == 4 ? custom : core_set()), game, visit);
  }
}

/// The same, then `rounds` games of each match-up, and of a set that uses the whole card language.
inline void for_each_moment_anywhere(int games, int rounds, const Visit& visit) {
  static const CardSetPtr language = load_card_set("notation/scenarios/language.toml");
  for_each_moment(games, visit);
  for (int round = 0; round < rounds; ++round) {
    for (const Matchup& matchup : all_matchups())
      for_each_moment_of(*built_in_set(matchup), games++, visit);
    for (int game = 0; game < 4; ++game) for_each_moment_of(*language, games++, visit);
  }
}

}  // namespace swdb
