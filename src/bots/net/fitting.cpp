#include <algorithm>
#include <cstdlib>
#include <utility>

#include "bots/net/extra_gauges.h"
#include "bots/net/net.h"
#include "bots/net/terms.h"

namespace swdb::net {
namespace {

bool is_of_same_sort(const KnownCard& left, const KnownCard& right) {
  return left.kind == right.kind &&
         (left.faction == Faction::neutral) == (right.faction == Faction::neutral);
}

const KnownCard* find_known(const Net& net, const KnownCard& card) {
  const auto found = std::ranges::find(net.cards, card.id, &KnownCard::id);
  return found != net.cards.end() && is_of_same_sort(*found, card) ? &*found : nullptr;
}

/// The card itself, or those about as near to it as the nearest. Its seat makes no difference, so
/// that a supplement corrects the same rows in every match-up.
std::vector<const KnownCard*> models_for(const Net& net, const KnownCard& card) {
  if (const KnownCard* const same = find_known(net, card)) return {same};
  std::vector<int> distances;
  for (const KnownCard& known : net.cards) {
    int distance = (known.kind != card.kind ? 4000 : 0) + (is_of_same_sort(known, card) ? 0 : 2000);
    for (int figure = 0; figure < kFigures; ++figure) {
      distance += std::abs(known.figures[figure] - card.figures[figure]);
    }
    distances.push_back(known.id.empty() ? 8000 : distance);
  }
  constexpr int kMostSlack = 6;
  const int nearest = std::ranges::min(distances);
  std::vector<const KnownCard*> models;
  for (std::size_t index = 0; index < distances.size(); ++index) {
    if (distances[index] <= nearest + std::min(nearest / 2, kMostSlack))
      models.push_back(&net.cards[index]);
  }
  return models;
}

std::int16_t saturated(std::int64_t value) {
  return static_cast<std::int16_t>(std::clamp<std::int64_t>(value, INT16_MIN, INT16_MAX));
}

void fit_row(const Net& net, const KnownCard& card, std::span<const KnownCard* const> models,
             Place place, std::int16_t* row) {
  const int width = net.width;
  std::array<std::int64_t, kMaxWidth> sums{};
  const auto add = [&](const std::int16_t* part, int sixteenths) {
    for (int unit = 0; sixteenths != 0 && unit < width; ++unit)
      sums[unit] += std::int64_t{sixteenths} * part[unit];
  };
  for (const KnownCard* const model : models) {
    const Place seen = model->faction == card.faction ? place : mirrored(place);
    const Card model_card = card_at(static_cast<int>(model - net.cards.data()));
    add(&net.rows[row_of(model_card, seen) * width], kFigureUnit);
    for (int figure = 0; figure < kFigures; ++figure) {
      add(&net.figure_rows[(static_cast<int>(seen) * kFigures + figure) * width],
          card.figures[figure] - model->figures[figure]);
    }
  }
  const std::int64_t whole = kFigureUnit * std::ssize(models);
  for (int unit = 0; unit < width; ++unit) row[unit] = saturated(sums[unit] / whole);
}

void add_terms(const Supplement& supplement, std::span<const Share> shares, Net& fitted) {
  constexpr std::int64_t kWhole = kFigureUnit << (Term::kStepBits - kActivationBits);
  const int width = fitted.width;
  std::array<std::int64_t, kMaxWidth> sums{};
  for (std::size_t index = 0; index < shares.size(); ++index) {
    const Share& share = shares[index];
    if (const auto found = supplement.terms.find(share.term); found != supplement.terms.end()) {
      const Term& term = found->second;
      const std::int64_t factor = std::int64_t{share.sixteenths} * term.step;
      for (int unit = 0; unit < width; ++unit) sums[unit] += factor * term.steps[unit];
    }
    if (index + 1 < shares.size() && shares[index + 1].row == share.row) continue;
    std::int16_t* const row = &fitted.rows[share.row * width];
    for (int unit = 0; unit < width; ++unit) {
      const std::int64_t half = sums[unit] < 0 ? -kWhole / 2 : kWhole / 2;
      row[unit] = saturated(row[unit] + (std::exchange(sums[unit], 0) + half) / kWhole);
    }
  }
}

}  // namespace

KnownCard describe(const CardSet& cards, Card card) {
  const CardType& type = cards[card];
  int draws = 0;
  for (const Timing timing : {Timing::use, Timing::on_play}) {
    for (const Effect& effect : cards[type.ability(timing).effects]) {
      draws |= effect.op == Op::draw ? 1 : 0;
    }
  }
  const auto figure = [](int sixteenths) { return static_cast<std::int16_t>(sixteenths); };
  return {.id = type.id,
          .faction = type.faction,
          .kind = type.kind,
          .figures = {figure(card == Card::none ? 0 : 4), figure(3 * type.cost),
                      figure(4 * type.attack), figure(4 * type.resources), figure(6 * type.force),
                      figure((type.kind == Kind::base ? 1 : 3) * type.hit_points),
                      figure(type.kind == Kind::ship ? 8 : 0), figure(8 * draws)},
          .fingerprint = fingerprint(cards, card)};
}

Net fit_to(const Net& net, const CardSet& cards) {
  const int width = net.width;
  const int types = static_cast<int>(cards.types.size());
  const bool abroad = net.supplement && !is_core_game(cards);
  Net fitted;
  fitted.card_set = net.card_set;
  fitted.games = net.games;
  fitted.width = width;
  fitted.figure_rows = net.figure_rows;
  fitted.head = abroad ? net.supplement->head : net.head;
  fitted.rows.resize(static_cast<std::size_t>(row_count(types) + (abroad ? kExtraRows : 0)) *
                     width);
  std::copy_n(net.rows.begin(), kFirstCardRow * width, fitted.rows.begin());
  for (int index = 0; index < types; ++index) {
    const KnownCard& card = fitted.cards.emplace_back(describe(cards, card_at(index)));
    const std::vector<const KnownCard*> models = models_for(net, card);
    for (int number = 0; number < kPlaces; ++number) {
      const auto place = static_cast<Place>(number);
      fit_row(net, card, models, place, &fitted.rows[row_of(card_at(index), place) * width]);
    }
  }
  if (net.supplement) add_terms(*net.supplement, shares_of_terms(net, cards), fitted);
  return fitted;
}

bool knows(const Net& net, const CardSet& cards, Card card) {
  return find_known(net, describe(cards, card)) != nullptr;
}

NetNotice differences(const Net& net, const CardSet& cards) {
  NetNotice notice;
  for (const Card card : cards.all()) {
    std::optional<std::uint64_t> learnt;
    if (const KnownCard* const known = find_known(net, describe(cards, card))) {
      learnt = known->fingerprint;
    } else if (net.supplement && net.supplement->cards.contains(cards[card].id)) {
      learnt = net.supplement->cards.at(cards[card].id);
    }
    if (!learnt) {
      notice.unknown.push_back(card);
    } else if (learnt != fingerprint(cards, card, net.hashing)) {
      notice.changed.push_back(card);
    }
  }
  return notice;
}

}  // namespace swdb::net
