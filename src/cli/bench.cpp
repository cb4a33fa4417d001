#include <fmt/format.h>

#include <cmath>
#include <limits>

#include "cli/options.h"
#include "lab/number_text.h"
#include "lab/speed.h"

namespace swdb::cli {
namespace {

class Bench : public Command {
 public:
  void declare(Parameters& parameters) override {
    parameters.number("--games", games_, 1, 100'000'000);
    parameters.number("--seed", seed_, 0, std::numeric_limits<std::uint64_t>::max());
    rules_.declare(parameters);
    cards_.declare(parameters);
    matchup_.declare(parameters);
    parameters.flag("--json", json_);
  }

  int run(const Locale& locale) override {
    const Speed speed =
        measure_speed(*matchup_.apply_to(cards_.load()), rules_.rules(), games_, seed_);
    const std::int64_t rate = std::llround(speed.moves_per_second());
    if (json_) {
      fmt::print("{{\"moves_per_second\":{},\"games\":{},\"moves\":{},\"seconds\":{:.6f}}}\n", rate,
                 speed.games, speed.moves, speed.seconds);
      return 0;
    }
    const NumberText numbers(locale);
    fmt::print("{}\n", locale("bench.result", {{"rate", numbers.whole(rate)},
                                               {"moves", numbers.whole(speed.moves)},
                                               {"games", numbers.whole(speed.games)},
                                               {"seconds", numbers.decimal(speed.seconds, 2)}}));
    return 0;
  }

 private:
  std::int64_t games_ = 10'000;
  std::uint64_t seed_ = 1;
  RulesOptions rules_;
  CardsOption cards_;
  MatchupOptions matchup_;
  bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> bench_command() { return std::make_unique<Bench>(); }

}  // namespace swdb::cli
