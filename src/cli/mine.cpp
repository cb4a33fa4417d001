#include <fmt/format.h>

#include <limits>

#include "base/random.h"
#include "cards/catalogue.h"
#include "cli/options.h"
#include "cli/progress.h"
#include "lab/puzzles/mining.h"
#include "lab/study.h"

namespace swdb::cli {
namespace {

class Mine : public Command {
 public:
  void declare(Parameters& parameters) override {
    parameters.text("--bot", "NAME", bot_);
    parameters.number("--games", plan_.games, 1, kMaxStudyGames);
    parameters.number("--each", each_, 1, 1000);
    parameters.number("--seed", plan_.seed, 0, std::numeric_limits<std::uint64_t>::max());
    parameters.number("--threads", plan_.threads, 1, 1024);
    rules_.declare(parameters);
  }

  int run(const Locale& locale) override {
    const std::vector<Matchup> matchups = all_matchups();
    std::vector<MinedPuzzle> found;
    Progress progress(locale);
    for (std::size_t index = 0; index < matchups.size(); ++index) {
      progress.show(static_cast<double>(index) / static_cast<double>(matchups.size()));
      MatchPlan plan = plan_;
      plan.cards = built_in_set(matchups[index]);
      plan.rules = rules_.rules();
      plan.seed = derive_seed(plan_.seed, index);
      std::ranges::move(mine_puzzles(plan, [&] { return make_bot(bot_, plan.cards); }),
                        std::back_inserter(found));
    }
    progress.wipe();
    const std::vector<MinedPuzzle> chosen = select_puzzles(found, each_);
    for (const MinedPuzzle& puzzle : chosen) fmt::print("{}", puzzle_line(puzzle));
    fmt::print(stderr, "{}\n",
               locale("mine.result", {{"games", plan_.games * std::ssize(matchups)},
                                      {"found", found.size()},
                                      {"chosen", chosen.size()}}));
    return 0;
  }

 private:
  std::string bot_ = "normal";
  MatchPlan plan_{.games = 150};
  int each_ = 7;
  RulesOptions rules_;
};

}  // namespace

std::unique_ptr<Command> mine_command() { return std::make_unique<Mine>(); }

}  // namespace swdb::cli
