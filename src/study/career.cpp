#include "study/career.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace swdb {
namespace {

constexpr std::size_t kStudiedGames = 30;
/// A game that is given up sooner has had no room for mistakes.
constexpr int kLeastStudiedTurns = 6;
constexpr std::size_t kLeastGamesForTrend = 8;

/// A smaller gap between two purchases may be the review's own noise.
constexpr double kClearlyWorse = 0.02;
constexpr int kLeastTimesOutdone = 3;
constexpr std::size_t kMostOverrated = 4;

void count_in(ResultRow& row, const PastGame& game) {
  (game.counted == Counted::fair ? row.fair : row.helped).add(game.won);
}

void count_under(std::vector<ResultRow>& rows, const std::string& id, const PastGame& game) {
  const auto found = std::ranges::find(rows, id, &ResultRow::id);
  count_in(found == rows.end() ? rows.emplace_back(ResultRow{id}) : *found, game);
}

struct MeanError {
  double mean = 0;
  double variance = 0;  ///< Of that mean.
};

MeanError mean_error(std::span<const PastGame* const> games) {
  const auto count = static_cast<double>(games.size());
  MeanError found;
  for (const PastGame* game : games) found.mean += game->scorecard->error / count;
  for (const PastGame* game : games) {
    const double gap = game->scorecard->error - found.mean;
    found.variance += gap * gap / count / std::max(count - 1, 1.0);
  }
  return found;
}

/// The later half against the earlier, where they differ by more than chance would make them.
Trend trend_of(std::span<const PastGame* const> games) {
  if (games.size() < kLeastGamesForTrend) return Trend::unknown;
  const MeanError earlier = mean_error(games.first(games.size() / 2));
  const MeanError later = mean_error(games.subspan(games.size() / 2));
  if (std::abs(later.mean - earlier.mean) <= 2 * std::sqrt(earlier.variance + later.variance)) {
    return Trend::steady;
  }
  return later.mean < earlier.mean ? Trend::better : Trend::worse;
}

std::vector<OverratedCard> overrated_in(std::span<const PastGame* const> games) {
  std::vector<OverratedCard> cards;
  std::map<std::string, int> times_preferred;
  const auto preferred = [&](const std::string& better, const std::string& card) -> int& {
    return times_preferred[std::string(better).append(" to ").append(card)];
  };
  for (const PastGame* game : games) {
    for (const Scorecard::Buy& buy : game->scorecard->purchases) {
      const auto found = std::ranges::find(cards, buy.card, &OverratedCard::card);
      OverratedCard& card =
          found == cards.end() ? cards.emplace_back(OverratedCard{buy.card}) : *found;
      ++card.bought;
      if (buy.cost < kClearlyWorse) continue;
      ++card.outdone;
      card.cost += buy.cost;
      ++preferred(buy.best, buy.card);
      if (preferred(buy.best, buy.card) >= preferred(card.better, buy.card)) card.better = buy.best;
    }
  }
  // A card that is bought often is outdone now and then, however well it is judged.
  std::erase_if(cards, [](const OverratedCard& card) {
    return card.outdone < kLeastTimesOutdone || 3 * card.outdone < card.bought;
  });
  std::vector<OverratedCard> worst;
  while (!cards.empty() && worst.size() < kMostOverrated) {
    const auto costliest = std::ranges::max_element(cards, {}, &OverratedCard::cost);
    worst.push_back(*costliest);
    cards.erase(costliest);
  }
  return worst;
}

void study_latest(Career& career, std::span<const PastGame* const> newest_first) {
  for (const PastGame* game : newest_first) {
    if (career.reviewed.size() + career.unreviewed.size() == kStudiedGames) break;
    if (game->counted != Counted::fair || game->turns < kLeastStudiedTurns) continue;
    (game->scorecard ? career.reviewed : career.unreviewed).push_back(game);
  }
  std::ranges::reverse(career.reviewed);
  career.usual_error = mean_error(career.reviewed).mean;
  career.trend = trend_of(career.reviewed);
  career.overrated = overrated_in(career.reviewed);
}

}  // namespace

Scorecard scorecard_of(const Review& review, const CardSet& cards, Seat seat) {
  Scorecard scorecard{review.error[seat]};
  for (const Purchase& purchase : review.purchases) {
    if (purchase.seat != seat) continue;
    const Purchase::Option& best = purchase.options.front();
    const Purchase::Option& chosen = purchase.options.at(purchase.rank() - 1);
    scorecard.purchases.push_back(
        {cards[purchase.card].id, cards[best.card].id, best.chance - chosen.chance});
  }
  return scorecard;
}

PastGame past_game(const Record& record, Seat seat) {
  const Participant& rival = record.players[opponent(seat)];
  PastGame game{.won = record.winner() == seat,
                .turns = record.position.turn_number,
                .opponent = rival.is_person() ? "human" : rival.bot,
                .faction = std::string(record.cards->seat_id(seat)),
                .rules = "changed"};
  for (const Preset preset : {Preset::house, Preset::official}) {
    if (record.rules == rules_of(preset)) game.rules = name_of(preset);
  }
  if (!record.start && !record.challenge && record.cards->is_built_in()) {
    game.counted = record.had_help() ? Counted::helped : Counted::fair;
  }
  return game;
}

Career career_of(const std::vector<PastGame>& games) {
  std::vector<const PastGame*> in_order;
  in_order.reserve(games.size());
  for (const PastGame& game : games) in_order.push_back(&game);
  std::ranges::sort(in_order, {},
                    [](const PastGame* game) { return std::pair(game->ended, game); });

  Career career;
  for (const Rung& rung : ladder()) career.by_opponent.push_back({std::string(rung.level)});
  std::vector<RatedGame> rated;
  for (const PastGame* game : in_order) {
    if (game->counted == Counted::other) {
      ++career.other_games;
      continue;
    }
    count_in(career.total, *game);
    count_under(career.by_opponent, game->opponent, *game);
    count_under(career.by_faction, game->faction, *game);
    count_under(career.by_rules, game->rules, *game);
    const Rung* rung = rung_of(game->opponent);
    if (rung && game->counted == Counted::fair) rated.push_back({rung->rating, game->won});
  }
  career.rated_games = static_cast<int>(rated.size());
  career.rating = rate(rated);
  std::ranges::reverse(in_order);
  study_latest(career, in_order);
  return career;
}

}  // namespace swdb
