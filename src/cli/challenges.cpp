#include <fmt/format.h>

#include "base/error.h"
#include "base/random.h"
#include "challenge/bot_try.h"
#include "challenge/catalogue.h"
#include "challenge/puzzles/outcome.h"
#include "challenge/telling.h"
#include "cli/challenge_option.h"
#include "cli/command.h"
#include "cli/progress.h"
#include "lab/number_text.h"
#include "notation/position.h"
#include "server/packed_link.h"
#include "terminal/challenge_pages.h"
#include "terminal/challenge_progress.h"
#include "terminal/console.h"

namespace swdb::cli {
namespace {

using namespace terminal;

class Challenges : public Command {
 public:
  void declare(Parameters& parameters) override {
    constexpr int kMaxTries = 1'000'000;
    parameters.texts("CHALLENGE", "FILE", names_);
    parameters.flag("--json", json_);
    parameters.text("--link", "PAGE", page_);
    parameters.texts("--bot", "NAME", bots_);
    parameters.number("--games", games_, 1, kMaxTries);
  }

  int run(const Locale& locale) override {
    if (!page_.empty() && (names_.empty() || json_ || !bots_.empty())) {
      throw Error(locale("challenges.link_alone"));
    }
    if (names_.empty() && !json_ && bots_.empty()) {
      fmt::print("{}", join_lines(challenges_page(locale, output_width())));
      return 0;
    }
    json::array entries;
    for (const Challenge& challenge : chosen(locale)) {
      if (json_) {
        entries.push_back(entry_json(locale, challenge));
      } else {
        fmt::print("{}", join_lines(entry_lines(locale, challenge)));
      }
    }
    if (json_) fmt::print("{}\n", to_text(json::object{{"challenges", std::move(entries)}}));
    return 0;
  }

 private:
  /// Those named, or else the campaign for the bots to try, or else all.
  std::vector<Challenge> chosen(const Locale& locale) const {
    std::vector<Challenge> found;
    found.reserve(names_.size());
    for (const std::string& name : names_) found.push_back(challenge_named(locale, name));
    for (const auto kind : {ChallengeKind::daily, ChallengeKind::mission, ChallengeKind::puzzle}) {
      if (!names_.empty() || (!bots_.empty() && kind != ChallengeKind::mission)) continue;
      std::ranges::move(listed_challenges(kind, local_today()), std::back_inserter(found));
    }
    return found;
  }

  /// A challenge with a seed goes the same way each time, so one try tells all.
  Tally tries_of(const Locale& locale, const Challenge& challenge, const std::string& bot) const {
    Progress progress(locale);
    Tally tally;
    for (int game = 0; game < (challenge.seed ? 1 : games_); ++game) {
      BotTry attempt(challenge, bot, {.low = derive_seed(1, game)});
      tally.add(is_accomplished(attempt.finish()) ? 1 : 0, 1);
      progress.show(static_cast<double>(game) / games_, challenge.brief.id);
    }
    return tally;
  }

  json::object entry_json(const Locale& locale, const Challenge& challenge) const {
    json::object entry = challenge_json(locale, challenge);
    if (challenge.brief.kind == ChallengeKind::puzzle) {
      const State start = begin_challenge(challenge, {}).state();
      const std::vector<std::string> solution = solution_of(start);
      entry["position"] = position_json(start);
      entry["solution"] = json::array(solution.begin(), solution.end());
    }
    json::object tries;
    for (const std::string& bot : bots_) {
      const Tally tally = tries_of(locale, challenge, bot);
      tries[bot] = json::object{{"games", tally.tries}, {"passed", tally.hits}};
    }
    if (!tries.empty()) entry["bots"] = std::move(tries);
    return entry;
  }

  Lines entry_lines(const Locale& locale, const Challenge& challenge) const {
    const Brief& brief = challenge.brief;
    if (!page_.empty()) {
      if (brief.source.empty()) throw Error(locale("challenges.link_alone"));
      return {server::packed_link(page_, kChallengeMark, brief.source)};
    }
    if (bots_.empty()) {
      return wrap(briefing(locale, brief) + "\n" + terms_text(locale, challenge), output_width());
    }
    const NumberText numbers(locale);
    Lines lines{fmt::format("{} ({})", translated(locale, brief.title), brief.id)};
    for (const std::string& bot : bots_) {
      const Tally tally = tries_of(locale, challenge, bot);
      lines.push_back(locale(challenge.seed ? "challenges.one_try" : "challenges.tries",
                             {{"bot", bot},
                              {"passed", numbers.whole(tally.hits)},
                              {"games", numbers.whole(tally.tries)},
                              {"share", numbers.percent(tally.rate())},
                              {"range", numbers.percent_range(tally.share())}}));
    }
    return lines;
  }

  std::vector<std::string> names_;
  bool json_ = false;
  std::string page_;
  std::vector<std::string> bots_;
  int games_ = 200;
};

}  // namespace

std::unique_ptr<Command> challenges_command() { return std::make_unique<Challenges>(); }

}  // namespace swdb::cli
