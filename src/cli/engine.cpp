#include <fmt/format.h>

#include <cstdio>

#include "cli/options.h"
#include "game/engine_session.h"

namespace swdb::cli {
namespace {

/// The next line of standard input. Of one too long to be a request, it keeps just enough to tell.
std::optional<std::string> read_line() {
  std::string line;
  int letter = 0;
  while ((letter = getchar_unlocked()) != EOF && letter != '\n') {
    if (line.size() <= EngineSession::kMaxRequestBytes) line += static_cast<char>(letter);
  }
  if (letter == EOF && line.empty()) return std::nullopt;
  return line;
}

class Engine : public Command {
 public:
  void declare(Parameters& parameters) override { cards_.declare(parameters); }

  int run(const Locale& /*locale*/) override {
    EngineSession session(cards_.load());
    while (const std::optional<std::string> line = read_line()) {
      fmt::print("{}\n", session.reply(*line));
      if (std::fflush(stdout) != 0) return 1;
    }
    return 0;
  }

 private:
  CardsOption cards_;
};

}  // namespace

std::unique_ptr<Command> engine_command() { return std::make_unique<Engine>(); }

}  // namespace swdb::cli
