#include "bots/external.h"

#include <fmt/format.h>

#include "base/error.h"
#include "base/words.h"
#include "bots/child_process.h"
#include "notation/move_text.h"
#include "notation/position.h"

namespace swdb {
namespace {

Move read_answer(const State& table, const std::string& line) {
  try {
    const json::value reply = parse_json(line);
    return parse_move(table, read_string(required(read_object(reply, "reply"), "move"), "move"));
  } catch (const Error& error) {
    throw Error(tr("answered {}: {}", quote(line), error.what()));
  }
}

class ExternalBot : public Bot {
 public:
  ExternalBot(std::string_view command, std::chrono::milliseconds patience)
      : command_(command), process_(command_), patience_(patience) {}

  Move choose(const View& view, const MoveList& legal, std::uint64_t /*seed*/) override {
    json::array texts;
    for (const Move move : legal) texts.emplace_back(move_text(view.table, move));
    const json::object request{{"view", view_json(view)}, {"legal", std::move(texts)}};
    try {
      return read_answer(view.table, process_.exchange(to_text(request), patience_));
    } catch (const Error& error) {
      throw Error(tr("the external bot {} {}", quote(command_), error.what()));
    }
  }

 private:
  std::string command_;
  ChildProcess process_;
  std::chrono::milliseconds patience_;
};

}  // namespace

std::unique_ptr<Bot> make_external_bot(std::string_view command,
                                       std::chrono::milliseconds patience) {
  if (command.find_first_not_of(" \t") == std::string_view::npos) {
    throw Error(tr(R"(an external bot needs a command, as in "exec:python3 bot.py")"));
  }
  return std::make_unique<ExternalBot>(command, patience);
}

}  // namespace swdb
