#pragma once

#include <array>
#include <cstdint>

#include "base/flags.h"
#include "base/names.h"

namespace swdb {

/// The first seat starts. Which faction sits where is up to the match-up, so what users read and
/// write is CardSet::seat_id; `empire` and `rebel` are the seats' names in the core game.
enum class Seat : std::uint8_t { first, second, empire = first, rebel = second };
template <>
inline constexpr auto kNames<Seat> = spellings("empire", "rebel");
inline constexpr std::array kSeats{Seat::first, Seat::second};

constexpr Seat opponent(Seat seat) { return seat == Seat::first ? Seat::second : Seat::first; }

/// One value for each seat.
template <class T>
struct PerSeat {
  std::array<T, 2> values{};

  constexpr T& operator[](Seat seat) { return values[static_cast<std::size_t>(seat)]; }
  constexpr const T& operator[](Seat seat) const { return values[static_cast<std::size_t>(seat)]; }
  bool operator==(const PerSeat&) const = default;
};

/// The seat whose faction a card is of. What those factions are called is up to the card set.
enum class Faction : std::uint8_t { first, second, neutral, empire = first, rebel = second };
template <>
inline constexpr auto kNames<Faction> = spellings("empire", "rebel", "neutral");

constexpr Faction faction_of(Seat seat) { return static_cast<Faction>(seat); }

enum class Kind : std::uint8_t { unit, ship, base };
template <>
inline constexpr auto kNames<Kind> = spellings("unit", "ship", "base");

/// A card on the table, in one byte: its place in the card set, and a mark if it is borrowed.
enum class Card : std::uint8_t { none };

/// In a view, a card that the viewer does not know. Elsewhere, no card.
inline constexpr Card kUnknown = Card::none;
inline constexpr int kBorrowedBit = 0x80;

constexpr int index_of(Card card) { return static_cast<int>(card) & ~kBorrowedBit; }
constexpr Card card_at(int index) { return static_cast<Card>(index); }
constexpr Card plain(Card card) { return card_at(index_of(card)); }
constexpr Card borrowed(Card card) { return card_at(index_of(card) | kBorrowedBit); }
constexpr bool is_borrowed(Card card) { return card != plain(card); }

/// A place on the table, as the player who moves sees it.
enum class Zone : std::uint8_t {
  none,
  hand,
  deck,
  discard,
  exile,
  play,
  base,
  bases,
  row,
  pilots,
  galaxy_deck,
  galaxy_discard,
  enemy_hand,
  enemy_play,
  enemy_base,
  enemy_discard,
};
template <>
inline constexpr auto kNames<Zone> = spellings(
    "none", "hand", "deck", "discard", "exile", "play", "base", "bases", "row", "pilots",
    "galaxy_deck", "galaxy_discard", "enemy_hand", "enemy_play", "enemy_base", "enemy_discard");

using Zones = Flags<Zone>;

/// The piles that a player's cards go round in.
inline constexpr Zones kOwnPiles{Zone::hand, Zone::deck, Zone::discard};
inline constexpr Zones kGalaxyZones{Zone::row, Zone::galaxy_deck, Zone::galaxy_discard};

/// An answer that is not a card. The last four pick an option that has no word of its own.
enum class Word : std::uint8_t {
  attack,
  resources,
  force,
  repair,
  enemy_base,
  deck,
  hand,
  yes,
  exile,
  first,
  second,
  third,
  fourth,
};
template <>
inline constexpr auto kNames<Word> =
    spellings("attack", "resources", "force", "repair", "enemy_base", "deck", "hand", "yes",
              "exile", "first", "second", "third", "fourth");

// The limits of a card set, which keep a state small.
inline constexpr int kMaxCardTypes = 127;    ///< Different cards and bases.
inline constexpr int kMaxOwnedCards = 127;   ///< All the cards that one player could come to hold.
inline constexpr int kMaxGalaxyCards = 143;  ///< Copies in the galaxy deck.
inline constexpr int kMaxBases = 15;         ///< Bases of one faction.
inline constexpr int kMaxTraits = 32;
inline constexpr int kMaxEffects = 4;  ///< In one ability, reward or list of options.
inline constexpr int kMaxFigure = 50;  ///< Any number on a card.

}  // namespace swdb
