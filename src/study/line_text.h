#pragma once

#include "study/facts.h"
#include "text/wording.h"

// A line in words.

namespace swdb {

/// Moves that a player thinks of as one: some cards played, an attack, a purchase, an answer.
struct LineStep {
  std::size_t first;  ///< Into the course's moves.
  std::size_t last;   ///< One past its last.
  RichText label;
};

/// No step runs across the move numbered `pause`.
std::vector<LineStep> steps_of(const Wording& words, const Course& course, std::size_t pause = 0);

/// The steps that tell a line from others, in one row.
RichText gist_text(const Wording& words, const Course& course);
/// All the steps in one row, with a mark where the line stops being sure.
RichText line_text(const Wording& words, const TurnLine& line);

/// A sentence. `seat` is the one who moves.
RichText fact_text(const Wording& words, const Fact& fact, Seat seat);
/// What speaks for a line, in up to three sentences. `facts` are those of its plan.
std::vector<RichText> reasons_text(const Wording& words, const TurnLine& line,
                                   std::span<const Fact> facts);
/// What speaks for one of its steps.
RichText step_reason(const Wording& words, const TurnLine& line, std::span<const Fact> facts,
                     const LineStep& step);
/// Where to look, without naming a move.
RichText nudge_text(const Wording& words, const TurnLine& line);

/// A whole percentage. Only a certainty is 0 or 100.
int percent_of(double chance);
std::string percent_text(const Locale& locale, double chance);

}  // namespace swdb
