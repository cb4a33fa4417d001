#include <fmt/format.h>

#include <cmath>
#include <cstdio>
#include <limits>
#include <thread>

#include "base/files.h"
#include "bots/net/loading.h"
#include "cards/catalogue.h"
#include "cli/options.h"
#include "cli/outputs.h"
#include "cli/progress.h"
#include "lab/number_text.h"
#include "lab/training/curve.h"

namespace swdb::cli {
namespace {

using training::Course;

constexpr int kUsualWidth = 192;

class Train : public Command {
 public:
  void declare(Parameters& parameters) override {
    parameters.text("--out", "FILE", out_);
    parameters.flag("--resume", resume_);
    parameters.number("--games", recipe_.games, 32, 1'000'000'000);
    parameters.choice("--width", {"64", "128", "192", "256"}, width_);
    parameters.number("--seed", recipe_.seed, 0, std::numeric_limits<std::uint64_t>::max());
    parameters.real("--rate", recipe_.rate, 0.00001, 0.1);
    parameters.real("--lambda", recipe_.lambda, 0, 1);
    parameters.real("--exploration", recipe_.exploration, 0, 1);
    parameters.number("--threads", threads_, 1, 1024);
    parameters.text("--from", "FILE", from_);
    parameters.text("--extend", "FILE", extend_);
    cards_.declare(parameters);
    matchup_.declare(parameters);
  }

  int run(const Locale& locale) override {
    if (threads_ == 0)
      threads_ = static_cast<int>(std::max(std::thread::hardware_concurrency(), 1U));
    check_outputs({out_, checkpoint(), curve()}, {cards_.path(), from_, extend_});
    if (!extend_.empty() && !(from_ + width_).empty()) throw Error(locale("train.extend_alone"));
    Course course = resume_ ? resumed(locale) : started(locale);
    const NumberText numbers(locale);
    const std::int64_t first = course.games_done();
    const std::int64_t total = course.recipe().games;
    {
      Progress progress(locale);
      while (!course.finished()) {
        const training::Milestone& stone = course.run_stage(threads_, [&](std::int64_t games) {
          const std::int64_t rate =
              std::llround(static_cast<double>(games - first) / progress.seconds());
          progress.show(static_cast<double>(games - first) / static_cast<double>(total - first),
                        locale("train.pace", {{"rate", numbers.whole(rate)}}));
        });
        write_file(checkpoint(), course.checkpoint());
        write_results(course, locale);
        progress.wipe();
        fmt::print("{}\n", locale(stone.became_best ? "train.stage_best" : "train.stage_worse",
                                  {{"games", numbers.whole(stone.games)},
                                   {"easy", numbers.percent(stone.against_easy.rate())},
                                   {"best", numbers.percent(stone.against_best.rate())}}));
        std::fflush(stdout);
      }
    }
    write_results(course, locale);
    std::filesystem::remove(checkpoint());
    fmt::print("{}\n", locale("train.done", {{"net", out_}, {"curve", curve()}}));
    return 0;
  }

 private:
  std::string checkpoint() const { return out_ + ".checkpoint"; }
  std::string curve() const { return out_ + ".svg"; }

  /// Unless it is given cards, an extension learns every match-up but the core game. A `width`
  /// of 0 is the usual one, or that of the net to go on from.
  training::SubjectPtr subject(int width) const {
    const CardSetPtr cards = matchup_.apply_to(cards_.load());
    if (!from_.empty()) {
      const net::Net net = net::read_net(from_);
      return training::whole_net(cards, width > 0 ? width : net.width, net);
    }
    if (extend_.empty()) return training::whole_net(cards, width > 0 ? width : kUsualWidth);
    std::vector<CardSetPtr> sets{cards};
    if (!matchup_.given() && !cards_.given()) {
      sets.clear();
      for (const Matchup& matchup : all_matchups()) {
        if (matchup != Matchup{}) sets.push_back(built_in_set(matchup));
      }
    }
    return training::supplement_to(net::read_net(extend_), std::move(sets));
  }

  Course started(const Locale& locale) const {
    if (std::filesystem::exists(checkpoint())) {
      throw Error(locale("train.unfinished", {{"file", checkpoint()}}));
    }
    Course course(subject(width_.empty() ? 0 : std::stoi(width_)), recipe_);
    write_file(checkpoint(), course.checkpoint());
    return course;
  }

  Course resumed(const Locale& locale) const {
    constexpr std::size_t kMaxCheckpointBytes = std::size_t{64} << 20;
    const std::string bytes = read_file(checkpoint(), kMaxCheckpointBytes);
    try {
      return Course::resume([&](int width) { return subject(width); }, bytes);
    } catch (const Error& error) {
      throw Error(
          locale("train.bad_checkpoint", {{"file", checkpoint()}, {"cause", error.what()}}));
    }
  }

  void write_results(const Course& course, const Locale& locale) const {
    write_file(out_, net::net_bytes(course.best()));
    write_file(curve(), training::curve_svg(course, locale));
  }

  std::string out_ = "swdb.net";
  bool resume_ = false;
  training::Recipe recipe_;
  std::string width_;
  std::string from_;
  std::string extend_;
  int threads_ = 0;
  CardsOption cards_;
  MatchupOptions matchup_;
};

}  // namespace

std::unique_ptr<Command> train_command() { return std::make_unique<Train>(); }

}  // namespace swdb::cli
