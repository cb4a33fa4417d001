#pragma once

#include <array>
#include <cstdint>

#include "engine/state.h"

// What the net is told of a position: a list of rows of its first layer, to be added up. There is
// a row for each value of each gauge, and one for each card in each place. Net files depend on
// this layout: a change to it needs a new file version.

namespace swdb::net {

/// When a seat judges a position.
enum class Phase : std::uint8_t {
  acting,       ///< In its own turn.
  ended,        ///< After its clean-up, before the new hand is seen and the opponent begins.
  interrupted,  ///< In the opponent's turn, having had to discard.
};

enum class Place : std::uint8_t {
  hand,
  kept_hand,
  deck,
  deck_top,
  discard,
  play,
  their_unseen,
  their_next,  ///< Known to be in their hand. Cards known to top their deck count as unseen.
  their_discard,
  their_play,
  row_first_acting,
  row_first_waiting,
  row_second_acting,
  row_second_waiting,
  // A card in one of the next three is in one of the places above as well.
  unused,
  affordable,
  within_range,
  galaxy_top,
  base,
  their_base,
  reserve,
  their_reserve,
};
inline constexpr int kPlaces = static_cast<int>(Place::their_reserve) + 1;

constexpr bool is_in_row(Place place) {
  return place >= Place::row_first_acting && place <= Place::row_second_waiting;
}
/// Of a place in the row: the seat that looks at it.
constexpr Seat onlooker(Place place) {
  return place <= Place::row_first_waiting ? Seat::first : Seat::second;
}
/// The same place as the other seat has it.
constexpr Place mirrored(Place place) {
  if (!is_in_row(place)) return place;
  return static_cast<Place>(static_cast<int>(place) + (onlooker(place) == Seat::first ? 2 : -2));
}

/// A number or a choice that describes the position.
struct Gauge {
  int values;
  bool ordered;  ///< Neighbouring values mean much the same.
};
std::span<const Gauge> gauges();

/// Row 0 is all zeros and pads the list; the gauges' rows follow, then the cards'.
inline constexpr int kFirstCardRow = 1152;

constexpr int row_of(Card card, Place place) {
  return kFirstCardRow + index_of(card) * kPlaces + static_cast<int>(place);
}
constexpr int row_count(int card_types) { return kFirstCardRow + card_types * kPlaces; }

/// Each pile has a stretch of its own, so like positions differ in few slots.
inline constexpr int kSlots = 384;
struct alignas(64) Inputs {
  std::array<std::uint16_t, kSlots> rows{};
};

/// Inputs, with a note of the piles that they list. Describing a like position over them is quick,
/// as most piles need not be listed again.
struct Description {
  static constexpr int kPiles = 12;
  static constexpr int kLongestPile = 40;
  struct Pile {
    std::uint64_t sums = 0;
    std::uint8_t count = 0;
    Place place = Place::hand;
    std::array<Card, kLongestPile> cards{};
  };

  Inputs inputs;
  std::array<Pile, kPiles> piles{};
};

/// Describes positions of one card set.
class Encoder {
 public:
  /// With `extras`, it also reads the gauges of extra_gauges.h, whose rows follow the cards'.
  explicit Encoder(const CardSet& cards, bool extras = false);

  /// Reads nothing that `seat` may not know, but for the order in which unseen cards are listed.
  void encode(const State& state, Seat seat, Phase phase, Description& description) const;

 private:
  /// By the byte of a card: its Sums.
  std::array<std::uint64_t, 256> figures_{};
  int first_extra_row_;  ///< 0 without them.
};

}  // namespace swdb::net
