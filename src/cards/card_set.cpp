#include "cards/card_set.h"

#include "base/error.h"
#include "base/words.h"

namespace swdb {

bool CardType::has_ability() const {
  const bool constant = shield > 0 || ship_hit_points > 0 || keeps_resources || targets_neutrals ||
                        targets_ships || to_hand_when_shown || bonus.amount > 0 ||
                        discount.amount > 0;
  return constant || landing != Landing::discard ||
         (!timings.empty() && timings != Flags{Timing::reward});
}

bool CardType::fits(const Filter& filter, Seat player) const {
  const bool side = faction == Faction::neutral
                        ? filter.neutral
                        : filter.factions[static_cast<Seat>(faction)] ||
                              (faction == faction_of(player) ? filter.own : filter.enemy);
  return side && (kind == Kind::ship ? filter.ships : filter.units) && (unique || !filter.unique) &&
         (filter.traits == 0 || (filter.traits & traits) != 0) &&
         (filter.starters || supply != Supply::starter) && cost >= filter.least_cost &&
         cost <= filter.most_cost;
}

std::optional<Seat> CardSet::find_seat(std::string_view id) const {
  for (const Seat seat : kSeats) {
    if (seat_id(seat) == id) return seat;
  }
  return std::nullopt;
}

std::string_view CardSet::faction_id(Faction faction) const {
  if (faction == Faction::neutral) return name_of(faction);
  return seat_id(static_cast<Seat>(faction));
}

std::vector<Card> CardSet::all() const {
  std::vector<Card> cards;
  for (int index = 1; index < static_cast<int>(types.size()); ++index) {
    cards.push_back(card_at(index));
  }
  return cards;
}

std::vector<std::string> CardSet::ids() const {
  std::vector<std::string> ids;
  for (const Card card : all()) ids.push_back((*this)[card].id);
  return ids;
}

std::optional<Card> CardSet::find(std::string_view id) const {
  for (int index = 1; index < static_cast<int>(types.size()); ++index) {
    if (types[index].id == id) return card_at(index);
  }
  return std::nullopt;
}

Card CardSet::at(std::string_view id) const {
  if (const auto card = find(id)) return *card;
  throw Error(tr("unknown card {}{}", quote(id), did_you_mean(id, ids())));
}

}  // namespace swdb
