#include "study/turning_points.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace swdb {
namespace {

/// The places of all, the one that moved the chance most first.
std::vector<std::size_t> by_weight(std::span<const Finding> found) {
  std::vector<std::size_t> places(found.size());
  std::iota(places.begin(), places.end(), 0);
  std::ranges::stable_sort(places, {},
                           [&](std::size_t place) { return -std::abs(found[place].cost()); });
  return places;
}

}  // namespace

std::vector<std::size_t> pick_mistakes(std::span<const Finding> found) {
  // By seat, so that a weak opponent's blunders do not crowd out the player's own.
  constexpr int kMostPerSeat = 8;
  constexpr int kMostMissedWins = 100;
  PerSeat<int> listed;
  int missed_wins = 0;
  std::vector<std::size_t> places = by_weight(found);
  std::erase_if(places, [&](std::size_t place) {
    const Finding& finding = found[place];
    if (finding.kind == Finding::Kind::missed_win) return ++missed_wins > kMostMissedWins;
    return finding.kind > Finding::Kind::waste || ++listed[finding.seat] > kMostPerSeat;
  });
  return places;
}

std::vector<std::size_t> pick_turning_points(std::span<const Finding> found, PerSeat<bool> pupils) {
  using enum Finding::Kind;
  constexpr std::size_t kLeast = 3;
  constexpr std::size_t kMost = 5;
  constexpr double kGreatSwing = 0.15;
  constexpr double kLeastTurn = 0.02;
  const std::vector<std::size_t> places = by_weight(found);
  std::vector<std::size_t> picked;
  const auto pick = [&](std::size_t up_to, auto wanted) {
    for (const std::size_t place : places) {
      const Finding& finding = found[place];
      // A turn that went wrong is one lesson.
      const auto told = [&](std::size_t other) {
        return found[other].turn == finding.turn && found[other].seat == finding.seat &&
               found[other].is_luck() == finding.is_luck() &&
               (found[other].kind == resignation) == (finding.kind == resignation);
      };
      const bool idle = finding.kind == waste && finding.cost() < kLeastTurn;
      if (picked.size() < up_to && wanted(finding) && !idle && std::ranges::none_of(picked, told)) {
        picked.push_back(place);
      }
    }
  };
  const auto own = [&](Finding::Kind up_to) {
    return [&pupils, up_to](const Finding& one) { return pupils[one.seat] && one.kind <= up_to; };
  };
  const auto great = [](const Finding& one) { return std::abs(one.cost()) >= kGreatSwing; };
  pick(1, [](const Finding& one) { return one.kind == resignation; });
  pick(kLeast, own(missed_win));
  pick(kMost - 1, own(mistake));
  pick(std::min(kMost, picked.size() + 2), great);
  pick(kMost, own(mistake));
  pick(std::max(kLeast, std::min(kMost, picked.size() + 1)), own(slip));
  pick(kLeast, [](const Finding&) { return true; });
  std::ranges::sort(picked);
  return picked;
}

}  // namespace swdb
