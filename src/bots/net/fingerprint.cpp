#include "bots/net/fingerprint.h"

#include <algorithm>

#include "base/random.h"

namespace swdb::net {
namespace {

/// It goes by names and not by places in the set, which other cards can shift. Net files keep these
/// hashes, so a part that is added to the card language must count only where a card has it.
class Fingerprint {
 public:
  Fingerprint(const CardSet& cards, const CardType& type, Hashing hashing)
      : cards_(cards), hashing_(hashing) {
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
      const bool named = hashing == Hashing::by_names || timing > Timing::on_opponent_discard;
      if (named && !type.has(timing)) continue;
      add(ability.effects, cost.exile_self, cost.resources, cost.discard, cost.exile,
          ability.first_only, ability.needs, ability.trigger);
      if (named || !cost.move.empty()) add(timing, cost.move);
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
    if constexpr (std::is_enum_v<Number>) {
      if (hashing_ == Hashing::by_names) return add_name(number);
    }
    hash_ = derive_seed(hash_, static_cast<std::uint64_t>(number));
  }
  template <class Enum>
  void add_name(Enum value) {
    add_text(name_of(value));
  }
  void add_name(Faction faction) { add_text(cards_.faction_id(faction)); }
  void add_text(std::string_view text) {
    for (const char letter : text) add_part(static_cast<unsigned char>(letter));
  }
  void add_part(const std::string& text) { add_text(text); }
  void add_part(Zones zones) {
    for (const Zone zone : zones) add(zone);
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
      if (hashing_ == Hashing::by_names || effect.consent != Consent::by_the_rules ||
          effect.per != Count{} || !effect.then.empty()) {
        add(effect.consent == Consent::optional, effect.consent == Consent::compulsory, effect.from,
            effect.to, effect.paying, effect.per, effect.then);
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
  Hashing hashing_;
  std::uint64_t hash_ = 0;
};

}  // namespace

std::uint64_t fingerprint(const CardSet& cards, Card card, Hashing hashing) {
  return Fingerprint(cards, cards[card], hashing).value();
}

}  // namespace swdb::net
