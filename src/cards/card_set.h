#pragma once

#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "cards/effect.h"
#include "cards/matchup.h"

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
  Flags<Timing> timings;               ///< Those at which it has an ability.
  std::uint32_t traits = 0;            ///< Bits into CardSet::traits.

  // Constant abilities.
  std::uint8_t shield = 0;           ///< A base cancels this much damage each turn.
  std::uint8_t ship_hit_points = 0;  ///< A base adds these to each of its owner's ships.
  bool keeps_resources = false;      ///< A base keeps unspent resources for the next turn.
  /// Neutral row units are targets: for a base once a turn, for a unit whenever it is in the group.
  bool targets_neutrals = false;
  bool targets_ships = false;       ///< Row ships are targets for a unit's group.
  bool captures = false;            ///< The unit may be exiled to capture a ship that it beats.
  bool to_hand_when_shown = false;  ///< From its owner's deck.
  AttackBonus bonus;
  Discount discount;

  std::array<Ability, kTimings> abilities{};

  std::string id;
  std::string box;  ///< The id of the box that it comes in; empty for a card file's own card.
  Translations names;
  Translations texts;  ///< Stands in for the generated ability text, where a card file gives one.
  Translations doubt;  ///< What is uncertain about the card as we have it, if anything.

  const Ability& ability(Timing timing) const { return abilities[static_cast<int>(timing)]; }
  bool has(Timing timing) const { return timings.has(timing); }
  /// Whether it does anything besides paying its figures and its reward.
  bool has_ability() const;

  /// Whether it is of `filter`, the card that the filter may name aside.
  bool fits(const Filter& filter, Seat player) const;
};

/// What some card of a set calls for. The engine spends no time on what none does.
struct Features {
  Flags<Timing> in_play;           ///< The timings that units and ships have.
  bool bargains = false;           ///< A price can be 0, or less than the printed cost.
  bool discounts_in_play = false;  ///< A unit or ship has a constant discount.
  bool wider_targets = false;      ///< A unit or a text opens targets in the row.
  bool long_memory = false;     ///< A text asks what was exiled or defeated, or how a turn began.
  bool mixes_factions = false;  ///< A player can come to hold the other faction's cards.
};

/// The little that the engine reads of each card that it passes over, in one word.
struct alignas(8) Glance {
  static constexpr std::uint8_t kNotForSale = UINT8_MAX;

  PerSeat<std::uint8_t> cost;  ///< kNotForSale where the card is the other faction's.
  std::uint8_t target;
  std::uint8_t attack;
  bool ship;
  bool usable;  ///< It has a `use` ability.
  /// A bit for its constant bonus to attack, if it has one. Several cards may share a bit.
  std::uint8_t gives;
  std::uint8_t takes;  ///< The bits of the bonuses that could be for it.
};

/// A trait or a faction. The locale files name the built-in ones, so `names` may be empty.
struct Label {
  std::string id;
  Translations names;
};

/// Every card of a game, checked and compiled into flat tables. It never changes once read.
struct CardSet {
  std::string name;
  /// The card file that it was read from, as UTF-8; empty for a built-in set. Records carry it.
  std::string source;
  /// The match-up that it is, or that its file extends. A whole set has the core game's.
  Matchup matchup;
  /// By index_of(card). The first is a blank that stands for an unknown card.
  std::vector<CardType> types;
  /// What every EffectList points into.
  std::vector<Effect> effects;
  /// For each different filter, by index_of(card): a bit for each seat for which the card fits.
  std::vector<std::array<std::uint8_t, kMaxCardTypes + 1>> verdicts;
  Features features;
  std::array<Glance, 256> glances{};  ///< By the card's whole byte, borrowed or not.
  std::vector<Label> traits;
  PerSeat<Label> factions;
  Card pilot = Card::none;  ///< The one card of Supply::pilots, if there is one.

  const CardType& operator[](Card card) const { return types[index_of(card)]; }
  const Glance& glance(Card card) const { return glances[static_cast<std::size_t>(card)]; }
  std::span<const Effect> operator[](EffectList list) const {
    return {effects.data() + list.first, list.count};
  }

  bool fits(Card card, const Filter& filter, Seat player) const {
    return (verdicts[filter.verdicts][index_of(card)] >> static_cast<int>(player) & 1) != 0;
  }

  bool is_built_in() const { return source.empty(); }

  /// What positions, records and requests call a seat: the id of its faction in the match-up.
  const std::string& seat_id(Seat seat) const { return matchup.factions[seat]; }
  std::optional<Seat> find_seat(std::string_view id) const;
  /// The same for a card's faction, or "neutral".
  std::string_view faction_id(Faction faction) const;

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
