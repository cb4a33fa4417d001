#include "terminal/hint_page.h"

#include <fmt/format.h>

#include "study/line_text.h"

namespace swdb::terminal {

Lines hint_page(const Painter& paint, std::span<const TurnLine> lines, int width) {
  const Wording& words = paint.words();
  Lines page = wrap(paint("play.hint"), width);
  int number = 0;
  for (const TurnLine& line : lines) {
    const std::string order = paint("play.hint_order", {{"number", ++number}});
    const std::string start =
        fmt::format("  {}  {:>3}%  ", paint.ink(order, Ink::number), percent_of(line.chance));
    const int indent = width_of(start);
    const RichText reasons =
        fmt::format("{}", fmt::join(reasons_text(words, line, facts_of(line.plan)), " "));
    append(page, wrap(start + paint.text(line_text(words, line)), width, indent));
    append(page, wrap(std::string(indent, ' ') + paint.text(reasons), width, indent));
  }
  return page;
}

Lines nudge_page(const Painter& paint, std::span<const TurnLine> lines, int earlier, int width) {
  if (earlier > 1) return hint_page(paint, lines, width);
  const Wording& words = paint.words();
  const TurnLine& line = lines.front();
  const LineStep step = steps_of(words, line.plan, line.sure).front();
  const RichText text =
      earlier == 0 ? words("play.nudge", {{"nudge", nudge_text(words, line)}})
                   : words("play.next_move",
                           {{"move", step.label},
                            {"reason", step_reason(words, line, facts_of(line.plan), step)}});
  return wrap(paint.text(text), width);
}

}  // namespace swdb::terminal
