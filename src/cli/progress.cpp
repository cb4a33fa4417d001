#include "cli/progress.h"

#include <fmt/format.h>
#include <unistd.h>

#include <cmath>

#include "lab/number_text.h"
#include "terminal/layout.h"

namespace swdb::cli {
namespace {

using namespace terminal;

constexpr int kBarWidth = 20;
constexpr int kLineWidth = 79;
constexpr double kSecondsBetweenBars = 0.1;
constexpr double kSecondsBetweenLines = 10;

}  // namespace

Progress::Progress(const Locale& locale)
    : locale_(locale), on_terminal_(isatty(STDERR_FILENO) != 0) {}

Progress::~Progress() { wipe(); }

void Progress::wipe() const {
  if (on_terminal_ && last_shown_ > 0) std::fprintf(stderr, "\r%*s\r", kLineWidth, "");
}

double Progress::seconds() const {
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
}

void Progress::show(double done, std::string_view detail) {
  if (seconds() < last_shown_ + (on_terminal_ ? kSecondsBetweenBars : kSecondsBetweenLines)) return;
  last_shown_ = seconds();

  std::string line = NumberText(locale_).percent(done, 0);
  if (done > 0) {
    const long left = std::lround(last_shown_ * (1 - done) / done);
    line +=
        ", " + locale_("progress.left", {{"time", fmt::format("{}:{:02}", left / 60, left % 60)}});
  }
  if (!detail.empty()) line += fmt::format(", {}", detail);
  if (!on_terminal_) {
    fmt::print(stderr, "{}\n", line);
    return;
  }
  const std::string bar(static_cast<std::size_t>(done * kBarWidth), '#');
  fmt::print(stderr, "\r{}", fit(fmt::format("[{:.<{}}] {}", bar, kBarWidth, line), kLineWidth));
}

}  // namespace swdb::cli
