#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/aligned.h"
#include "bots/bot.h"
#include "bots/net/fingerprint.h"
#include "bots/net/inputs.h"

namespace swdb::net {

inline constexpr int kWidthStep = 64;  ///< The first layer's width is a multiple of this.
inline constexpr int kMaxWidth = 256;
inline constexpr int kHidden = 32;  ///< The second layer's width.
inline constexpr std::size_t kMaxNetBytes = std::size_t{2} << 20;

// Weights and activations are fixed-point numbers with this many bits after the point.
inline constexpr int kActivationBits = 10;
inline constexpr int kWeightBits = 11;
inline constexpr int kActivationCap = 8;  ///< Activations are clipped to [0, this].

/// A card as numbers of about unit size, in sixteenths: the part of it that carries over to cards
/// that a net has not seen.
inline constexpr int kFigures = 8;
inline constexpr int kFigureUnit = 16;
using Figures = std::array<std::int16_t, kFigures>;

/// What a net remembers of a card that it was trained on.
struct KnownCard {
  std::string id;
  Faction faction = Faction::neutral;
  Kind kind = Kind::unit;
  Figures figures{};
  std::uint64_t fingerprint = 0;

  bool operator==(const KnownCard&) const = default;
};
KnownCard describe(const CardSet& cards, Card card);

/// Where Net::hidden has the weight from a unit of the first layer to one of the second. The former
/// stand in pairs, which SIMD multiplies and adds in one step.
constexpr int hidden_index(int from, int to) { return (from / 2 * kHidden + to) * 2 + from % 2; }

/// The layers after the first.
struct Head {
  AlignedVector<std::int16_t> hidden;  ///< By hidden_index().
  std::array<std::int32_t, kHidden> hidden_bias{};
  std::array<std::int16_t, kHidden> output{};
  std::int32_t output_bias = 0;

  bool operator==(const Head&) const = default;
};

/// A vector that is added to rows of the first layer: see terms.h. It is coarse, to keep files
/// small.
struct Term {
  static constexpr int kStepBits = 14;

  std::uint16_t step = 0;  ///< What 1 stands for, with kStepBits after the point.
  std::vector<std::int8_t> steps;

  bool operator==(const Term&) const = default;
};

/// What a net of the core game has learnt of the other match-ups.
struct Supplement {
  std::int64_t games = 0;
  std::map<std::string, std::uint64_t, std::less<>> cards;  ///< The fingerprints, by id.
  std::map<std::string, Term, std::less<>> terms;
  Head head;

  bool operator==(const Supplement&) const = default;
};

/// A value net in integers: sparse inputs, two layers of clipped ReLUs, and the log-odds of a win.
struct Net {
  std::string card_set;
  std::int64_t games = 0;  ///< Of self-play.
  int width = 0;
  std::vector<KnownCard> cards;  ///< By card index, from the blank.
  Hashing hashing = Hashing::by_names;

  AlignedVector<std::int16_t> rows;       ///< [row][width]
  std::vector<std::int16_t> figure_rows;  ///< [place][figure][width]: what a unit adds to a row.
  Head head;
  std::optional<Supplement> supplement;  ///< Fitting uses it up.

  /// Whether rows for the extra gauges follow the cards', as only fitting can make them do.
  bool has_extra_rows() const {
    return std::ssize(rows) > row_count(static_cast<int>(cards.size())) * width;
  }

  bool operator==(const Net&) const = default;
};

std::string net_bytes(const Net& net);
/// Throws Error for a damaged or newer file.
Net parse_net(std::string_view bytes);

/// The net with a row for each card of `cards`. A changed card keeps its rows and an unknown one
/// takes the mean of the known cards most like it; both are then corrected for their figures, and
/// by the supplement.
Net fit_to(const Net& net, const CardSet& cards);
/// Whether the card has rows of its own in the net, the supplement aside.
bool knows(const Net& net, const CardSet& cards, Card card);
NetNotice differences(const Net& net, const CardSet& cards);

}  // namespace swdb::net
