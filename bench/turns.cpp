// How long `master` keeps a player waiting: the time of each whole turn, on one core.

#include <benchmark/benchmark.h>

#include <algorithm>
#include <chrono>

#include "bots/bot.h"
#include "cards/card_file.h"
#include "game/game.h"

namespace swdb {
namespace {

void master_turns(benchmark::State& run) {
  using Clock = std::chrono::steady_clock;
  const auto bot = make_bot("master", core_set());
  std::vector<double> turns;
  for (std::uint64_t seed = 0; run.KeepRunning(); ++seed) {
    const Rules rules = rules_of(seed % 2 == 0 ? Preset::house : Preset::official);
    Game game(GameSetup{.cards = core_set(), .rules = rules, .seed = {seed}, .bot_seed = seed});
    while (!game.winner()) {
      const auto start = Clock::now();
      const Seat seat = game.state().turn;
      while (!game.winner() && game.state().turn == seat) game.play_bot(*bot);
      turns.push_back(std::chrono::duration<double, std::milli>(Clock::now() - start).count());
    }
  }
  std::ranges::sort(turns);
  run.counters = {{"turns", static_cast<double>(turns.size())},
                  {"median_ms", turns[turns.size() / 2]},
                  {"slowest_ms", turns.back()}};
}
BENCHMARK(master_turns)->Iterations(40)->Unit(benchmark::kSecond);

}  // namespace
}  // namespace swdb

BENCHMARK_MAIN();
