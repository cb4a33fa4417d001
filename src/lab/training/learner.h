#pragma once

#include "base/aligned.h"
#include "base/bytes.h"
#include "base/random.h"
#include "bots/net/net.h"
#include "lab/training/kernels.h"
#include "lab/training/samples.h"

namespace swdb::training {

/// A net in floating point, learning by Adam.
///
/// A row of the first layer is not learnt alone but as a sum of shared factors: a card's row in one
/// place is its own, plus the card's for that owner, plus the place's for each of its figures; a
/// gauge's rows share with their neighbours. Each game thus teaches rare inputs too.
class Learner {
 public:
  Learner(const CardSet& cards, int width, std::uint64_t seed);

  /// Learns from each sample once, in an order drawn from `seed`. Returns the mean squared error.
  double learn(std::span<const Samples> games, double rate, std::uint64_t seed);

  net::Net quantised() const;

  void save(ByteWriter& writer) const;
  void load(ByteReader& reader);

 private:
  struct Parameters {
    AlignedVector<float> values;
    AlignedVector<float> gradients;
    AlignedVector<float> means;
    AlignedVector<float> squares;

    void resize(int count);
    void step(const AdamStep& step);
  };
  /// A share of a factor in a row.
  struct Link {
    int row;
    int factor;
    float share;
  };

  void link_gauges();
  void link_cards();
  int new_factors(int count);
  void build_rows();
  void step(double rate);
  Layers layers(AlignedVector<float>& rows, AlignedVector<float>& dense) const;

  const CardSet& cards_;
  int width_;
  int factor_count_ = 0;
  int figure_factors_ = 0;  ///< The first of them.
  std::vector<Link> links_;
  Parameters factors_;
  Parameters dense_;  ///< The layers after the first.
  AlignedVector<float> rows_;
  AlignedVector<float> row_gradients_;
  std::int64_t steps_ = 0;
};

}  // namespace swdb::training
