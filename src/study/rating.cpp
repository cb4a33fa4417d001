#include "study/rating.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace swdb {
namespace {

/// Fitted to the matches in docs/bots.md, with `easy` set at 1000.
constexpr std::array kLadder{Rung{"easy", 1000}, Rung{"normal", 1170}, Rung{"hard", 1510},
                             Rung{"master", 1600}};

// What is believed of a player before any game.
constexpr double kUsualRating = 1150;
constexpr double kUsualSpread = 300;

constexpr double kHalfLifeInGames = 40;
constexpr int kRatingStep = 10;
constexpr int kRatingSteps = 280;

}  // namespace

std::span<const Rung> ladder() { return kLadder; }

const Rung* rung_of(std::string_view opponent) {
  const auto found = std::ranges::find(ladder(), opponent, &Rung::level);
  return found == ladder().end() ? nullptr : &*found;
}

double expected_score(double rating, double opponent_rating) {
  return 1 / (1 + std::pow(10, (opponent_rating - rating) / 400));
}

const Rung& Rating::next_opponent() const {
  const auto closest =
      std::ranges::min_element(chances, {}, [](double chance) { return std::abs(chance - 0.5); });
  return kLadder.at(closest - chances.begin());
}

Rating rate(std::span<const RatedGame> games) {
  // How well each rating explains the results. The weights add up to less than 60 games, so no
  // product comes near the least double.
  std::array<double, kRatingSteps> belief{};
  const double fading = std::pow(0.5, 1 / kHalfLifeInGames);
  double total = 0;
  for (int step = 0; step < kRatingSteps; ++step) {
    const double points = step * kRatingStep;
    double evidence = 0;
    for (const RatedGame& game : games) {
      const double chance = expected_score(points, game.opponent_rating);
      evidence = evidence * fading + std::log(game.won ? chance : 1 - chance);
    }
    const double oddness = (points - kUsualRating) / kUsualSpread;
    total += belief[step] = std::exp(evidence - oddness * oddness / 2);
  }

  Rating rating{.chances = std::vector<double>(kLadder.size())};
  double squares = 0;
  for (int step = 0; step < kRatingSteps; ++step) {
    const double points = step * kRatingStep;
    const double share = belief[step] / total;
    rating.points += share * points;
    squares += share * points * points;
    for (std::size_t rung = 0; rung < kLadder.size(); ++rung) {
      rating.chances[rung] += share * expected_score(points, kLadder[rung].rating);
    }
  }
  rating.margin = 1.96 * std::sqrt(squares - rating.points * rating.points);
  return rating;
}

}  // namespace swdb
