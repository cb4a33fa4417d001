#pragma once

#include "engine/view.h"
#include "notation/record.h"
#include "terminal/painter.h"
#include "text/log_text.h"

// What can be read beside the table.

namespace swdb::terminal {

/// Both sides' cards in `zone`, as far as the view's seat knows them.
Lines pile_page(const Painter& paint, const View& view, Zone zone, int width);

Lines help_page(const Painter& paint, int width);

/// The rule set's name, the rules in prose, and the six options.
Lines rules_page(const Painter& paint, const Rules& rules, int width);

/// Who reads a log: one viewer, or somebody who is shown every card.
struct Reader {
  Viewer viewer;
  bool sees_all = false;
  Telling telling = Telling::full;
};

/// The log of the moves from `first` up to `last`. With `opening`, of the deal before them too.
std::vector<LogLine> log_of(const Wording& words, const Record& record, Reader reader,
                            std::size_t first, std::size_t last, bool opening = false);
/// A sentence a line, under the titles of the turns.
Lines log_page(const Painter& paint, std::span<const LogLine> log, int width);
/// A paragraph a turn, which takes less room.
Lines log_paragraphs(const Painter& paint, std::span<const LogLine> log, int width);

/// Who won and how the sides compare, or that the game is unfinished.
Lines result_page(const Painter& paint, const Record& record, Viewer viewer);

/// "House rules, against Normal".
std::string caption_of(const Locale& locale, const Record& record);

}  // namespace swdb::terminal
