#include "lab/training/learner.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace swdb::training {
namespace {

using net::kHidden;
using net::Place;

constexpr int kBatch = 1024;
constexpr int kWarmUpSteps = 200;
/// A hundred rows add up in each unit, so each must move more gently than a dense weight.
constexpr double kFactorRate = 0.5;
constexpr double kWeightDecay = 0.02;
constexpr float kWeightLimit = 4;
constexpr int kKnotSpacing = 4;
constexpr int kBiasRoom = 16;

/// Which of a card's shared factors serves a place, if any.
constexpr int kOwners = 4;
std::optional<int> owner_of(Place place) {
  if (place <= Place::play) return 0;
  if (place <= Place::their_play) return 1;
  if (place <= Place::row_empire_waiting) return 2;
  if (place <= Place::row_rebel_waiting) return 3;
  return std::nullopt;
}

template <class Integer>
Integer fixed_point(float value, int bits) {
  using Limits = std::numeric_limits<Integer>;
  return static_cast<Integer>(std::clamp<double>(
      std::rint(static_cast<double>(value) * (1 << bits)), Limits::min(), Limits::max()));
}

}  // namespace

void Learner::Parameters::resize(int count) {
  for (auto* numbers : {&values, &gradients, &means, &squares}) numbers->resize(count);
}

void Learner::Parameters::step(const AdamStep& step) {
  adam(values.data(), gradients.data(), means.data(), squares.data(),
       static_cast<int>(values.size()), step);
}

Learner::Learner(const CardSet& cards, int width, std::uint64_t seed)
    : cards_(cards), width_(width) {
  link_gauges();
  link_cards();
  factors_.resize(factor_count_ * width);
  dense_.resize((width + 2) * kHidden + kBiasRoom);
  rows_.resize(static_cast<std::size_t>(net::row_count(static_cast<int>(cards.types.size()))) *
               width);
  row_gradients_.resize(rows_.size());

  Random random(seed);
  const auto scatter = [&](float* first, int count, double range) {
    std::generate_n(first, count,
                    [&] { return static_cast<float>((2 * random.unit() - 1) * range); });
  };
  const Layers weights = layers(rows_, dense_.values);
  scatter(factors_.values.data(), factor_count_ * width, 0.02);
  scatter(weights.hidden, width * kHidden, std::sqrt(6.0 / width));
  scatter(weights.output, kHidden, 0.2);
  std::fill_n(weights.hidden_bias, kHidden, 0.1F);
  build_rows();
}

int Learner::new_factors(int count) {
  factor_count_ += count;
  return factor_count_ - count;
}

void Learner::link_gauges() {
  int row = 1;
  for (const net::Gauge& gauge : net::gauges()) {
    const int common = new_factors(1);
    const int slope = new_factors(gauge.ordered ? 1 : 0);
    const int knots = new_factors(gauge.ordered ? gauge.values / kKnotSpacing + 2 : 0);
    for (int value = 0; value < gauge.values; ++value, ++row) {
      links_.push_back({row, common, 0.5F});
      links_.push_back({row, new_factors(1), gauge.ordered ? 0.5F : 1});
      if (!gauge.ordered) continue;
      const float past = static_cast<float>(value % kKnotSpacing) / kKnotSpacing;
      links_.push_back(
          {row, slope,
           4.0F * static_cast<float>(value) / static_cast<float>(gauge.values - 1) - 2});
      links_.push_back({row, knots + value / kKnotSpacing, 1 - past});
      if (past > 0) links_.push_back({row, knots + value / kKnotSpacing + 1, past});
    }
  }
}

void Learner::link_cards() {
  figure_factors_ = new_factors(net::kPlaces * net::kFigures);
  for (const Card card : cards_.all()) {
    const bool base = cards_[card].kind == Kind::base;
    const net::Figures figures = net::describe(cards_, card).figures;
    const int shared = new_factors(base ? 0 : kOwners);
    for (int number = 0; number < net::kPlaces; ++number) {
      const auto place = static_cast<Place>(number);
      if (base != (place >= Place::base)) continue;
      const int row = net::row_of(card, place);
      const auto owner = owner_of(place);
      links_.push_back({row, new_factors(1), owner ? 0.5F : 1});
      if (owner) links_.push_back({row, shared + *owner, 1});
      for (int figure = 0; figure < net::kFigures; ++figure) {
        if (figures[figure] == 0) continue;
        links_.push_back({row, figure_factors_ + number * net::kFigures + figure,
                          static_cast<float>(figures[figure]) / net::kFigureUnit});
      }
    }
  }
}

