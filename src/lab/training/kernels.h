#pragma once

#include <cstdint>
#include <span>

// The floating-point arithmetic of learning, in SIMD. Every array starts on a cache line and holds
// a multiple of 16 numbers.

namespace swdb::training {

/// The weights of a net, or the gradients for them.
struct Layers {
  float* rows;         ///< [row][width]
  float* hidden;       ///< [width][kHidden]
  float* hidden_bias;  ///< [kHidden]
  float* output;       ///< [kHidden], and then the bias.
};

/// Adds the gradient of one sample's cross-entropy. Returns the chance that the net gave.
float backpropagate(const Layers& weights, const Layers& gradients, int width,
                    std::span<const std::uint16_t> rows, float target);

/// to += factor * from
void add_scaled(float* to, const float* from, float factor, int count);

struct AdamStep {
  float rate;
  float decay;  ///< The share of each weight that is taken off.
  float limit;  ///< Weights stay within this, to fit their integers.
};
/// Moves the weights and clears the gradients.
void adam(float* weights, float* gradients, float* means, float* squares, int count,
          const AdamStep& step);

inline constexpr float kMeanMemory = 0.9F;
inline constexpr float kSquareMemory = 0.999F;

}  // namespace swdb::training
