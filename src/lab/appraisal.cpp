#include "lab/appraisal.h"

#include <cmath>

#include "bots/net/evaluator.h"
#include "bots/net/loading.h"
#include "engine/engine.h"
#include "engine/queries.h"
#include "lab/arena.h"

namespace swdb {
namespace {

constexpr double kMillion = 1e6;

class Appraiser : public Umpire {
 public:
  Appraiser(const CardSet& cards, std::shared_ptr<const net::Net> net)
      : evaluator_(std::move(net), cards), marks_(cards.types.size()) {
    for (const Seat seat : kSeats) worth_[seat].resize(cards.types.size());
  }

  std::optional<Move> step_in(State& state) override {
    if (last_ && last_->turn_number != state.turn_number) close_turn();
    if (!state.pending.empty()) return std::nullopt;
    last_ = state;
    const auto note = [&](Card card) {
      marks_[index_of(card)].affordable |= price_of(state, card) <= state.resources;
    };
    std::ranges::for_each(state.row, note);
    if (state.pilots > 0) note(state.cards().pilot);
    return std::nullopt;
  }

  void saw(const Events& events) override {
    for (const Event& event : events) {
      if (event.type == EventType::purchased) marks_[index_of(event.card)].bought = true;
    }
  }

  /// Nothing that is bought in the winning turn matters.
  void close_game(const State& /*state*/) override { forget_turn(); }

  void add_to(Appraisal& total) const {
    for (const Seat seat : kSeats) {
      for (std::size_t card = 0; card < marks_.size(); ++card) {
        for (std::size_t stage = 0; stage < kStageStarts.size(); ++stage)
          total.cards[seat][card][stage] += worth_[seat][card][stage];
      }
    }
  }

 private:
  struct Marks {
    bool affordable = false;
    bool bought = false;
  };

  double chance_after_ending(State state) {
    const Seat seat = state.turn;
    apply_blind(state, Move::end());
    return net::chance_of(evaluator_.score(state, seat, net::Phase::ended));
  }

  void close_turn() {
    const State& state = *last_;
    const auto stage =
        std::ranges::upper_bound(kStageStarts, int{state.turn_number}) - kStageStarts.begin() - 1;
    const double without = chance_after_ending(state);
    for (const Card card : state.cards().all()) {
      const Supply supply = state.type(card).supply;
      if ((supply != Supply::galaxy && supply != Supply::pilots) || !may_purchase(state, card))
        continue;
      State richer = state;
      richer.active().discard.push_back(card);
      const Marks marks = marks_[index_of(card)];
      worth_[state.turn][index_of(card)][stage] +=
          {.turns = 1,
           .gain = std::llround(kMillion * (chance_after_ending(richer) - without)),
           .affordable = marks.affordable ? 1 : 0,
           .bought = marks.affordable && marks.bought ? 1 : 0};
    }
    forget_turn();
  }

  void forget_turn() {
    last_.reset();
    std::ranges::fill(marks_, Marks{});
  }

  net::Evaluator evaluator_;
  std::optional<State> last_;  ///< The turn's latest table with no question open.
  std::vector<Marks> marks_;
  PerSeat<std::vector<StagedWorth>> worth_;
};

}  // namespace

double CardWorth::mean_gain() const {
  return turns == 0 ? 0 : static_cast<double>(gain) / kMillion / static_cast<double>(turns);
}

CardWorth& CardWorth::operator+=(const CardWorth& other) {
  turns += other.turns;
  gain += other.gain;
  affordable += other.affordable;
  bought += other.bought;
  return *this;
}

Appraisal appraise(const MatchPlan& plan, const BotFactory& first, const BotFactory& second,
                   const MatchProgress& progress) {
  Appraisal total;
  for (const Seat seat : kSeats) total.cards[seat].resize(plan.cards->types.size());
  const auto net = net::fitted_net({}, plan.cards);
  std::mutex mutex;
  const auto play = [&](Arena& arena, std::int64_t pair) {
    Appraiser appraiser(*plan.cards, net);
    const auto outcomes = arena.play_pair(pair, &appraiser);
    const std::lock_guard lock(mutex);
    total.match += result_of(outcomes);
    appraiser.add_to(total);
  };
  for_each_pair(plan, first, second, play, reporting(progress, total.match, mutex));
  return total;
}

}  // namespace swdb
