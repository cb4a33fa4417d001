#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <unordered_map>

#include "bots/net/extra_gauges.h"
#include "bots/net/terms.h"
#include "cards/card_file.h"
#include "lab/training/subject.h"

namespace swdb::training {
namespace {

/// What the terms may take once compressed, as the static site has to carry them.
constexpr double kTermBytes = 160'000;

/// A factor in steps of about `step`.
net::Term coarsened(std::span<const float> factor, double step) {
  constexpr double kUnit = 1 << net::Term::kStepBits;
  for (const float value : factor) step = std::max(step, std::abs(double{value}) / INT8_MAX);
  net::Term term;
  term.step =
      static_cast<std::uint16_t>(std::clamp<double>(std::ceil(step * kUnit), 1, UINT16_MAX));
  term.steps.reserve(factor.size());
  for (const float value : factor)
    term.steps.push_back(static_cast<std::int8_t>(std::lrint(value * kUnit / term.step)));
  return term;
}

double entropy_in_bytes(std::span<const net::Term> terms) {
  std::array<double, 256> counts{};
  double total = 0;
  for (const net::Term& term : terms) {
    for (const std::int8_t steps : term.steps) ++counts[static_cast<std::uint8_t>(steps)];
    total += static_cast<double>(term.steps.size());
  }
  double bits = 0;
  for (const double count : counts) bits += count > 0 ? count * std::log2(total / count) : 0;
  return bits / 8;
}

/// The finest terms that fit kTermBytes, such that the rounding of each does the same harm.
std::vector<net::Term> finest_terms(const Learner& learner, int count) {
  const auto terms_at = [&](double harm) {
    std::vector<net::Term> terms;
    terms.reserve(count);
    for (int index = 0; index < count; ++index) {
      terms.push_back(coarsened(learner.factor(index), harm / (learner.sensitivity(index) + 1e-9)));
    }
    return terms;
  };
  double too_fine = 1e-9;
  double enough = 1;
  while (enough > 1.05 * too_fine) {
    const double middle = std::sqrt(too_fine * enough);
    (entropy_in_bytes(terms_at(middle)) > kTermBytes ? too_fine : enough) = middle;
  }
  return terms_at(enough);
}

/// The learner has a row for each different row of any of the sets, and a factor for each term.
class SupplementSubject : public Subject {
 public:
  SupplementSubject(net::Net net, std::vector<CardSetPtr> sets)
      : core_(std::move(net)), sets_(std::move(sets)) {
    std::unordered_map<std::string, std::uint16_t> numbers;
    for (const CardSetPtr& cards : sets_) {
      net::Net fitted = net::fit_to(core_, *cards);
      fitted.rows.resize(fitted.rows.size() + net::kExtraRows * core_.width);
      number_rows(fitted, net::shares_of_terms(core_, *cards), numbers);
      known_cards_.push_back(std::move(fitted.cards));
    }
  }

  const std::vector<CardSetPtr>& sets() const override { return sets_; }
  const net::Net* origin() const override { return &core_; }
  std::int64_t games_before() const override { return 0; }

  Wiring wiring(std::uint64_t /*seed*/) const override {
    return {.width = core_.width,
            .batch = 2048,  // A step moves the rows of all the sets.
            .links = links_,
            .fixed_rows = fixed_rows_,
            .factors = AlignedVector<float>(factors_.size() * core_.width),
            .head = head_in_floats(core_.head, core_.width)};
  }

  Snapshot snapshot(const Learner& learner) const override {
    return
        [this, rows = learner.quantised_rows(), head = learner.quantised_head()](std::size_t set) {
          auto fitted = std::make_shared<net::Net>();
          const int width = fitted->width = core_.width;
          fitted->cards = known_cards_[set];
          fitted->head = head;
          fitted->rows.resize(row_numbers_[set].size() * width);
          auto next = fitted->rows.begin();
          for (const int row : row_numbers_[set])
            next = std::copy_n(&rows[row * width], width, next);
          return fitted;
        };
  }

  void renumber(std::size_t set, Samples& samples) const override {
    for (std::uint16_t& row : samples.rows) row = row_numbers_[set][row];
  }

  net::Net result(const Learner& learner, std::int64_t games) const override {
    net::Net whole = core_;
    net::Supplement& supplement = whole.supplement.emplace();
    supplement.games = games;
    supplement.head = learner.quantised_head();
    for (const CardSetPtr& cards : sets_) {
      for (const Card card : cards->all()) {
        if (!net::knows(core_, *cards, card))
          supplement.cards.emplace((*cards)[card].id, net::fingerprint(*cards, card));
      }
    }
    const std::vector<net::Term> terms = finest_terms(learner, static_cast<int>(factors_.size()));
    for (const auto& [name, index] : factors_) {
      if (std::ranges::count(terms[index].steps, 0) < core_.width)
        supplement.terms[name] = terms[index];
    }
    return whole;
  }

 private:
  void number_rows(const net::Net& fitted, std::span<const net::Share> shares,
                   std::unordered_map<std::string, std::uint16_t>& numbers) {
    const int width = core_.width;
    std::vector<std::uint16_t>& row_numbers = row_numbers_.emplace_back();
    for (int row = 0; row < std::ssize(fitted.rows) / width; ++row) {
      const auto fixed = std::span(fitted.rows).subspan(row * width, width);
      const auto own = std::ranges::equal_range(shares, row, {}, &net::Share::row);
      std::string key(reinterpret_cast<const char*>(fixed.data()), fixed.size_bytes());
      for (const net::Share& share : own)
        key += fmt::format("{} {} ", share.term, share.sixteenths);
      const auto [entry, is_new] = numbers.try_emplace(key, numbers.size());
      row_numbers.push_back(entry->second);
      if (!is_new) continue;
      for (const std::int16_t weight : fixed) fixed_rows_.push_back(activation_in_float(weight));
      for (const net::Share& share : own) {
        const int factor = factors_.try_emplace(share.term, factors_.size()).first->second;
        links_.push_back(
            {entry->second, factor, static_cast<float>(share.sixteenths) / net::kFigureUnit});
      }
    }
  }

  net::Net core_;
  std::vector<CardSetPtr> sets_;
  std::vector<std::vector<net::KnownCard>> known_cards_;  ///< By set.
  std::vector<std::vector<std::uint16_t>> row_numbers_;   ///< By set, then by row.
  std::map<std::string, int> factors_;                    ///< By term.
  std::vector<Wiring::Link> links_;
  AlignedVector<float> fixed_rows_;
};

}  // namespace

SubjectPtr supplement_to(net::Net net, std::vector<CardSetPtr> sets) {
  net.supplement.reset();
  const CardSet& core = *core_set();
  if (net.cards.size() != core.types.size() || !net::differences(net, core).empty())
    throw Error(tr("only a net of the core game can be extended"));
  if (std::ranges::any_of(sets, [](const CardSetPtr& cards) { return net::is_core_game(*cards); }))
    throw Error(tr("extending a net leaves the core game as it is: name another match-up"));
  // Fitting to its own cards changes nothing but the fingerprints, to those of this version.
  return std::make_shared<const SupplementSubject>(net::fit_to(net, core), std::move(sets));
}

}  // namespace swdb::training
