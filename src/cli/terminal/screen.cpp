#include "cli/terminal/screen.h"

#include <algorithm>

namespace swdb::cli {
namespace {

struct Arrangement {
  Detail detail;
  int footer;
  Overflow overflow = Overflow::clip;
};

/// From the most telling to the smallest.
constexpr std::array<Arrangement, 10> kArrangements{{{Detail::everything, 0, Overflow::wrap},
                                                     {Detail::hand, 0, Overflow::wrap},
                                                     {Detail::everything, 0},
                                                     {Detail::hand, 0},
                                                     {Detail::bases, 0},
                                                     {Detail::hand, 1},
                                                     {Detail::lists, 0},
                                                     {Detail::bases, 1},
                                                     {Detail::lists, 1},
                                                     {Detail::least, 1}}};

}  // namespace

Composed compose(const Painter& paint, const Screen& screen, Size room) {
  // Sooner than shrink the row for the log's sake, the log is cut.
  for (const int log_lines : {screen.fresh_lines, std::min(screen.fresh_lines, 1), 0}) {
    for (const auto [detail, footer_index, overflow] : kArrangements) {
      const Lines& footer = screen.footers[footer_index];
      Lines lines = draw_board(paint, screen.board, detail, room.columns, overflow);
      const int spare = room.rows - static_cast<int>(lines.size() + footer.size());
      if (detail == Detail::least ? log_lines > 0 : spare < log_lines) continue;

      // On a screen too small for anything, the question matters more than the board.
      if (spare < 0) lines.resize(std::max<std::ptrdiff_t>(0, std::ssize(lines) + spare));
      const bool ruled = spare > std::max(log_lines, 2);
      if (ruled) lines.push_back(paint.heading("", room.columns));
      const int log_room = std::max(0, spare - (ruled ? 1 : 0));
      const auto shown = std::min<std::ptrdiff_t>(log_room, std::ssize(screen.log));
      lines.insert(lines.end(), screen.log.end() - shown, screen.log.end());
      if (shown > 0 && lines.end()[-shown].starts_with("  "))
        lines.end()[-shown].replace(0, 1, "…");
      lines.resize(lines.size() + log_room - shown);
      append(lines, footer);
      return {lines, shown >= screen.fresh_lines};
    }
  }
  return {};
}

}  // namespace swdb::cli
