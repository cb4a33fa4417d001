#pragma once

#include <memory>

#include "bots/net/net.h"

namespace swdb::net {

/// Log-odds of a win, in 1/65536ths. Integers compare alike on every processor.
using Score = std::int32_t;
inline constexpr Score kScoreUnit = 1 << 16;
inline constexpr Score kWon = 64 * kScoreUnit;

/// The logistic of a score, by arithmetic that is exact on every platform.
double chance_of(Score score);

/// The first layer for the position last seen, from which the next one is worked out.
struct FirstLayer {
  Inputs inputs;
  alignas(64) std::array<std::int16_t, kMaxWidth> sums{};
};

/// Updates `layer` by the slots in which `inputs` differ, with the best SIMD that the processor
/// has.
Score score_incrementally(const Net& net, const Inputs& inputs, FirstLayer& layer);
/// The same score from plain loops: the definition that the fast path is tested against.
Score score_plainly(const Net& net, const Inputs& inputs);

/// Scores positions for one thread.
class Evaluator {
 public:
  /// `net` must be fitted to `cards`.
  Evaluator(std::shared_ptr<const Net> net, const CardSet& cards)
      : net_(std::move(net)), encoder_(cards, net_->has_extra_rows()) {}

  Score score(const State& state, Seat seat, Phase phase) {
    if (state.winner) return state.winner == seat ? kWon : -kWon;
    Track& track = tracks_[seat][phase == Phase::acting ? 0 : 1];
    encoder_.encode(state, seat, phase, track.description);
    return score_incrementally(*net_, track.description.inputs, track.layer);
  }

  const Encoder& encoder() const { return encoder_; }

 private:
  struct Track {
    Description description;
    FirstLayer layer;
  };

  /// Positions differ least from the last one of the same seat and phase.
  PerSeat<std::array<Track, 2>> tracks_;
  std::shared_ptr<const Net> net_;
  Encoder encoder_;
};

}  // namespace swdb::net
