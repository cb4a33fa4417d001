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
  row_empire_acting,
  row_empire_waiting,
  row_rebel_acting,
  row_rebel_waiting,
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

/// A number or a choice that describes the position.
struct Gauge {
  int values;
  bool ordered;  ///< Neighbouring values mean much the same.
};
std::span<const Gauge> gauges();

/// Row 0 is all zeros and pads the list; the gauges' rows follow, then the cards'.
inline constexpr int kFirstCardRow = 768;

constexpr int row_of(Card card, Place place) {
  return kFirstCardRow + index_of(card) * kPlaces + static_cast<int>(place);
}
constexpr int row_count(int card_types) { return kFirstCardRow + card_types * kPlaces; }

/// Each pile has a stretch of its own, so like positions differ in few slots.
inline constexpr int kSlots = 352;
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
  explicit Encoder(const CardSet& cards);

  /// Reads nothing that `seat` may not know, but for the order in which unseen cards are listed.
  void encode(const State& state, Seat seat, Phase phase, Description& description) const;

 private:
  /// By the byte of a card: its figures, packed so that one addition sums them all.
  std::array<std::uint64_t, 256> figures_{};
};

}  // namespace swdb::net
