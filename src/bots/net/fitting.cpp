#include <algorithm>
#include <cstdlib>

#include "base/random.h"
#include "bots/net/net.h"

namespace swdb::net {
namespace {

/// Hashes a card by names and not by places in its set, which other cards can shift. Net files keep
/// these hashes, so a part that the core cards do without counts only where a card has it.
class Fingerprint {
 public:
  Fingerprint(const CardSet& cards, const CardType& type) : cards_(cards) {
    add(type.faction, type.kind, type.supply, type.copies, type.cost, type.attack, type.resources,
        type.force, type.hit_points, type.target, type.unique, type.landing, type.shield,
        type.targets_neutrals);
    add_traits(type.traits);
    const AttackBonus& bonus = type.bonus;
    add(bonus.amount, bonus.to_self, bonus.per.of == Count::Of::lost_base, bonus.against_row,
        bonus.filter, bonus.when);
    for (int index = 0; index < kTimings; ++index) {
      const auto timing = static_cast<Timing>(index);
      const Ability& ability = type.ability(timing);
      const Cost& cost = ability.cost;
      if (timing > Timing::on_opponent_discard && !type.has(timing)) continue;
      add(ability.effects, cost.exile_self, cost.resources, cost.discard, cost.exile,
          ability.first_only, ability.needs, ability.trigger);
      if (timing > Timing::on_opponent_discard || !cost.move.empty()) add(timing, cost.move);
    }
    if (bonus.otherwise > 0 || bonus.per.of > Count::Of::lost_base ||
        bonus.per.most != Count{}.most) {
      add(bonus.otherwise, bonus.per);
    }
    if (type.discount.amount > 0)
      add(type.discount.amount, type.discount.first_only, type.discount.filter);
    if (type.ship_hit_points > 0 || type.keeps_resources || type.targets_ships ||
        type.to_hand_when_shown) {
      add(type.ship_hit_points, type.keeps_resources, type.targets_ships, type.captures,
          type.to_hand_when_shown);
    }
  }

  std::uint64_t value() const { return hash_; }

 private:
  template <class... Parts>
  void add(const Parts&... parts) {
    (add_part(parts), ...);
  }
  template <class Number>
  void add_part(Number number) {
    hash_ = derive_seed(hash_, static_cast<std::uint64_t>(number));
  }
  void add_part(const std::string& text) {
    for (const char letter : text) add_part(static_cast<unsigned char>(letter));
  }
  void add_part(const Filter& filter) {
    add(filter.own, filter.enemy, filter.neutral, filter.units, filter.ships, filter.unique,
        cards_[filter.card].id);
    add_traits(filter.traits);
    for (const Seat seat : kSeats) {
      if (filter.factions[seat]) add(cards_.seat_id(seat));
    }
    if (!filter.starters || filter.least_cost > 0 || filter.most_cost < kMaxFigure) {
      add(filter.starters, filter.least_cost, filter.most_cost);
    }
  }
  void add_part(const Condition& condition) {
    add(condition.test, condition.filter);
    if (condition.negated || condition.least > 1 || condition.than != Filter{}) {
      add(condition.negated, condition.least, condition.than);
    }
  }
  void add_part(const Count& count) { add(count.of, count.most, count.filter); }
  void add_part(EffectList list) {
    add(list.count);
    for (const Effect& effect : cards_[list]) {
      const bool in_row = effect.op == Op::destroy_ship && effect.from.has(Zone::row);
      add(effect.op, effect.amount, effect.landing, in_row, effect.filter, effect.when,
          effect.otherwise, effect.nested);
      if (effect.op >= Op::move || effect.consent != Consent::by_the_rules ||
          effect.per != Count{} || !effect.then.empty()) {
        add(effect.consent, effect.from.bits(), effect.to, effect.paying, effect.per, effect.then);
      }
    }
  }
  void add_traits(std::uint32_t traits) {
    std::vector<std::string> ids;
    for (std::size_t bit = 0; bit < cards_.traits.size(); ++bit) {
      if ((traits >> bit & 1) != 0) ids.push_back(cards_.traits[bit].id);
    }
    std::ranges::sort(ids);
    for (const std::string& id : ids) add(id);
  }

  const CardSet& cards_;
  std::uint64_t hash_ = 0;
};

const KnownCard* find_known(const Net& net, const KnownCard& card) {
  const auto found = std::ranges::find(net.cards, card.id, &KnownCard::id);
  return found != net.cards.end() && found->kind == card.kind && found->faction == card.faction
             ? &*found
             : nullptr;
}

const KnownCard& most_alike(const Net& net, const KnownCard& card) {
  if (const KnownCard* const same = find_known(net, card)) return *same;
  return *std::ranges::min_element(net.cards, {}, [&](const KnownCard& known) {
    int distance =
        (known.kind != card.kind ? 4000 : 0) + (known.faction != card.faction ? 2000 : 0);
    for (int figure = 0; figure < kFigures; ++figure) {
      distance += std::abs(known.figures[figure] - card.figures[figure]);
    }
    return distance;
  });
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
          .fingerprint = Fingerprint(cards, type).value()};
}

Net fit_to(const Net& net, const CardSet& cards) {
  Net fitted = net;
  const int width = net.width;
  const int types = static_cast<int>(cards.types.size());
  fitted.cards.clear();
  fitted.rows.resize(static_cast<std::size_t>(row_count(types)) * width);
  for (int index = 0; index < types; ++index) {
    const KnownCard& card = fitted.cards.emplace_back(describe(cards, card_at(index)));
    const KnownCard& model = most_alike(net, card);
    const Card model_card = card_at(static_cast<int>(&model - net.cards.data()));
    for (int place = 0; place < kPlaces; ++place) {
      const int from = row_of(model_card, static_cast<Place>(place)) * width;
      const int to = row_of(card_at(index), static_cast<Place>(place)) * width;
      for (int unit = 0; unit < width; ++unit) {
        std::int64_t correction = 0;
        for (int figure = 0; figure < kFigures && model.figures != card.figures; ++figure) {
          correction += std::int64_t{card.figures[figure] - model.figures[figure]} *
                        net.figure_rows[(place * kFigures + figure) * width + unit];
        }
        fitted.rows[to + unit] = static_cast<std::int16_t>(std::clamp<std::int64_t>(
            net.rows[from + unit] + correction / kFigureUnit, INT16_MIN, INT16_MAX));
      }
    }
  }
  return fitted;
}

NetNotice differences(const Net& net, const CardSet& cards) {
  NetNotice notice;
  for (const Card card : cards.all()) {
    const KnownCard now = describe(cards, card);
    const KnownCard* const known = find_known(net, now);
    if (known == nullptr) {
      notice.unknown.push_back(card);
    } else if (known->fingerprint != now.fingerprint) {
      notice.changed.push_back(card);
    }
  }
  return notice;
}

}  // namespace swdb::net
