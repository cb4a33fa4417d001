#include <fmt/format.h>

#include "base/error.h"
#include "cli/command.h"
#include "cli/progress.h"
#include "cli/review_text.h"
#include "terminal/saved_games.h"

namespace swdb::cli {
namespace {

Review review_with_progress(const Locale& locale, const Record& record) {
  Progress progress(locale);
  return *review_game(record, [&](double done) {
    progress.show(done);
    return true;
  });
}

std::string last_finished(const Locale& locale) {
  std::vector<std::string> damage;
  const auto path =
      terminal::last_game([](const Record& record) { return record.winner().has_value(); }, damage);
  for (const std::string& error : damage) fmt::print(stderr, "{}\n", error);
  if (!path) throw Error(locale("review.no_games"));
  fmt::print(stderr, "{}\n", locale("review.last_game", {{"file", terminal::shell_word(*path)}}));
  return path->string();
}

class ReviewCommand : public Command {
 public:
  void declare(Parameters& parameters) override {
    parameters.text("FILE", "FILE", file_);
    parameters.flag("--json", json_);
  }

  int run(const Locale& locale) override {
    if (file_.empty()) file_ = last_finished(locale);
    const Record record = load_record(file_);
    if (!record.winner()) throw Error(locale("review.unfinished"));
    const Review review = review_with_progress(locale, record);
    fmt::print("{}", json_ ? review_json_text(locale, record, review) + '\n'
                           : review_text(locale, record, review));
    return 0;
  }

 private:
  std::string file_;
  bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> review_command() { return std::make_unique<ReviewCommand>(); }

}  // namespace swdb::cli
