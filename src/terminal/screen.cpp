#include "terminal/screen.h"

#include <algorithm>

namespace swdb::terminal {
namespace {

struct Arrangement {
  Detail detail;
  int footer;
  Overflow overflow = Overflow::clip;
};

/// From the most telling to the smallest that shows the row cards' text whole.
constexpr auto kUncut = std::to_array<Arrangement>({{Detail::everything, 0, Overflow::wrap},
                                                    {Detail::everything, 0, Overflow::pack},
                                                    {Detail::hand, 0, Overflow::wrap},
                                                    {Detail::hand, 0, Overflow::pack},
                                                    {Detail::bases, 0, Overflow::wrap},
                                                    {Detail::bases, 0, Overflow::pack},
                                                    {Detail::bases, 1, Overflow::pack},
                                                    {Detail::lists, 1, Overflow::pack}});
/// And on to the smallest that keeps a line for each row card.
constexpr auto kCut = std::to_array<Arrangement>({{Detail::everything, 0},
                                                  {Detail::hand, 0},
                                                  {Detail::bases, 0},
                                                  {Detail::hand, 1},
                                                  {Detail::lists, 0},
                                                  {Detail::bases, 1},
                                                  {Detail::lists, 1}});

/// From this room on, the log gives way before any card's text does.
constexpr Size kAmpleRoom{100, 34};

/// The end of the log, in exactly `rows` lines.
Lines log_pane(const Painter& paint, const Screen& screen, int rows, int columns) {
  Lines pane;
  if (rows > std::max(screen.fresh_lines, 2)) pane.push_back(paint.heading("", columns));
  const auto shown = std::min(rows - std::ssize(pane), std::ssize(screen.log));
  Lines tail(screen.log.end() - shown, screen.log.end());
  if (!tail.empty() && tail.front().starts_with("  ")) tail.front().replace(0, 1, "…");
  append(pane, tail);
  pane.resize(rows);
  return pane;
}

}  // namespace

Composed compose(const Painter& paint, const Screen& screen, Size room) {
  Lines lines;
  Lines footer;
  int spare = 0;
  const auto arrange = [&](Arrangement arrangement) {
    lines = draw_board(paint, screen.board, arrangement.detail, room.columns, arrangement.overflow);
    footer = screen.footers[arrangement.footer];
    spare = room.rows - static_cast<int>(lines.size() + footer.size());
  };
  const auto arrange_with_log = [&](std::span<const Arrangement> arrangements) {
    return std::any_of(arrangements.begin(), arrangements.end(), [&](Arrangement arrangement) {
      arrange(arrangement);
      return spare >= screen.fresh_lines;
    });
  };
  const bool ample = room.columns >= kAmpleRoom.columns && room.rows >= kAmpleRoom.rows;
  if (!arrange_with_log(kUncut) && (!ample || spare < 0)) arrange_with_log(kCut);
  if (spare < 0) arrange({Detail::least, 1});
  // Where not even that fits, the question matters more than the top of the board.
  if (spare < 0)
    lines.erase(lines.begin(), lines.begin() + std::min<std::ptrdiff_t>(-spare, std::ssize(lines)));
  append(lines, log_pane(paint, screen, std::max(spare, 0), room.columns));
  append(lines, footer);
  return {lines, std::max(spare, 0) >= screen.fresh_lines};
}

}  // namespace swdb::terminal
