#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>
#include <limits>
#include <map>

#include "base/files.h"
#include "cards/catalogue.h"
#include "cli/options.h"
#include "cli/outputs.h"
#include "cli/progress.h"
#include "lab/appraisal.h"
#include "lab/number_text.h"
#include "lab/study.h"
#include "text/wording.h"

namespace swdb::cli {
namespace {

class Survey : public Command {
 public:
  void declare(Parameters& parameters) override {
    parameters.text("A", "BOT", first_).required = true;
    parameters.text("B", "BOT", second_);
    parameters.number("--games", plan_.games, 2, kMaxStudyGames);
    parameters.number("--seed", plan_.seed, 0, std::numeric_limits<std::uint64_t>::max());
    parameters.number("--threads", plan_.threads, 1, 1024);
    rules_.declare(parameters);
    parameters.text("--worth", "FILE", worth_file_);
    parameters.flag("--json", json_);
  }

  int run(const Locale& locale) override {
    check_outputs({worth_file_}, files_of_bots({first_, second_}));
    plan_.rules = rules_.rules();
    plan_.paired = !second_.empty();
    const std::vector<Matchup> matchups = all_matchups();
    Progress progress(locale);
    for (std::size_t index = 0; index < matchups.size(); ++index) {
      const auto show = [&](const MatchResult& so_far) {
        const double part = static_cast<double>(so_far.games) / static_cast<double>(plan_.games);
        progress.show((static_cast<double>(index) + part) / static_cast<double>(matchups.size()));
      };
      plan_.cards = built_in_set(matchups[index]);
      const double start = progress.seconds();
      Study study{.first = first_,
                  .second = second_.empty() ? first_ : second_,
                  .plan = plan_,
                  .balance = {}};
      study.balance.match = play(study, show);
      study.seconds = progress.seconds() - start;
      progress.wipe();
      fmt::print("{}\n", json_ ? summary_text(study) : line(locale, study.balance.match));
      std::fflush(stdout);
    }
    if (!worth_file_.empty()) write_file(worth_file_, worth_text());
    return 0;
  }

 private:
  MatchResult play(const Study& study, const MatchProgress& show) {
    const CardSet& cards = *plan_.cards;
    const BotFactory first = [&] { return make_bot(study.first, plan_.cards); };
    const BotFactory second = [&] { return make_bot(study.second, plan_.cards); };
    if (worth_file_.empty()) return play_match(plan_, first, second, show);
    const Appraisal appraisal = appraise(plan_, first, second, show);
    for (const Seat seat : kSeats) {
      auto& side = worth_[fmt::format("{} {} {}", cards.seat_id(seat),
                                      cards.seat_id(opponent(seat)), cards.matchup.neutrals)];
      for (const Card card : cards.all()) {
        const StagedWorth& stages = appraisal.cards[seat][index_of(card)];
        for (std::size_t stage = 0; stage < stages.size() && stages[0].turns > 0; ++stage)
          side[cards[card].id][stage] += stages[stage];
      }
    }
    return appraisal.match;
  }

  std::string line(const Locale& locale, const MatchResult& match) const {
    const Wording words(locale, *plan_.cards);
    const NumberText numbers(locale);
    const Estimate share = second_.empty() ? match.empire_wins.share() : match.win_rate();
    const std::string opener = words.faction_name(Faction::first);
    std::string text = locale("survey.result", {{"first", opener},
                                                {"second", words.faction_name(Faction::second)},
                                                {"neutrals", plan_.cards->matchup.neutrals},
                                                {"winner", second_.empty() ? opener : first_},
                                                {"rate", numbers.percent(share.value)},
                                                {"range", numbers.percent_range(share)}});
    if (match.unfinished() == 0) return text;
    return text + " " +
           locale("match.unfinished",
                  {{"games", numbers.whole(match.unfinished())}, {"limit", plan_.turn_limit}});
  }

  /// For each stage, a card's gain in points; then the percentage bought. Null for too few turns.
  static std::string figures(const StagedWorth& stages) {
    constexpr std::int64_t kFewestTurns = 20;
    std::vector<std::string> cells;
    const auto add = [&](double share, std::int64_t turns) {
      cells.push_back(turns < kFewestTurns ? "null" : std::to_string(std::lround(100 * share)));
    };
    for (const CardWorth& stage : stages) add(stage.mean_gain(), stage.turns);
    for (const CardWorth& stage : stages) {
      add(static_cast<double>(stage.bought) / std::max(1.0, static_cast<double>(stage.affordable)),
          stage.affordable);
    }
    return fmt::format("[{}]", fmt::join(cells, ","));
  }

  /// A line for each faction against each other, whichever starts.
  std::string worth_text() const {
    std::vector<std::string> lines;
    for (const auto& [side, cards] : worth_) {
      std::vector<std::string> entries;
      for (const auto& [id, stages] : cards)
        entries.push_back(fmt::format(R"("{}":{})", id, figures(stages)));
      lines.push_back(fmt::format(R"("{}":{{{}}})", side, fmt::join(entries, ",")));
    }
    return fmt::format("{{\"games\":{},\"stages\":[{}],\"sides\":{{\n{}\n}}}}\n", 2 * plan_.games,
                       fmt::join(kStageStarts, ","), fmt::join(lines, ",\n"));
  }

  std::string first_;
  std::string second_;
  MatchPlan plan_;
  RulesOptions rules_;
  std::string worth_file_;
  bool json_ = false;
  std::map<std::string, std::map<std::string, StagedWorth>> worth_;
};

}  // namespace

std::unique_ptr<Command> survey_command() { return std::make_unique<Survey>(); }

}  // namespace swdb::cli
