// Is the review honest? Each benchmark runs once, and its counters are the answer.

#include "study/review.h"

#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <cmath>

#include "planted_blunders.h"

namespace swdb {
namespace {

/// A game counts as open while both sides have at least this chance.
constexpr double kOpen = 0.2;
/// Calibration looks at one position in so many, since neighbours are much alike.
constexpr std::size_t kStride = 64;

void unspoiled_games(benchmark::State& run, const char* level) {
  const auto bot = make_bot(level, core_set());
  std::vector<Record> records;
  while (std::ssize(records) < run.max_iterations) {
    records.push_back(play_planted(*bot, records.size(), Blunder::none).record);
  }
  double marks = 0;
  double error = 0;
  double luck = 0;
  double luck_squared = 0;
  auto record = records.begin();
  while (run.KeepRunning()) {
    const Review review = *review_game(*record++);
    marks += static_cast<double>(review.mistakes.size());
    for (const Seat seat : kSeats) {
      error += review.error[seat];
      luck += review.luck[seat];
      luck_squared += review.luck[seat] * review.luck[seat];
    }
  }
  const auto players = static_cast<double>(2 * records.size());
  run.counters = {{"marks_per_player", marks / players},
                  {"error_points", 100 * error / players},
                  {"luck_points_mean", 100 * luck / players},
                  {"luck_points_spread", 100 * std::sqrt(luck_squared / players)}};
}
BENCHMARK_CAPTURE(unspoiled_games, hard, "hard")->Iterations(10)->Unit(benchmark::kSecond);

void planted_blunders(benchmark::State& run) {
  const auto blunder = static_cast<Blunder>(run.range(0));
  const auto bot = make_bot("hard", core_set());
  run.SetLabel(std::string(name_of(blunder)));
  std::uint64_t seed = 1000;
  while (run.KeepRunning()) {
    PlantedGame game = play_planted(*bot, ++seed, blunder);
    while (!game.frame) game = play_planted(*bot, ++seed, blunder);
    const Review review = *review_game(excerpt(game.record, *game.frame));
    const bool found = !review.mistakes.empty();
    const bool open = std::abs(review.chances.front() - 0.5) <= 0.5 - kOpen;
    run.counters["found"] += found;
    run.counters["open"] += open;
    run.counters["open_found"] += open && found;
  }
}
BENCHMARK(planted_blunders)->DenseRange(1, 4)->Iterations(50)->Unit(benchmark::kSecond);

/// For each tenth of the scale: the mean rating of the positions in it, and how many were won.
void calibration(benchmark::State& run, Preset preset) {
  struct Bin {
    double positions = 0;
    double rated = 0;
    double won = 0;
  };
  std::array<Bin, 11> bins{};
  const auto bot = make_bot("hard", core_set());
  Analyst analyst(core_set());
  std::uint64_t seed = 1'000'000;
  while (run.KeepRunning()) {
    const Record record = play_planted(*bot, ++seed, Blunder::none, rules_of(preset)).record;
    const std::vector<Moment> moments = replay(record);
    for (std::size_t frame = seed % kStride; frame + 1 < moments.size(); frame += kStride) {
      const double chance = empire_chance(analyst, moments[frame].state);
      const Seat leader = chance >= 0.5 ? Seat::empire : Seat::rebel;
      const double lead = std::max(chance, 1 - chance);
      Bin& bin = bins[std::lround(10 * lead)];
      bin.positions += 1;
      bin.rated += lead;
      bin.won += record.winner() == leader;
    }
  }
  std::string label;
  for (const Bin& bin : bins) {
    if (bin.positions == 0) continue;
    label +=
        fmt::format("\n  rated {:.1f}%, won {:.1f}% of {} positions",
                    100 * bin.rated / bin.positions, 100 * bin.won / bin.positions, bin.positions);
  }
  run.SetLabel(label);
}
BENCHMARK_CAPTURE(calibration, house, Preset::house)->Iterations(2000);

}  // namespace
}  // namespace swdb

BENCHMARK_MAIN();
