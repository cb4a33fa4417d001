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

/// The rule set's name, the rules in prose, and the seven options.
Lines rules_page(const Painter& paint, const Rules& rules, int width);

/// A sentence a line, under the titles of the turns.
Lines log_page(const Painter& paint, std::span<const LogLine> log, int width);
/// A paragraph a turn, which takes less room.
Lines log_paragraphs(const Painter& paint, std::span<const LogLine> log, int width);

/// Who won and how the sides compare, or that the game is unfinished.
Lines result_page(const Painter& paint, const Record& record, Viewer viewer);

/// "House rules, against Normal".
std::string caption_of(const Locale& locale, const Record& record);

}  // namespace swdb::terminal
