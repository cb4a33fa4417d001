// Is the review honest? Each benchmark runs once, and its counters are the answer.

#include "study/review.h"

#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <cmath>
#include <ctime>
#include <map>

#include "cards/catalogue.h"
#include "notation/position.h"
#include "planted_blunders.h"
#include "tight_wins.h"

namespace swdb {
namespace {

/// A game counts as open while both sides have at least this chance.
constexpr double kOpen = 0.2;
/// Calibration looks at one position in so many, since neighbours are much alike.
constexpr std::size_t kStride = 64;

/// Whole games, with the seats swapped from one to the next. Luck must average nothing even where
/// one side plays far worse.
void whole_games(benchmark::State& run, const char* level, const char* other) {
  const std::array bots{make_bot(level, core_set()), make_bot(other, core_set())};
  std::vector<Record> records;
  while (std::ssize(records) < run.max_iterations) {
    Game game(GameSetup{.cards = core_set(), .seed = {.low = records.size()}, .bot_seed = 0});
    while (!game.winner())
      game.play_bot(*bots[game.to_move() == kSeats[records.size() % 2] ? 0 : 1]);
    records.push_back(game.record());
  }
  std::map<std::string, double> sums;
  double decisions = 0;
  double slowest = 0;
  for (std::size_t number = 0; run.KeepRunning(); ++number) {
    const Seat seat = kSeats[number % 2];
    const std::clock_t start = std::clock();
    const Review review = *review_game(records[number]);
    slowest = std::max(slowest, static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
    const Account account = account_of(review, seat);
    sums["marks"] += static_cast<double>(std::ranges::count(review.mistakes, seat, &Finding::seat));
    sums["error_points"] += 100 * review.error[seat];
    sums["luck_points"] += 100 * account.luck;
    sums["luck_points_size"] += 100 * std::abs(account.luck);
    sums["rest_points_size"] += 100 * std::abs(account.rest);
    // Only where the bot itself has a choice to think about, and an attack counts once.
    bool attacking = false;
    for (const Moment& moment : replay(records[number])) {
      if (!moment.next) continue;
      Plays plays;
      sensible_plays(moment.state, plays);
      decisions += to_move(moment.state) == seat && !attacking && plays.size() > 1;
      attacking = moment.next->verb == Verb::commit;
    }
  }
  for (const auto& [name, sum] : sums)
    run.counters[name] = sum / static_cast<double>(records.size());
  run.counters["decisions"] = decisions;
  run.counters["marked_percent"] = 100 * sums["marks"] / decisions;
  run.counters["slowest_seconds"] = slowest;
}
BENCHMARK_CAPTURE(whole_games, master, "master", "master")
    ->Iterations(20)
    ->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(whole_games, normal, "normal", "hard")->Iterations(80)->Unit(benchmark::kSecond);

/// Wins by force that random play has found, in each box: does the analysis put a win first, does
/// the review mark it when it is passed up, and do the bots take it?
void forced_wins(benchmark::State& run) {
  const std::array sets{core_set(), built_in_set({{{"separatist", "republic"}}, "clone-wars"}),
                        built_in_set({{{"empire", "mandalorian"}}, "core"})};
  for (std::uint64_t seed = 0; run.KeepRunning(); ++seed) {
    const CardSetPtr& cards = sets[seed % sets.size()];
    const auto bot = make_bot("hard", cards);
    Analyst analyst(cards);
    for (const TightWin& tight : tight_wins(*cards, *bot, seed)) {
      const Seat seat = tight.table.turn;
      const TurnLine line = analyst.analyse(view_of(tight.table, seat)).lines.front();
      run.counters["positions"] += 1;
      run.counters["ships"] += tight.has_ships_in_the_way();
      run.counters["abilities"] += tight.uses_ability();
      run.counters["attacks"] += tight.attacks() > 1;
      run.counters["first"] += line.forced;
      run.counters["whole"] += line.wins;
      if (!line.forced) fmt::print(stderr, "Missed: {}\n", to_text(position_json(tight.table)));

      for (const std::string level : {"hard", "master"}) {
        const auto mover = make_bot(level, cards);
        Game played(GameSetup{.cards = cards}, tight.table);
        while (!played.winner() && played.state().turn == seat)
          played.play_bot(played.to_move() == seat ? *mover : *bot);
        run.counters[level + "_wins"] += played.winner() == seat;
      }

      // A review takes long enough for a sample to do.
      if (tight.table.turn_number % 8 != 0 || !tight.table.pending.empty()) continue;
      Game passed(GameSetup{.cards = cards}, tight.table);
      passed.play(Move::end());
      passed.resign(seat);
      const std::vector<Finding> mistakes = review_game(passed.record())->mistakes;
      run.counters["passed_up"] += 1;
      run.counters["marked"] += !mistakes.empty() && mistakes[0].kind == Finding::Kind::missed_win;
    }
  }
}
BENCHMARK(forced_wins)->Iterations(60)->Unit(benchmark::kSecond);

/// The time for a hint, at every tenth move.
void analysis(benchmark::State& run) {
  const std::vector<Moment> moments =
      replay(play_planted(*make_bot("hard", core_set()), 0, Blunder::none).record);
  Analyst analyst(core_set());
  for (std::size_t frame = 0; run.KeepRunning(); frame = (frame + 10) % (moments.size() - 1)) {
    const State& state = moments[frame].state;
    benchmark::DoNotOptimize(analyst.analyse(view_of(state, to_move(state))));
  }
}
BENCHMARK(analysis)->Iterations(30)->Unit(benchmark::kMillisecond);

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

Record resigned_at(const State& state) {
  Game game(GameSetup{.cards = core_set()}, state);
  game.resign(Seat::first);
  return game.record();
}

/// For each tenth of the scale: the mean rating of the positions in it, and how many were won.
void calibration(benchmark::State& run, Preset preset) {
  struct Bin {
    double positions = 0;
    double rated = 0;
    double won = 0;
  };
  std::array<Bin, 11> bins{};
  const auto bot = make_bot("hard", core_set());
  std::uint64_t seed = 1'000'000;
  while (run.KeepRunning()) {
    const Record record = play_planted(*bot, ++seed, Blunder::none, rules_of(preset)).record;
    const std::vector<Moment> moments = replay(record);
    for (std::size_t frame = seed % kStride; frame + 1 < moments.size(); frame += kStride) {
      const double chance = review_game(resigned_at(moments[frame].state))->chances.front();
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
BENCHMARK_CAPTURE(calibration, house, Preset::house)->Iterations(400);

}  // namespace
}  // namespace swdb

BENCHMARK_MAIN();
