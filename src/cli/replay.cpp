#include "base/error.h"
#include "cli/options.h"
#include "terminal/replay_viewer.h"
#include "terminal/saved_games.h"

namespace swdb::cli {
namespace {

using namespace terminal;

class Replay : public Command {
 public:
  void declare(Parameters& parameters) override {
    parameters.text("FILE", "FILE", file_);
    as_.declare(parameters, "--as", "all");
    parameters.flag("--plain", plain_);
  }

  int run(const Locale& locale) override {
    if (file_.empty()) {
      const auto games = saved_games();
      if (games.empty()) throw Error(locale("replay.no_games"));
      file_ = games.front().string();
    }
    const Record record = load_record(file_);
    const Reader reader = reader_of(locale, record);
    const auto console = open_console(plain_);
    if (console->has_screen()) {
      browse_record(record, reader, *console, locale);
    } else {
      console->show(tell_record(record, reader, locale));
    }
    return 0;
  }

 private:
  /// Unless asked, an unfinished game gives away nothing that would spoil it.
  Reader reader_of(const Locale& locale, const Record& record) const {
    if (const auto seat = as_.seat(locale, *record.cards)) return {seat};
    if (as_.is_other() || record.winner()) return {std::nullopt, true};
    return {own_seat(record)};
  }

  std::string file_;
  SideOption as_;
  bool plain_ = false;
};

}  // namespace

std::unique_ptr<Command> replay_command() { return std::make_unique<Replay>(); }

}  // namespace swdb::cli
