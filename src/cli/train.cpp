#include <fmt/format.h>

#include <cmath>
#include <cstdio>
#include <limits>
#include <thread>

#include "base/files.h"
#include "cli/options.h"
#include "cli/outputs.h"
#include "cli/progress.h"
#include "lab/number_text.h"
#include "lab/training/curve.h"

namespace swdb::cli {
namespace {

using training::Course;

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
    cards_.declare(parameters);
  }

  int run(const Locale& locale) override {
    recipe_.width = std::stoi(width_);
    if (threads_ == 0)
      threads_ = static_cast<int>(std::max(std::thread::hardware_concurrency(), 1U));
    check_outputs({out_, checkpoint(), curve()}, {cards_.path()});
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

  Course started(const Locale& locale) const {
    if (std::filesystem::exists(checkpoint())) {
      throw Error(locale("train.unfinished", {{"file", checkpoint()}}));
    }
    Course course(cards_.load(), recipe_);
    write_file(checkpoint(), course.checkpoint());
    return course;
  }

  Course resumed(const Locale& locale) const {
    constexpr std::size_t kMaxCheckpointBytes = std::size_t{64} << 20;
    const CardSetPtr cards = cards_.load();
    const std::string bytes = read_file(checkpoint(), kMaxCheckpointBytes);
    try {
      return Course::resume(cards, bytes);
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
  std::string width_ = std::to_string(recipe_.width);
  int threads_ = 0;
  CardsOption cards_;
};

}  // namespace

std::unique_ptr<Command> train_command() { return std::make_unique<Train>(); }

}  // namespace swdb::cli
