#pragma once

#include <optional>

#include "bots/bot.h"
#include "cards/card_file.h"
#include "engine/queries.h"
#include "game/advice.h"
#include "game/game.h"

// Games of a strong bot, with one blunder that is told by the table alone and owes nothing to the
// net's opinion. The review's benchmark and its tests share them.

namespace swdb {

enum class Blunder : std::uint8_t {
  none,
  pass_turn,     ///< Ends a turn with no card played.
  waste_attack,  ///< Ends a turn with 7 attack or more unused.
  waste_money,   ///< Ends a turn with a card of cost 6 or more affordable.
  spare_base,    ///< Ends a turn with the attack at hand to win the game.
};
template <>
inline constexpr auto kNames<Blunder> =
    spellings("none", "pass_turn", "waste_attack", "waste_money", "spare_base");

struct PlantedGame {
  Record record;
  std::optional<std::size_t> frame;  ///< Of the blunder, if the game gave a chance for it.
};

inline bool ending_now_is(Blunder blunder, const Game& game) {
  const State& state = game.state();
  const Seat foe = opponent(state.turn);
  const MoveList legal = game.legal();
  if (!legal.contains(Move::end()) || state.turn_number < 5) return false;
  switch (blunder) {
    case Blunder::pass_turn: return state.active().play.empty() && state.resources <= 1;
    case Blunder::waste_attack: return available_attack(state) >= 7;
    case Blunder::waste_money:
      return std::any_of(legal.begin(), legal.end(), [&](Move move) {
        return move.verb == Verb::buy && state.type(move.card).cost >= 6;
      });
    case Blunder::spare_base:
      return state.passive().lost.size() + 1 == state.rules.win &&
             base_hit_points(state, foe) > 0 &&
             available_attack(state) >= base_hit_points(state, foe) + fleet_hit_points(state, foe);
    default: return false;
  }
}

/// The seats take turns, from seed to seed, at being the one to blunder.
inline PlantedGame play_planted(Bot& bot, std::uint64_t seed, Blunder blunder,
                                const Rules& rules = {}) {
  Game game(
      GameSetup{.cards = core_set(), .rules = rules, .seed = {.low = seed}, .bot_seed = seed});
  std::optional<std::size_t> frame;
  while (!game.winner()) {
    if (!frame && game.to_move() == kSeats[seed % 2] && ending_now_is(blunder, game)) {
      frame = game.move_count();
      game.play(Move::end());
    } else {
      game.play_bot(bot);
    }
  }
  return {game.record(), frame};
}

/// A finished record of one move of another. The review judges each decision by itself, so this is
/// a quick way to hear its verdict on that move.
inline Record excerpt(const Record& record, std::size_t frame) {
  const Moment moment = replay(record)[frame];
  Game game(GameSetup{.cards = record.cards}, moment.state);
  game.play(*moment.next);
  if (!game.winner()) game.resign(Seat::empire);
  return game.record();
}

}  // namespace swdb
