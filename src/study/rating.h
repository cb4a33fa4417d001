#pragma once

#include <span>
#include <string_view>
#include <vector>

// A person's strength on the Elo scale of the bots' ladder, on which 400 points are odds of 10
// to 1.

namespace swdb {

struct Rung {
  std::string_view level;
  int rating;
};

/// The levels as they were measured against each other, weakest first.
std::span<const Rung> ladder();
/// Null for any other opponent.
const Rung* rung_of(std::string_view opponent);

double expected_score(double rating, double opponent_rating);

struct RatedGame {
  int opponent_rating = 0;
  bool won = false;
};

struct Rating {
  double points = 0;
  double margin = 0;            ///< Either way, for 95%.
  std::vector<double> chances;  ///< Of beating each rung, with that doubt taken in.

  /// The level that would give the most even game.
  const Rung& next_opponent() const;
};

/// The games go oldest first, and the older ones count for less, since people improve.
Rating rate(std::span<const RatedGame> games);

}  // namespace swdb
