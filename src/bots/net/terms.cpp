#include "bots/net/terms.h"

#include <fmt/format.h>

#include <set>

#include "bots/net/extra_gauges.h"

namespace swdb::net {
namespace {

constexpr int kWholeShare = kFigureUnit;
constexpr int kHalfShare = kWholeShare / 2;

/// The row's places are named after the moment alone.
constexpr auto kPlaceNames = spellings(
    "hand", "kept_hand", "deck", "deck_top", "discard", "play", "their_unseen", "their_next",
    "their_discard", "their_play", "acting", "waiting", "acting", "waiting", "unused", "affordable",
    "within_range", "galaxy_top", "base", "their_base", "reserve", "their_reserve");
static_assert(kPlaceNames.size() == kPlaces);

/// Whose a card is in a place, or who may have it; empty for the places that say something else.
std::string_view side_of(const CardType& type, Place place) {
  if (place <= Place::play) return "own";
  if (place <= Place::their_play) return "their";
  if (!is_in_row(place)) return "";
  if (type.faction == Faction::neutral) return "open";
  return type.faction == faction_of(onlooker(place)) ? "for_own" : "for_their";
}

void add_ops(const CardSet& cards, EffectList effects, std::set<std::string>& marks) {
  for (const Effect& effect : cards[effects]) {
    marks.insert(fmt::format("effect:{}", name_of(effect.op)));
    for (const EffectList part : {effect.otherwise, effect.nested, effect.then})
      add_ops(cards, part, marks);
  }
}

/// What a card has in common with others, besides its figures.
std::set<std::string> marks_of(const CardSet& cards, const CardType& type) {
  std::set<std::string> marks{"new"};
  for (const Timing timing : type.timings) {
    if (timing == Timing::reward) continue;
    const Ability& ability = type.ability(timing);
    add_ops(cards, ability.effects, marks);
    if (ability.cost.takes_card() || ability.cost.resources > 0) marks.insert("cost");
    if (ability.needs.test != Condition::Test::always)
      marks.insert(fmt::format("needs:{}", name_of(ability.needs.test)));
  }
  if (type.bonus.amount > 0) marks.insert(type.bonus.to_self ? "bonus" : "bonus_to_others");
  if (type.landing == Landing::hand) marks.insert("lands_in_hand");
  if (type.targets_neutrals || type.targets_ships) marks.insert("wider_targets");
  return marks;
}

class Lister {
 public:
  explicit Lister(const CardSet& cards) : cards_(cards) {}

  void list_gauges() {
    constexpr int kKnotSpacing = 4;
    row_ = 1;
    for (int index = 0; const Gauge& gauge : gauges()) {
      const int spacing = gauge.ordered && gauge.values > 2 * kKnotSpacing ? kKnotSpacing : 1;
      for (int value = 0; value < gauge.values; ++value, ++row_) {
        const int past = value % spacing * kWholeShare / spacing;
        add(kWholeShare - past, "gauge/{}/{}", index, value / spacing);
        add(past, "gauge/{}/{}", index, value / spacing + 1);
      }
      ++index;
    }
  }

  void list_card(Card card, bool known) {
    const CardType& type = cards_[card];
    const Figures figures = describe(cards_, card).figures;
    const std::set<std::string> marks = known ? std::set<std::string>() : marks_of(cards_, type);
    for (int number = 0; number < kPlaces; ++number) {
      const auto place = static_cast<Place>(number);
      if ((type.kind == Kind::base) != (place >= Place::base)) continue;
      if (place == Place::unused && !type.has(Timing::use)) continue;
      row_ = row_of(card, place);
      const std::string_view name = kPlaceNames[number];
      const std::string_view side = side_of(type, place);
      for (int figure = 0; figure < kFigures; ++figure) {
        add(figures[figure], "figure/{}/{}/{}", figure, side, name);
      }
      if (!side.empty()) list_traits(type, side);
      const bool telling = place == Place::unused || place == Place::affordable ||
                           place == Place::play || place >= Place::base;
      if (!side.empty()) add(known ? kHalfShare : kWholeShare, "card/{}/{}", type.id, side);
      if (telling && (!known || place >= Place::base))
        add(kWholeShare, "card/{}/{}", type.id, name);
      if (!side.empty() || place == Place::unused || place == Place::base) {
        for (const std::string& mark : marks)
          add(kHalfShare, "{}/{}", mark, side.empty() ? name : side);
      }
    }
  }

  void list_extra_gauges(Seat seat) {
    const int first_row = row_count(static_cast<int>(cards_.types.size()));
    const std::string& own = cards_.seat_id(seat);
    const std::string& rival = cards_.seat_id(opponent(seat));
    for (int index = 0; index < kExtraGauges; ++index) {
      const auto gauge = static_cast<Extra>(index);
      const std::string_view name = kExtraNames[index];
      for (int value = 0; value < kExtraValues; ++value) {
        row_ = first_row + extra_row(seat, gauge, value);
        if (gauge >= Extra::kept) {
          add(kWholeShare, "{}", name);
          add(kHalfShare * value, "{}/each", name);
          add(gauge == Extra::best_exiled ? kHalfShare * value : 0, "{}/of/{}", name, own);
          continue;
        }
        const bool force = gauge <= Extra::force_waiting;
        add(kWholeShare, "{}/of/{}", name, own);
        add(kWholeShare, "{}/against/{}", name, rival);
        add(kHalfShare * (value - kExtraValues / 2), "{}/each/of/{}", name, own);
        add(kHalfShare * (value - kExtraValues / 2), "{}/each/against/{}", name, rival);
        add(force ? kWholeShare : 0, "{}/{}/of/{}", name, value, own);
        add(force && value == kForceEnd ? kWholeShare : 0, "{}/{}/against/{}", name, value, rival);
        add(force ? 0 : kWholeShare, "{}/with/{}", name, cards_.matchup.neutrals);
      }
    }
  }

  std::vector<Share> finish() { return std::move(shares_); }

 private:
  template <class... Parts>
  void add(int sixteenths, fmt::format_string<const Parts&...> pattern, const Parts&... parts) {
    if (sixteenths != 0) shares_.push_back({row_, fmt::format(pattern, parts...), sixteenths});
  }

  /// By id, since a trait's place differs from set to set.
  void list_traits(const CardType& type, std::string_view side) {
    std::set<std::string_view> ids;
    for (std::size_t bit = 0; bit < cards_.traits.size(); ++bit) {
      if ((type.traits >> bit & 1) != 0) ids.insert(cards_.traits[bit].id);
    }
    for (const std::string_view id : ids) add(kHalfShare, "trait:{}/{}", id, side);
  }

  const CardSet& cards_;
  int row_ = 0;
  std::vector<Share> shares_;
};

}  // namespace

std::vector<Share> shares_of_terms(const Net& net, const CardSet& cards) {
  const bool abroad = !is_core_game(cards);
  Lister lister(cards);
  if (abroad) lister.list_gauges();
  for (const Card card : cards.all()) {
    const bool known = knows(net, cards, card);
    if (abroad || !known) lister.list_card(card, known);
  }
  for (const Seat seat : kSeats) {
    if (abroad) lister.list_extra_gauges(seat);
  }
  return lister.finish();
}

}  // namespace swdb::net
