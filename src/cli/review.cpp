#include <fmt/format.h>

#include "base/error.h"
#include "cli/command.h"
#include "cli/progress.h"
#include "cli/review_text.h"

namespace swdb::cli {
namespace {

Review review_with_progress(const Locale& locale, const Record& record) {
  Progress progress(locale);
  return *review_game(record, [&](double done) {
    progress.show(done);
    return true;
  });
}

class ReviewCommand : public Command {
 public:
  void declare(Parameters& parameters) override {
    parameters.text("FILE", "FILE", file_).required = true;
    parameters.flag("--json", json_);
  }

  int run(const Locale& locale) override {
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
