#pragma once

#include <bit>
#include <cstdint>

#include "base/small_vector.h"
#include "cards/types.h"

namespace swdb {

enum class Verb : std::uint8_t { play, buy, payoff, use, commit, resolve, end, choose, chip, skip };
template <>
inline constexpr auto kNames<Verb> =
    spellings("play", "buy", "payoff", "use", "commit", "resolve", "end", "choose", "chip", "skip");

/// One decision. `zone` is where the card is, and Zone::enemy_base in "resolve base".
struct alignas(4) Move {
  Verb verb;
  Zone zone;
  Card card;
  /// The card's place in the row or in play, where copies may differ; the Word of a "choose"
  /// without a card; else 0.
  std::uint8_t index;

  static constexpr Move on(Verb verb, Zone zone, Card card, int index = 0) {
    // Written byte by byte, a move would stall the processor when it is next read as a whole.
    static_assert(std::endian::native == std::endian::little);
    const auto byte = [](auto field) { return std::uint32_t{static_cast<std::uint8_t>(field)}; };
    return std::bit_cast<Move>(byte(verb) | byte(zone) << 8 | byte(card) << 16 | byte(index) << 24);
  }
  static constexpr Move play(Card card) { return on(Verb::play, Zone::hand, card); }
  static constexpr Move choose(Word word) {
    return on(Verb::choose, Zone::none, Card::none, static_cast<int>(word));
  }
  static constexpr Move resolve_base() { return on(Verb::resolve, Zone::enemy_base, Card::none); }
  static constexpr Move end() { return on(Verb::end, Zone::none, Card::none); }
  static constexpr Move skip() { return on(Verb::skip, Zone::none, Card::none); }

  constexpr bool is_word() const { return verb == Verb::choose && zone == Zone::none; }
  constexpr Word word() const { return static_cast<Word>(index); }

  bool operator==(const Move&) const = default;
};

/// Room for every different card in two piles, or for a hand and two moves for each card in play.
using MoveList = SmallVector<Move, 255>;

}  // namespace swdb
