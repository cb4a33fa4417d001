#pragma once

#include "bots/net/writer.h"

// Gauges that look a turn ahead. They are made of averages and ratios, which a net that only adds
// up rows is slow to learn.

namespace swdb::net {

/// What a player can expect to have in their next turn.
struct NextHand {
  explicit NextHand(Sums sure) { add(1, sure); }

  NextHand& draw(int count, Sums pile) {
    add(static_cast<float>(count) / static_cast<float>(std::max({1, count, pile.cards()})), pile);
    return *this;
  }

  float attack = 0;
  float resources = 0;
  float cost = 0;
  float force = 0;

 private:
  void add(float share, Sums sums) {
    attack += share * static_cast<float>(sums.attack());
    resources += share * static_cast<float>(sums.resources());
    cost += share * static_cast<float>(sums.cost());
    force += share * static_cast<float>(sums.force());
  }
};

/// How a player stands.
struct Side {
  Seat seat;
  int lives;
  int base;  ///< The hit points that it has left.
  int fleet;
  Sums all;
  Sums ships;
  NextHand next;

  /// About the damage that would make the player lose.
  int road() const {
    constexpr int kUsualBase = 14;
    return base + kUsualBase * (base > 0 ? lives - 1 : lives);
  }
};

void describe_outlook(Writer& writer, const State& state, const Side& own, const Side& other);

}  // namespace swdb::net
