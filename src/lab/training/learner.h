#pragma once

#include "base/aligned.h"
#include "base/bytes.h"
#include "bots/net/net.h"
#include "lab/training/kernels.h"
#include "lab/training/samples.h"

namespace swdb::training {

/// The layers after the first, in the order of Layers, and room to fill a cache line.
constexpr int head_size(int width) { return (width + 2) * net::kHidden + 16; }

/// What a learner starts from. A row of the first layer is not learnt alone but as a sum of factors
/// that it shares with other rows, so that each game teaches rare inputs too.
struct Wiring {
  /// A share of a factor in a row.
  struct Link {
    int row;
    int factor;
    float share;
  };

  int width = 0;
  int batch = 0;
  std::vector<Link> links;          ///< Row by row.
  AlignedVector<float> fixed_rows;  ///< [row][width]: the part that is not learnt.
  AlignedVector<float> factors;     ///< [factor][width]
  AlignedVector<float> head;
};

/// A net in floating point, learning by Adam.
class Learner {
 public:
  explicit Learner(Wiring wiring);

  /// Learns from each sample once, in an order drawn from `seed`. Returns the mean squared error.
  double learn(std::span<const Samples> games, double rate, std::uint64_t seed);

  AlignedVector<std::int16_t> quantised_rows() const;
  net::Head quantised_head() const;
  std::span<const float> factor(int index) const;
  /// The root mean square of a factor's recent gradients: how much its precision matters.
  double sensitivity(int index) const;

  void save(ByteWriter& writer) const;
  void load(ByteReader& reader);

 private:
  struct Parameters {
    explicit Parameters(AlignedVector<float> first);

    AlignedVector<float> values;
    AlignedVector<float> gradients;
    AlignedVector<float> means;
    AlignedVector<float> squares;

    void step(const AdamStep& step);
  };

  void build_rows();
  void step(double rate);
  Layers layers(AlignedVector<float>& rows, AlignedVector<float>& head) const;

  int width_;
  std::size_t batch_;
  std::vector<Wiring::Link> links_;
  AlignedVector<float> fixed_rows_;
  Parameters factors_;
  Parameters head_;
  AlignedVector<float> rows_;
  AlignedVector<float> row_gradients_;
  std::int64_t steps_ = 0;
};

/// A weight of the first layer as nets have it.
std::int16_t quantised_activation(float value);
float activation_in_float(std::int16_t weight);

/// The inverse of Learner::quantised_head.
AlignedVector<float> head_in_floats(const net::Head& head, int width);

}  // namespace swdb::training
