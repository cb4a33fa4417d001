#include <algorithm>
#include <cmath>
#include <numeric>

#include "base/random.h"
#include "lab/training/subject.h"

namespace swdb::training {
namespace {

using net::kHidden;
using net::Place;

constexpr int kKnotSpacing = 4;
/// The first layer is stored in steps of this, which costs no strength and halves the file.
constexpr int kStoredStep = 16;

void round_to_stored_step(std::span<std::int16_t> weights) {
  for (std::int16_t& weight : weights) {
    const int steps = (weight + (weight < 0 ? -kStoredStep : kStoredStep) / 2) / kStoredStep;
    weight = static_cast<std::int16_t>(std::min(steps, INT16_MAX / kStoredStep) * kStoredStep);
  }
}

/// Keeps the units whose weights in the second layer are largest. Those of a unit that has died in
/// training have decayed to almost nothing.
net::Net narrowed(const net::Net& net, int width) {
  std::vector<std::int64_t> weights(net.width);
  for (int unit = 0; unit < net.width; ++unit) {
    for (int out = 0; out < kHidden; ++out)
      weights[unit] += std::abs(net.head.hidden[net::hidden_index(unit, out)]);
  }
  std::vector<int> kept(net.width);
  std::iota(kept.begin(), kept.end(), 0);
  std::ranges::stable_sort(kept, std::greater(), [&](int unit) { return weights[unit]; });
  kept.resize(width);

  net::Net narrow = net;
  narrow.width = width;
  const auto keep_columns = [&](const auto& from, auto& to) {
    to.clear();
    for (std::size_t first = 0; first < from.size(); first += net.width) {
      for (const int unit : kept) to.push_back(from[first + unit]);
    }
  };
  keep_columns(net.rows, narrow.rows);
  keep_columns(net.figure_rows, narrow.figure_rows);
  narrow.head.hidden.resize(width * kHidden);
  for (int unit = 0; unit < width; ++unit) {
    for (int out = 0; out < kHidden; ++out) {
      narrow.head.hidden[net::hidden_index(unit, out)] =
          net.head.hidden[net::hidden_index(kept[unit], out)];
    }
  }
  return narrow;
}

/// Which of a card's shared factors serves a place, if any.
constexpr int kOwners = 4;
std::optional<int> owner_of(Place place) {
  if (place <= Place::play) return 0;
  if (place <= Place::their_play) return 1;
  if (place <= Place::row_first_waiting) return 2;
  if (place <= Place::row_second_waiting) return 3;
  return std::nullopt;
}

/// A card's row in one place is its own factor, plus the card's for that owner, plus the place's
/// for each of its figures. A gauge's rows share with their neighbours.
class WholeNet : public Subject {
 public:
  WholeNet(CardSetPtr cards, int width, std::optional<net::Net> origin)
      : sets_{std::move(cards)}, cards_(*sets_[0]), width_(width), origin_(std::move(origin)) {
    link_gauges();
    link_cards();
  }

  const std::vector<CardSetPtr>& sets() const override { return sets_; }
  const net::Net* origin() const override { return origin_ ? &*origin_ : nullptr; }
  std::int64_t games_before() const override { return origin_ ? origin_->games : 0; }

  Wiring wiring(std::uint64_t seed) const override {
    const int rows = net::row_count(static_cast<int>(cards_.types.size()));
    Wiring wiring{.width = width_,
                  .batch = 1024,
                  .links = links_,
                  .fixed_rows = AlignedVector<float>(rows * width_),
                  .factors = AlignedVector<float>(factor_count_ * width_),
                  .head = AlignedVector<float>(head_size(width_))};
    if (origin_) {
      wiring.batch *= 2;  // What is left to learn is fainter.
      std::ranges::transform(origin_->rows, wiring.fixed_rows.begin(), activation_in_float);
      wiring.head = head_in_floats(origin_->head, width_);
      return wiring;
    }
    Random random(seed);
    const auto scatter = [&](float* first, int count, double range) {
      return std::generate_n(first, count,
                             [&] { return static_cast<float>((2 * random.unit() - 1) * range); });
    };
    scatter(wiring.factors.data(), factor_count_ * width_, 0.02);
    float* const bias = scatter(wiring.head.data(), width_ * kHidden, std::sqrt(6.0 / width_));
    scatter(std::fill_n(bias, kHidden, 0.1F), kHidden, 0.2);
    return wiring;
  }

  Snapshot snapshot(const Learner& learner) const override {
    return
        [net = std::make_shared<const net::Net>(exact_net(learner))](std::size_t) { return net; };
  }
  void renumber(std::size_t /*set*/, Samples& /*samples*/) const override {}

  net::Net result(const Learner& learner, std::int64_t games) const override {
    net::Net net = exact_net(learner);
    net.games = games_before() + games;
    round_to_stored_step(net.rows);
    round_to_stored_step(net.figure_rows);
    return net;
  }

 private:
  net::Net exact_net(const Learner& learner) const {
    net::Net net;
    net.card_set = cards_.name;
    net.width = width_;
    for (int index = 0; index < static_cast<int>(cards_.types.size()); ++index) {
      net.cards.push_back(net::describe(cards_, card_at(index)));
    }
    net.rows = learner.quantised_rows();
    for (int index = 0; index < net::kPlaces * net::kFigures; ++index) {
      for (float value : learner.factor(figure_factors_ + index)) {
        if (origin_) value += activation_in_float(origin_->figure_rows[net.figure_rows.size()]);
        net.figure_rows.push_back(quantised_activation(value));
      }
    }
    net.head = learner.quantised_head();
    return net;
  }

  int new_factors(int count) {
    factor_count_ += count;
    return factor_count_ - count;
  }

  void link_gauges() {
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

  void link_cards() {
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

  std::vector<CardSetPtr> sets_;
  const CardSet& cards_;
  int width_;
  std::optional<net::Net> origin_;  ///< Fitted to the cards.
  int factor_count_ = 0;
  int figure_factors_ = 0;  ///< The first of them.
  std::vector<Wiring::Link> links_;
};

}  // namespace

SubjectPtr whole_net(CardSetPtr cards, int width) {
  return std::make_shared<const WholeNet>(std::move(cards), width, std::nullopt);
}

SubjectPtr whole_net(CardSetPtr cards, int width, net::Net net) {
  if (width > net.width) throw Error(tr("a net of width {} cannot be made wider", net.width));
  net.supplement.reset();
  net::Net origin = narrowed(net::fit_to(net, *cards), width);
  return std::make_shared<const WholeNet>(std::move(cards), width, std::move(origin));
}

}  // namespace swdb::training
