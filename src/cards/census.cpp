#include "cards/census.h"

#include <algorithm>

namespace swdb::card_file {
namespace {

/// With its starting base, a faction then lasts through a game of the greatest `win`.
constexpr int kFewestInReserve = 4;

/// Checks how many cards there are of each sort.
class Census {
 public:
  Census(const CardSet& set, const std::vector<int>& lines, Mistakes& mistakes)
      : set_(set), lines_(lines), mistakes_(mistakes) {}

  void check() const {
    expect(tr("galaxy cards"), 0, kMaxGalaxyCards,
           [](const CardType& card) { return card.supply == Supply::galaxy ? card.copies : 0; });
    expect(tr("kinds of card in the pilots' pile"), 0, 1,
           [](const CardType& card) { return card.supply == Supply::pilots; });
    for (const Seat seat : kSeats) check(seat);
  }

 private:
  void check(Seat seat) const {
    const std::string& id = set_.factions[seat].id;
    const auto in = [&](Supply supply) {
      return [=](const CardType& card) {
        return card.faction == faction_of(seat) && card.supply == supply;
      };
    };
    expect(tr("{} starters", id), 1, kMaxOwnedCards, in(Supply::starter));
    expect(tr("{} starting bases", id), 1, 1, in(Supply::starting_base));
    expect(tr("{} beginner bases", id), kFewestInReserve, kMaxBases, in(Supply::beginner_base));
    expect(tr("{} bases", id), 0, kMaxBases, [&](const CardType& card) {
      return card.faction == faction_of(seat) && card.kind == Kind::base;
    });
    expect(tr("{} and neutral cards", id), 0, kMaxOwnedCards, [&](const CardType& card) {
      const bool can_own = card.kind != Kind::base && card.faction != faction_of(opponent(seat));
      return can_own ? card.copies : 0;
    });
    if (!set_.features.mixes_factions) return;
    expect(tr("cards that {} could come to hold, with effects that pass cards on", id), 0,
           kMaxOwnedCards, [&](const CardType& card) {
             const bool theirs = card.supply == Supply::starter && card.faction != faction_of(seat);
             return card.kind == Kind::base || theirs ? 0 : card.copies;
           });
  }

  /// An excess is blamed on the last card in the file that adds to it.
  template <class Count>
  void expect(std::string_view what, int least, int most, Count count) const {
    int total = 0;
    int last_line = lines_[0];
    for (const Card card : set_.all()) {
      const int added = count(set_[card]);
      total += added;
      if (added > 0) last_line = std::max(last_line, lines_[index_of(card)]);
    }
    if (total < least) {
      mistakes_.add(lines_[0], "", tr("too few {}: {}, and a set needs {}", what, total, least));
    } else if (total > most) {
      mistakes_.add(last_line, "", tr("too many {}: {}, and a set can have {}", what, total, most));
    }
  }

  const CardSet& set_;
  const std::vector<int>& lines_;
  Mistakes& mistakes_;
};

bool is_about_the_turn(const Condition& condition) {
  return condition.test == Condition::Test::exiled ||
         condition.test == Condition::Test::began_with_ship;
}

/// Refuses cards that could be played again and again in one turn, paying each time.
void check_replays(const CardSet& set, const std::vector<int>& lines, Mistakes& mistakes) {
  int recyclers = 0;
  for (const Card card : set.all()) {
    const CardType& type = set[card];
    bool returns_itself = false;
    bool returns_others = false;
    bool fetches = false;
    bool resells_itself = false;
    for (const Effect& effect : set.effects) {
      if (effect.card != card || type.kind == Kind::base || effect.timing == Timing::reward)
        continue;
      const bool leaves_play = effect.op == Op::send_self && !kAnyTurnTimings.has(effect.timing) &&
                               effect.timing != Timing::on_purchase;
      returns_itself |= leaves_play && kOwnPiles.has(effect.to);
      returns_others |= effect.from.has(Zone::play) && kOwnPiles.has(effect.to);
      fetches |= effect.to == Zone::hand || effect.op == Op::swap_top;
      resells_itself |= effect.op == Op::send_self && kGalaxyZones.has(effect.to);
    }
    if (returns_others && fetches) recyclers += type.copies;
    if ((returns_itself && fetches) || (returns_others && fetches && recyclers > 1) ||
        (resells_itself && type.resources >= type.cost)) {
      mistakes.add(lines[index_of(card)], type.id,
                   tr("this card could come back and be played for ever in one turn"));
    }
  }
}

}  // namespace

Features features_of(const CardSet& set) {
  Features features;
  for (const Card card : set.all()) {
    const CardType& type = set[card];
    const bool base = type.kind == Kind::base;
    if (!base) features.in_play.add(type.timings);
    features.bargains |=
        type.discount.amount > 0 || (type.supply == Supply::galaxy && type.cost == 0);
    features.discounts_in_play |= !base && type.discount.amount > 0;
    features.wider_targets |= !base && (type.targets_neutrals || type.targets_ships);
    features.long_memory |=
        is_about_the_turn(type.bonus.when) || is_about_the_turn(type.ability(Timing::use).needs);
    features.mixes_factions |= type.captures;
  }
  constexpr std::array kPassingOn{Op::move, Op::send,      Op::send_self,
                                  Op::swap, Op::fill_slot, Op::mark_prize};
  for (const Effect& effect : set.effects) {
    features.bargains |= effect.op == Op::next_purchase && effect.amount > 0;
    features.long_memory |= effect.op == Op::repeat_reward || is_about_the_turn(effect.when);
    features.mixes_factions |= std::ranges::count(kPassingOn, effect.op) > 0;
  }
  return features;
}

std::array<Glance, 256> glances_of(const CardSet& set) {
  std::array<Glance, 256> glances{};
  const int count = static_cast<int>(set.types.size());
  int givers = 0;
  for (int index = 0; index < count; ++index) {
    const CardType& type = set.types[index];
    Glance& glance = glances[index];
    for (const Seat seat : kSeats) {
      const bool enemy = type.faction == faction_of(opponent(seat));
      glance.cost[seat] = enemy ? Glance::kNotForSale : type.cost;
    }
    glance.target = type.target;
    glance.attack = type.attack;
    glance.ship = type.kind == Kind::ship;
    glance.usable = type.has(Timing::use);
    if (type.bonus.amount == 0) continue;
    glance.gives = static_cast<std::uint8_t>(1U << (givers++ % 8));
    for (int other = 0; other < count; ++other) {
      const auto fits = [&](Seat seat) {
        return set.fits(card_at(other), type.bonus.filter, seat);
      };
      if (type.bonus.to_self ? other == index : std::ranges::any_of(kSeats, fits)) {
        glances[other].takes |= glance.gives;
      }
    }
  }
  for (int index = 0; index < count; ++index) {
    glances[static_cast<std::size_t>(borrowed(card_at(index)))] = glances[index];
  }
  return glances;
}

void check_census(const CardSet& set, const std::vector<int>& lines, Mistakes& mistakes) {
  Census(set, lines, mistakes).check();
  check_replays(set, lines, mistakes);
}

}  // namespace swdb::card_file
