// The speed of the net on one core, over the outcomes that self-play really scores, in their order.
// Every figure includes building the inputs.

#include <benchmark/benchmark.h>

#include "bots/net/loading.h"
#include "bots/planner.h"
#include "cards/card_file.h"

namespace swdb {
namespace {

struct Outcome {
  State state;
  Seat seat;
  net::Phase phase;
};

const std::vector<Outcome>& outcomes() {
  static const std::vector<Outcome> all = [] {
    std::vector<Outcome> found;
    Planner planner(net::fitted_net({}, core_set()), *core_set());
    for (State state = new_game(*core_set(), {}, {.low = 1}); !state.winner;
         make_play(state, planner.choose(state))) {
      Plays plays;
      if (sensible_plays(state, plays)) continue;
      const Seat seat = *to_move(state);
      for (const Play& play : plays) {
        State next = state;
        make_play_blind(next, play);
        if (!next.winner) found.push_back({next, seat, phase_of(next, seat, seat == state.turn)});
      }
    }
    return found;
  }();
  return all;
}

template <class Scorer>
void measure(benchmark::State& timer, Scorer score) {
  const std::vector<Outcome>& all = outcomes();
  for ([[maybe_unused]] const auto round : timer) {
    for (const Outcome& outcome : all) benchmark::DoNotOptimize(score(outcome));
  }
  timer.SetItemsProcessed(timer.iterations() * std::ssize(all));
}

void scalar(benchmark::State& timer) {
  const auto net = net::fitted_net({}, core_set());
  const net::Encoder encoder(*core_set());
  net::Description description;
  measure(timer, [&](const Outcome& outcome) {
    encoder.encode(outcome.state, outcome.seat, outcome.phase, description);
    return net::score_plainly(*net, description.inputs);
  });
}

void simd_from_scratch(benchmark::State& timer) {
  const auto net = net::fitted_net({}, core_set());
  const net::Encoder encoder(*core_set());
  measure(timer, [&](const Outcome& outcome) {
    net::Description description;
    net::FirstLayer layer;
    encoder.encode(outcome.state, outcome.seat, outcome.phase, description);
    return net::score_incrementally(*net, description.inputs, layer);
  });
}

void simd_incremental(benchmark::State& timer) {
  net::Evaluator evaluator(net::fitted_net({}, core_set()), *core_set());
  measure(timer, [&](const Outcome& outcome) {
    return evaluator.score(outcome.state, outcome.seat, outcome.phase);
  });
}

BENCHMARK(scalar);
BENCHMARK(simd_from_scratch);
BENCHMARK(simd_incremental);

}  // namespace
}  // namespace swdb

BENCHMARK_MAIN();
