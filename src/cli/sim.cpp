#include <fmt/format.h>

#include <charconv>
#include <limits>

#include "base/error.h"
#include "base/words.h"
#include "bots/external.h"
#include "cli/options.h"
#include "cli/outputs.h"
#include "cli/progress.h"
#include "cli/study_output.h"
#include "game/game.h"
#include "lab/number_text.h"
#include "text/card_text.h"

namespace swdb::cli {
namespace {

constexpr int kMaxThreads = 1024;

/// "I/N". Shards count from 1, and 0 is another name for the last, so counting from 0 works too.
std::optional<Shard> parse_shard(const std::string& text) {
  const char* const end = text.data() + text.size();
  int number = -1;
  int count = 0;
  const char* const slash = std::from_chars(text.data(), end, number).ptr;
  if (slash == end || *slash != '/' || std::from_chars(slash + 1, end, count).ptr != end) return {};
  if (count < 1 || count > kMaxShards || number < 0 || number > count) return {};
  return Shard{.index = (number + count - 1) % count, .count = count};
}

/// "LOW,HIGH", in whole percent or with a decimal point.
std::optional<Hypotheses> parse_hypotheses(const std::string& text) {
  const char* const end = text.data() + text.size();
  double low = 0;
  double high = 0;
  const char* const comma = std::from_chars(text.data(), end, low).ptr;
  if (comma == end || *comma != ',' || std::from_chars(comma + 1, end, high).ptr != end) return {};
  if (low > 0 && low < high && high < 100) return Hypotheses{low / 100, high / 100};
  return {};
}

class Sim : public Command {
 public:
  void declare(Parameters& parameters) override {
    MatchPlan& plan = study_.plan;
    parameters.text("A", "BOT", study_.first).required = true;
    parameters.text("B", "BOT", study_.second).required = true;
    parameters.number("--games", plan.games, 1, kMaxStudyGames);
    parameters.number("--seed", plan.seed, 0, std::numeric_limits<std::uint64_t>::max());
    parameters.number("--threads", plan.threads, 1, kMaxThreads);
    parameters.number("--max-turns", plan.turn_limit, 1, kMaxTurnLimit);
    parameters.flag("--unpaired", unpaired_);
    parameters.real("--bot-timeout", patience_, 0.01, 86400);
    rules_.declare(parameters);
    cards_.declare(parameters);
    matchup_.declare(parameters);
    output_.declare(parameters);
    parameters.flag("--no-experiment", no_experiment_);
    parameters.text("--shard", "I/N", shard_);
    parameters.text("--sprt", "LOW,HIGH", sprt_);
    parameters.text("--records", "DIR", records_);
  }

  int run(const Locale& locale) override {
    MatchPlan& plan = study_.plan;
    if (!shard_.empty()) {
      const std::optional<Shard> shard = parse_shard(shard_);
      if (!shard) {
        throw Error(locale("match.bad_shard", {{"value", quote(shard_)}, {"most", kMaxShards}}));
      }
      plan.shard = *shard;
    }
    if (!sprt_.empty()) {
      const std::optional<Hypotheses> hypotheses = parse_hypotheses(sprt_);
      if (!hypotheses) throw Error(locale("match.bad_sprt", {{"value", quote(sprt_)}}));
      if (output_.wants_files() || !shard_.empty()) throw Error(locale("match.sprt_alone"));
      study_.test = SequentialTest{*hypotheses};
    }
    if (!records_.empty()) plan.keep = [&](const PlayedGame& game) { keep_record(locale, game); };
    plan.cards = matchup_.apply_to(cards_.load());
    plan.rules = rules_.rules();
    plan.paired = !unpaired_;
    study_.experiment = !no_experiment_;
    output_.check_files(inputs());
    tell_of_other_cards(locale);

    play(locale);
    if (shard_.empty()) {
      output_.print(locale, study_);
    } else {
      fmt::print("{}\n", shard_text(study_));
    }
    output_.write_files(locale, study_);
    return 0;
  }

 private:
  std::vector<std::string> inputs() const {
    std::vector<std::string> files = files_of_bots({study_.first, study_.second});
    files.push_back(cards_.path());
    return files;
  }

  void keep_record(const Locale& locale, const PlayedGame& played) const {
    const auto path =
        std::filesystem::path(records_) / fmt::format("game-{:06}.json", played.number + 1);
    if (std::filesystem::exists(path))
      throw Error(locale("match.record_exists", {{"file", path.string()}}));
    GameSetup setup{
        .cards = study_.plan.cards, .rules = study_.plan.rules, .seed = played.seed, .bot_seed = 0};
    setup.players[played.first_bot].bot = study_.first;
    setup.players[opponent(played.first_bot)].bot = study_.second;
    Game game(setup);
    for (const Move move : played.moves) game.play(move);
    save_record(path, game.record());
  }

  BotFactory factory(const std::string& name) const {
    return [&] {
      if (!name.starts_with(kExternalPrefix)) return make_bot(name, study_.plan.cards);
      return make_external_bot(name.substr(kExternalPrefix.size()),
                               std::chrono::milliseconds(static_cast<int>(1000 * patience_)));
    };
  }

  void tell_of_other_cards(const Locale& locale) const {
    const Wording words(locale, *study_.plan.cards);
    for (const std::string& name : {study_.first, study_.second}) {
      const NetNotice notice = net_notice(name, study_.plan.cards);
      if (notice.empty()) continue;
      fmt::print(stderr, "{}\n",
                 words.flatten(net_notice_text(words, notice.changed, notice.unknown)));
      return;
    }
  }

  void play(const Locale& locale) {
    const MatchPlan& plan = study_.plan;
    const NumberText numbers(locale);
    Progress progress(locale);
    const auto show = [&](const MatchResult& so_far) {
      const auto games = static_cast<double>(std::max<std::int64_t>(plan.games_in_shard(), 1));
      progress.show(static_cast<double>(so_far.games) / games,
                    locale("match.score", {{"wins", numbers.whole(so_far.wins())},
                                           {"losses", numbers.whole(so_far.losses())}}));
    };
    const BotFactory first = factory(study_.first);
    const BotFactory second = factory(study_.second);
    if (study_.test) {
      study_.test = play_until_clear(plan, first, second, study_.test->hypotheses, show);
      study_.balance.match = study_.test->match;
    } else if (output_.wants_files() || !shard_.empty()) {
      study_.balance = study_balance(plan, first, second, study_.experiment, show);
    } else {
      study_.balance.match = play_match(plan, first, second, show);
    }
    study_.seconds = progress.seconds();
  }

  Study study_;
  RulesOptions rules_;
  CardsOption cards_;
  MatchupOptions matchup_;
  StudyOutput output_;
  std::string shard_;
  std::string sprt_;
  std::string records_;
  double patience_ = kExternalPatience.count();
  bool unpaired_ = false;
  bool no_experiment_ = false;
};

}  // namespace

std::unique_ptr<Command> sim_command() { return std::make_unique<Sim>(); }

}  // namespace swdb::cli
