#pragma once

#include <span>
#include <vector>

#include "text/causes.h"
#include "text/wording.h"

namespace swdb {

/// One sentence of a game's log.
struct LogLine {
  int turn_number = 1;
  Seat turn = Seat::empire;  ///< Whose turn that is.
  RichText text;
};

enum class Telling : std::uint8_t {
  full,          ///< Every sentence stands by itself.
  beside_table,  ///< The same without commits: a table shows which cards attack.
  brief,  ///< For reading on: "they" after a side is named, and no routine such as shuffling.
  recap,  ///< The same, but of the turns of others only what they bought, hit, took or learnt.
};

/// Tells a game's events in sentences, with runs such as draws as one. It must be given them all,
/// in order, in as many parts as suits: the turn, and what caused an effect, follow from the past.
class Log {
 public:
  struct Reader {
    Viewer viewer{};        ///< Is called "you", and is told no secret of others.
    bool sees_all = false;  ///< Every secret is told and nobody is "you". For finished games.
    Telling telling = Telling::full;
  };

  /// `start` is the table before the first event, or null for a game dealt from its seed under
  /// `rules`.
  Log(const Wording& words, const State* start, Reader reader, const Rules& rules = {});

  /// Goes on from the same point, for someone else.
  Log read_by(Reader reader) const;

  /// A turn's start gets no line.
  std::vector<LogLine> tell(std::span<const Event> events);
  void pass_over(std::span<const Event> events);

 private:
  Cause follow(const Event& event);

  Wording words_;
  Reader reader_;
  Causes causes_;
  int turn_number_ = 1;
  Seat turn_ = Seat::empire;
};

}  // namespace swdb
