#pragma once

#include <span>
#include <vector>

#include "text/wording.h"

namespace swdb {

/// One sentence of a game's log.
struct LogLine {
  int turn_number = 1;
  Seat turn = Seat::empire;  ///< Whose turn that is.
  RichText text;
};

enum class Telling : std::uint8_t {
  full,   ///< Every sentence stands by itself.
  brief,  ///< For reading on: "they" after a side is named, and no routine such as shuffling.
};

/// Tells events in sentences, with runs such as draws as one. It hides what `viewer` may not know,
/// and calls that seat "you". The events start in the turn given, and a turn's start gets no line.
std::vector<LogLine> log_lines(const Wording& words, std::span<const Event> events, Viewer viewer,
                               int turn_number = 1, Seat turn = Seat::empire,
                               Telling telling = Telling::full);

/// The same with every secret told and nobody called "you". For finished games.
std::vector<LogLine> open_log_lines(const Wording& words, std::span<const Event> events,
                                    int turn_number = 1, Seat turn = Seat::empire,
                                    Telling telling = Telling::full);

}  // namespace swdb
