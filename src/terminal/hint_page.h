#pragma once

#include "study/analysis.h"
#include "terminal/layout.h"
#include "terminal/painter.h"

namespace swdb::terminal {

/// Each line with its chance, its reasons, and the words that play it.
Lines hint_page(const Painter& paint, std::span<const TurnLine> lines, int width);

/// A hint a step at a time: after no `earlier` nudges where to look, then the next move, then all.
Lines nudge_page(const Painter& paint, std::span<const TurnLine> lines, int earlier, int width);

}  // namespace swdb::terminal
