#include "base/error.h"
#include "cli/command.h"
#include "terminal/replay_viewer.h"
#include "terminal/saved_games.h"

namespace swdb::cli {
namespace {

using namespace terminal;

class Replay : public Command {
 public:
  void declare(Parameters& parameters) override {
    parameters.text("FILE", "FILE", file_);
    parameters.choice("--as", {"empire", "rebel", "all"}, as_);
    parameters.flag("--plain", plain_);
  }

  int run(const Locale& locale) override {
    if (file_.empty()) {
      const auto games = saved_games();
      if (games.empty()) throw Error(locale("replay.no_games"));
      file_ = games.front().string();
    }
    const Record record = load_record(file_);
    const auto console = open_console(plain_);
    if (console->has_screen()) {
      browse_record(record, reader_of(record), *console, locale);
    } else {
      console->show(tell_record(record, reader_of(record), locale));
    }
    return 0;
  }

 private:
  /// Unless asked, an unfinished game gives away nothing that would spoil it.
  Reader reader_of(const Record& record) const {
    if (const auto seat = named<Seat>(as_)) return {seat};
    if (as_ == "all" || record.winner()) return {std::nullopt, true};
    return {own_seat(record)};
  }

  std::string file_;
  std::string as_;
  bool plain_ = false;
};

}  // namespace

std::unique_ptr<Command> replay_command() { return std::make_unique<Replay>(); }

}  // namespace swdb::cli
