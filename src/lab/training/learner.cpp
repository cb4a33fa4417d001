#include "lab/training/learner.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace swdb::training {
namespace {

using net::kHidden;

constexpr int kWarmUpSteps = 200;
/// A hundred rows add up in each unit, so each must move more gently than a dense weight.
constexpr double kFactorRate = 0.5;
constexpr double kWeightDecay = 0.02;
constexpr float kWeightLimit = 4;

template <class Integer>
Integer fixed_point(float value, int bits) {
  using Limits = std::numeric_limits<Integer>;
  return static_cast<Integer>(std::clamp<double>(
      std::rint(static_cast<double>(value) * (1 << bits)), Limits::min(), Limits::max()));
}

/// In the order of Layers, each with its number of bits after the point.
template <class Head, class Visit>
void for_each_weight(Head& head, int width, Visit visit) {
  constexpr int kBiasBits = net::kActivationBits + net::kWeightBits;
  for (int unit = 0; unit < width; ++unit) {
    for (int out = 0; out < kHidden; ++out)
      visit(head.hidden[net::hidden_index(unit, out)], net::kWeightBits);
  }
  for (auto& bias : head.hidden_bias) visit(bias, kBiasBits);
  for (auto& output : head.output) visit(output, net::kWeightBits);
  visit(head.output_bias, kBiasBits);
}

}  // namespace

std::int16_t quantised_activation(float value) {
  const float scaled = std::clamp<float>(value * (1 << net::kActivationBits), INT16_MIN, INT16_MAX);
  return static_cast<std::int16_t>(scaled + std::copysign(0.5F, scaled));
}

float activation_in_float(std::int16_t weight) {
  return static_cast<float>(weight) / (1 << net::kActivationBits);
}

Learner::Parameters::Parameters(AlignedVector<float> first)
    : values(std::move(first)),
      gradients(values.size()),
      means(values.size()),
      squares(values.size()) {}

void Learner::Parameters::step(const AdamStep& step) {
  adam(values.data(), gradients.data(), means.data(), squares.data(),
       static_cast<int>(values.size()), step);
}

Learner::Learner(Wiring wiring)
    : width_(wiring.width),
      batch_(wiring.batch),
      links_(std::move(wiring.links)),
      fixed_rows_(std::move(wiring.fixed_rows)),
      factors_(std::move(wiring.factors)),
      head_(std::move(wiring.head)),
      rows_(fixed_rows_),
      row_gradients_(rows_.size()) {
  build_rows();
}

Layers Learner::layers(AlignedVector<float>& rows, AlignedVector<float>& head) const {
  float* const bias = head.data() + width_ * kHidden;
  return {
      .rows = rows.data(), .hidden = head.data(), .hidden_bias = bias, .output = bias + kHidden};
}

void Learner::build_rows() {
  int row = 0;
  for (const Wiring::Link& link : links_) {
    float* const sum = &rows_[link.row * width_];
    if (std::exchange(row, link.row) != link.row)
      std::copy_n(&fixed_rows_[row * width_], width_, sum);
    add_scaled(sum, &factors_.values[link.factor * width_], link.share, width_);
  }
}

void Learner::step(double rate) {
  for (const Wiring::Link& link : links_) {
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
  head_.step(at(rate));
  build_rows();
}

double Learner::learn(std::span<const Samples> games, double rate, std::uint64_t seed) {
  std::vector<std::pair<const Samples*, const Samples::Sample*>> order;
  for (const Samples& game : games) {
    for (const Samples::Sample& sample : game.samples) order.emplace_back(&game, &sample);
  }
  Random random(seed);
  shuffle(order, random);

  const Layers weights = layers(rows_, head_.values);
  const Layers gradients = layers(row_gradients_, head_.gradients);
  const std::size_t batches = std::max<std::size_t>(1, order.size() / batch_);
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

AlignedVector<std::int16_t> Learner::quantised_rows() const {
  AlignedVector<std::int16_t> rows(rows_.size());
  std::ranges::transform(rows_, rows.begin(),
                         [](float value) { return quantised_activation(value); });
  return rows;
}

net::Head Learner::quantised_head() const {
  net::Head head;
  const float* weight = head_.values.data();
  head.hidden.resize(static_cast<std::size_t>(width_) * kHidden);
  for_each_weight(head, width_, [&]<class Integer>(Integer& integer, int bits) {
    integer = fixed_point<Integer>(*weight++, bits);
  });
  return head;
}

AlignedVector<float> head_in_floats(const net::Head& head, int width) {
  AlignedVector<float> floats(head_size(width));
  float* weight = floats.data();
  for_each_weight(head, width, [&](auto integer, int bits) {
    *weight++ = std::ldexp(static_cast<float>(integer), -bits);
  });
  return floats;
}

std::span<const float> Learner::factor(int index) const {
  return std::span(factors_.values).subspan(index * width_, width_);
}

double Learner::sensitivity(int index) const {
  const auto first = factors_.squares.begin() + index * width_;
  return std::sqrt(std::accumulate(first, first + width_, 0.0) / width_);
}

void Learner::save(ByteWriter& writer) const {
  writer.put(steps_);
  for (const Parameters* part : {&factors_, &head_}) {
    for (const auto* numbers : {&part->values, &part->means, &part->squares})
      writer.put_all(*numbers);
  }
}

void Learner::load(ByteReader& reader) {
  steps_ = reader.get<std::int64_t>();
  for (Parameters* part : {&factors_, &head_}) {
    for (auto* numbers : {&part->values, &part->means, &part->squares}) reader.get_all(*numbers);
  }
  build_rows();
}

}  // namespace swdb::training