Layers Learner::layers(AlignedVector<float>& rows, AlignedVector<float>& dense) const {
  float* const bias = dense.data() + width_ * kHidden;
  return {
      .rows = rows.data(), .hidden = dense.data(), .hidden_bias = bias, .output = bias + kHidden};
}

void Learner::build_rows() {
  int row = 0;
  for (const Link& link : links_) {
    float* const sum = &rows_[link.row * width_];
    if (std::exchange(row, link.row) != link.row) std::fill_n(sum, width_, 0.0F);
    add_scaled(sum, &factors_.values[link.factor * width_], link.share, width_);
  }
}

void Learner::step(double rate) {
  for (const Link& link : links_) {
    add_scaled(&factors_.gradients[link.factor * width_], &row_gradients_[link.row * width_],
               link.share, width_);
  }
  std::ranges::fill(row_gradients_, 0.0F);

  const auto steps = static_cast<double>(++steps_);
  rate *= std::min(1.0, steps / kWarmUpSteps) * std::sqrt(1 - std::pow(kSquareMemory, steps)) /
          (1 - std::pow(kMeanMemory, steps));
  const auto at = [](double pace) {
    return AdamStep{static_cast<float>(pace), static_cast<float>(pace * kWeightDecay),
                    kWeightLimit};
  };
  factors_.step(at(rate * kFactorRate));
  dense_.step(at(rate));
  build_rows();
}

double Learner::learn(std::span<const Samples> games, double rate, std::uint64_t seed) {
  std::vector<std::pair<const Samples*, const Samples::Sample*>> order;
  for (const Samples& game : games) {
    for (const Samples::Sample& sample : game.samples) order.emplace_back(&game, &sample);
  }
  Random random(seed);
  shuffle(order, random);

  const Layers weights = layers(rows_, dense_.values);
  const Layers gradients = layers(row_gradients_, dense_.gradients);
  const std::size_t batches = std::max<std::size_t>(1, order.size() / kBatch);
  double squared_error = 0;
  for (std::size_t batch = 0, next = 0; batch < batches; ++batch) {
    for (; next < order.size() * (batch + 1) / batches; ++next) {
      const auto [game, sample] = order[next];
      const float error =
          backpropagate(weights, gradients, width_, game->rows_of(*sample), sample->target) -
          sample->target;
      squared_error += error * error;
    }
    step(rate);
  }
  return squared_error / static_cast<double>(std::max<std::size_t>(1, order.size()));
}

net::Net Learner::quantised() const {
  using net::kActivationBits;
  using net::kWeightBits;
  net::Net net;
  net.card_set = cards_.name;
  net.width = width_;
  for (int index = 0; index < static_cast<int>(cards_.types.size()); ++index) {
    net.cards.push_back(net::describe(cards_, card_at(index)));
  }
  const auto activation = [](float value) {
    return fixed_point<std::int16_t>(value, kActivationBits);
  };
  net.rows.resize(rows_.size());
  std::ranges::transform(rows_, net.rows.begin(), activation);
  net.figure_rows.resize(static_cast<std::size_t>(net::kPlaces) * net::kFigures * width_);
  const float* const figures = &factors_.values[figure_factors_ * width_];
  std::transform(figures, figures + net.figure_rows.size(), net.figure_rows.begin(), activation);

  const float* weight = dense_.values.data();
  net.hidden.resize(static_cast<std::size_t>(width_) * kHidden);
  for (int unit = 0; unit < width_; ++unit) {
    for (int out = 0; out < kHidden; ++out) {
      net.hidden[net::hidden_index(unit, out)] = fixed_point<std::int16_t>(*weight++, kWeightBits);
    }
  }
  for (auto& bias : net.hidden_bias)
    bias = fixed_point<std::int32_t>(*weight++, kActivationBits + kWeightBits);
  for (auto& output : net.output) output = fixed_point<std::int16_t>(*weight++, kWeightBits);
  net.output_bias = fixed_point<std::int32_t>(*weight, kActivationBits + kWeightBits);
  return net;
}

void Learner::save(ByteWriter& writer) const {
  writer.put(steps_);
  for (const Parameters* part : {&factors_, &dense_}) {
    for (const auto* numbers : {&part->values, &part->means, &part->squares})
      writer.put_all(*numbers);
  }
}

void Learner::load(ByteReader& reader) {
  steps_ = reader.get<std::int64_t>();
  for (Parameters* part : {&factors_, &dense_}) {
    for (auto* numbers : {&part->values, &part->means, &part->squares}) reader.get_all(*numbers);
  }
  build_rows();
}

}  // namespace swdb::training
