#pragma once

#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "cards/effect.h"

namespace swdb {

/// Where a card starts the game.
enum class Supply : std::uint8_t { galaxy, starter, pilots, starting_base, beginner_base, base };
template <>
inline constexpr auto kNames<Supply> =
    spellings("galaxy", "starter", "pilots", "starting_base", "beginner_base", "base");

/// A text by language code.
using Translations = std::map<std::string, std::string, std::less<>>;

/// What is printed on a card or base.
struct CardType {
  Faction faction = Faction::neutral;
  Kind kind = Kind::unit;
  Supply supply = Supply::galaxy;
  std::uint8_t copies = 0;
  std::uint8_t cost = 0;
  std::uint8_t attack = 0;
  std::uint8_t resources = 0;
  std::uint8_t force = 0;
  std::uint8_t hit_points = 0;
  std::uint8_t target = 0;  ///< 0 if it cannot be attacked in the row.
  bool unique = false;
  Landing landing = Landing::discard;  ///< Where it goes when purchased.
  std::uint8_t shield = 0;             ///< A base cancels this much damage each turn.
  bool targets_neutrals = false;       ///< A base makes one neutral row unit a turn a target.
  std::uint32_t traits = 0;            ///< Bits into CardSet::traits.
  AttackBonus bonus;
  std::array<Ability, kTimings> abilities{};

  std::string id;
  Translations names;
  Translations texts;  ///< Stands in for the generated ability text, where a card file gives one.

  const Ability& ability(Timing timing) const { return abilities[static_cast<int>(timing)]; }
  bool has(Timing timing) const { return !ability(timing).effects.empty(); }

  bool fits(const Filter& filter, Seat player) const {
    const bool side = faction == Faction::neutral     ? filter.neutral
                      : faction == faction_of(player) ? filter.own
                                                      : filter.enemy;
    return side && (kind == Kind::ship ? filter.ships : filter.units) &&
           (unique || !filter.unique) && (filter.traits == 0 || (filter.traits & traits) != 0);
  }
};

/// A trait or a faction. The locale files name those of the core set, so `names` may be empty.
struct Label {
  std::string id;
  Translations names;
};

/// Every card of a game, checked and compiled into flat tables. It never changes once read.
struct CardSet {
  std::string name;
  /// The card file that it was read from, as UTF-8; empty for the core set. Records carry it.
  std::string source;
  /// By index_of(card). The first is a blank that stands for an unknown card.
  std::vector<CardType> types;
  /// What every EffectList points into.
  std::vector<Effect> effects;
  std::vector<Label> traits;
  PerSeat<Label> factions;
  Card pilot = Card::none;  ///< The one card of Supply::pilots, if there is one.

  const CardType& operator[](Card card) const { return types[index_of(card)]; }
  std::span<const Effect> operator[](EffectList list) const {
    return {effects.data() + list.first, list.count};
  }

  bool fits(Card card, const Filter& filter, Seat player) const {
    return card != kUnknown && (filter.card == Card::none || filter.card == plain(card)) &&
           (*this)[card].fits(filter, player);
  }

  /// Every card and base, in the order of the file.
  std::vector<Card> all() const;
  std::vector<std::string> ids() const;
  std::optional<Card> find(std::string_view id) const;
  /// Throws Error, with the nearest id, for an unknown one.
  Card at(std::string_view id) const;
};

/// States point at their card set, so whoever holds a game holds one of these.
using CardSetPtr = std::shared_ptr<const CardSet>;

}  // namespace swdb
