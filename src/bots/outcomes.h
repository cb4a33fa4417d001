#pragma once

#include <bitset>
#include <functional>
#include <span>

#include "bots/plays.h"

// Proofs about the rest of a turn: what holds however the hidden cards lie, and whatever the
// opponent answers.

namespace swdb {

/// `move` as it is named in a world in which its card may lie elsewhere; none if it is not legal.
std::optional<Move> in_world(const State& state, Move move);

/// Whether a move with these events, which led to `after`, showed `seat` a new card or asks the
/// opponent.
bool is_uncertain(const Events& events, const State& after, Seat seat);

/// Goes through all that can come of the plays of the player on turn. It reads the hidden cards of
/// a state only as a stock of what could turn up.
class Outcomes {
 public:
  using Test = std::function<bool(const State&)>;

  /// Once it has made `nodes` plays, nothing more is proved.
  Outcomes(const State& root, int nodes);

  /// Where `play` leads, unless that is uncertain.
  std::optional<State> certain(const State& state, const Play& play);

  /// Whether `test` holds wherever `play` can lead, once the opponent has answered. The weakest
  /// draw comes first, as it is the likeliest to fail.
  bool all(const State& state, const Play& play, const Test& test);

  /// Whether `moves` can be made one after another in every world, and `goal` then holds.
  bool always(const State& state, std::span<const Move> moves, const Test& goal);

  /// Galaxy cards that no text tells apart are tried as one, so a proof must leave alone those that
  /// were not in sight at the root.
  bool may_name(Move move) const;

  bool is_spent() const { return nodes_ <= 0; }

 private:
  struct Stack;
  struct Dealing;

  State make(const State& state, const Play& play);
  bool deal(const State& world, const Play& play, Dealing dealing, const Test& test);
  bool try_each_card(const State& world, const Play& play, Dealing dealing, int pile,
                     const Test& test);
  bool try_each_hand(const State& world, const Play& play, Dealing dealing, const Test& test);
  bool try_each_answer(const State& state, const Test& test);
  /// One of each kind of `cards` that could make a difference.
  std::vector<Card> galaxy_samples(const State& world, std::span<const Card> cards);

  Seat seat_;
  int nodes_;
  std::bitset<kMaxCardTypes + 1> in_sight_;
  std::vector<Card> retorts_;  ///< The opponent's cards that act as they leave the hand.
  std::optional<std::vector<Filter>> row_filters_;
  Events events_;  ///< Of the last play.
};

}  // namespace swdb
