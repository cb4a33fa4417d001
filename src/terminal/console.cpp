#include "terminal/console.h"

#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>

namespace swdb::terminal {
namespace {

constexpr Size kUsualSize{80, 24};
constexpr Size kSmallestRoom{40, 8};
constexpr int kWidestScreen = 140;
constexpr std::size_t kLongestLine = 500;

// The alternate screen keeps hands out of the scrollback, and gives the shell its lines back.
constexpr std::string_view kEnterScreen = "\x1b[?1049h";
constexpr std::string_view kLeaveScreen = "\x1b[?1049l";
constexpr std::string_view kClearScreen = "\x1b[H\x1b[J";

constexpr std::array kClosingSignals{SIGINT, SIGTERM, SIGHUP};
constexpr std::array kRedrawingSignals{SIGWINCH, SIGCONT};

volatile std::sig_atomic_t interrupted = 0;

/// Without SA_RESTART, so that a waiting read returns.
void handle(int signal, void (*handler)(int), int flags = 0) {
  struct sigaction action{};
  action.sa_handler = handler;
  action.sa_flags = flags;
  sigaction(signal, &action, nullptr);
}

Size terminal_size() {
  winsize window{};
  if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) != 0 || window.ws_col == 0) return kUsualSize;
  return {window.ws_col, window.ws_row};
}

class StandardConsole final : public Console {
 public:
  explicit StandardConsole(Abilities abilities) : Console(abilities) {
    // A second Ctrl-C is not caught, in case a bot never answers.
    for (const int signal : kClosingSignals) {
      handle(signal, [](int) { interrupted = 1; }, static_cast<int>(SA_RESETHAND));
    }
    if (is_interactive() && isatty(STDOUT_FILENO) != 0) editor_.emplace();
    if (!has_screen()) return;
    for (const int signal : kRedrawingSignals) handle(signal, [](int) {});
    write(kEnterScreen);
  }
  StandardConsole(const StandardConsole&) = delete;
  StandardConsole& operator=(const StandardConsole&) = delete;
  ~StandardConsole() override {
    if (has_screen()) write(kLeaveScreen);
    for (const int signal : kClosingSignals) handle(signal, SIG_DFL);
  }

  bool is_closed() const override {
    return ended_ || interrupted != 0 || (editor_ && editor_->has_ended());
  }

 private:
  Size size() const override { return terminal_size(); }

  void write(std::string_view text) override {
    std::fflush(stdout);
    while (!text.empty()) {
      const ssize_t written = ::write(STDOUT_FILENO, text.data(), text.size());
      if (written < 0 && errno != EINTR) {
        ended_ = true;
        return;
      }
      text.remove_prefix(std::max<ssize_t>(written, 0));
    }
  }

  std::optional<std::string> read_line(std::string_view prompt,
                                       const Completer& completer) override {
    if (editor_ && !is_closed()) {
      const auto line = editor_->read(prompt, completer);
      return line ? std::optional(line->substr(0, kLongestLine)) : std::nullopt;
    }
    write(prompt);
    std::string line;
    while (!is_closed()) {
      char byte = 0;
      const ssize_t count = ::read(STDIN_FILENO, &byte, 1);
      if (count < 0 && errno == EINTR) return std::nullopt;
      if (count <= 0 && line.empty()) {
        ended_ = true;
      } else if (count <= 0 || byte == '\n') {
        return line;
      } else if (line.size() < kLongestLine) {
        line += byte;
      }
    }
    return std::nullopt;
  }

  void forget_typed() override {
    if (editor_) editor_->forget();
  }

  std::optional<LineEditor> editor_;
  bool ended_ = false;
};

}  // namespace

Size Console::room() const {
  if (!has_screen()) return {kUnlimitedWidth, kUnlimitedWidth};
  const Size whole = size();
  return {std::clamp(whole.columns, kSmallestRoom.columns, kWidestScreen),
          std::max(whole.rows - 1, kSmallestRoom.rows)};
}

void Console::show(const Lines& lines) {
  write(std::string(has_screen() ? kClearScreen : "") + join_lines(lines));
}

std::optional<std::string> Console::ask(const Drawing& draw, std::string_view prompt,
                                        const Completer& completer) {
  while (!is_closed()) {
    show(draw(room()));
    std::optional<std::string> line = read_line(prompt, completer);
    // Only a terminal echoes the line's end.
    if (!has_screen() && !(line && is_interactive())) write("\n");
    if (line) return line;
  }
  return std::nullopt;
}

void Console::page(const Lines& lines, std::string_view more, std::string_view last) {
  if (!has_screen()) return show(lines);
  for (auto first = lines.begin(); first != lines.end();) {
    const auto end = first + std::min<std::ptrdiff_t>(room().rows - 1, lines.end() - first);
    Lines shown(first, end);
    shown.emplace_back();
    const auto typed = ask([&](Size) { return shown; }, end == lines.end() ? last : more);
    if (!typed || !typed->empty()) return;
    first = end;
  }
}

void Console::conceal() {
  forget_typed();
  if (!has_screen() && is_interactive()) write(std::string(size().rows, '\n'));
}

bool wants_colour() {
  const char* no_colour = std::getenv("NO_COLOR");
  const char* terminal = std::getenv("TERM");
  return isatty(STDOUT_FILENO) != 0 && (no_colour == nullptr || *no_colour == '\0') &&
         terminal != nullptr && std::string_view(terminal) != "dumb";
}

int output_width() {
  constexpr int kWidestPage = 100;
  return std::clamp(terminal_size().columns, kSmallestRoom.columns, kWidestPage);
}

std::unique_ptr<Console> open_console(bool plain) {
  const bool interactive = isatty(STDIN_FILENO) != 0;
  return std::make_unique<StandardConsole>(Console::Abilities{
      .screen = !plain && interactive && wants_colour(), .interactive = interactive});
}

}  // namespace swdb::terminal
