#include "terminal/replay_viewer.h"

#include <algorithm>

#include "notation/replay.h"
#include "terminal/screen.h"
#include "terminal/vocabulary.h"
#include "text/card_names.h"

namespace swdb::terminal {
namespace {

State table_for(const State& state, Reader reader) {
  return reader.sees_all ? state : view_of(state, reader.viewer).table;
}

/// Whose side is at the bottom, and who is told of the result as their own.
Viewer addressed(const Record& record, Reader reader) {
  return reader.viewer ? reader.viewer : own_seat(record);
}

Board board_for(const State& table, const Record& record, Reader reader, const Locale& locale) {
  const Seat near = addressed(record, reader).value_or(Seat::first);
  return {table, near, reader.viewer, caption_of(locale, record)};
}

class Browser {
 public:
  Browser(const Record& record, Reader reader, const Locale& locale)
      : record_(record), reader_(reader), paint_({locale, *record.cards}, Look::table) {
    // A turn is best seen just before it ends, with all its cards still on the table.
    for (std::size_t index = 0; index < last(); ++index) {
      const Events& events = record.moves[index].events;
      if (!events.empty() && events.front().type == EventType::turn_ended) {
        turn_ends_.push_back(index);
      }
    }
    turn_ends_.push_back(last());
  }

  void run(Console& console) {
    const Vocabulary commands(paint_.locale(), "words.replay.");
    while (const auto line = console.ask([&](Size room) { return draw(room); }, "> ")) {
      const std::vector<std::string> typed = typed_words(*line);
      const std::string meaning = typed.empty() ? "next_turn" : commands.meaning_of(typed[0]);
      if (meaning == "quit" || (typed.empty() && at_ == last())) return;
      notice_.clear();
      if (meaning == "log") {
        console.page(log_page(paint_, turn_log(Telling::full), console.room().columns),
                     paint_("play.more"), paint_("play.go_on"));
      } else if (!step(meaning) && !go_to_turn(typed[0])) {
        look(*line, console.room().columns);
      }
    }
  }

 private:
  std::size_t last() const { return record_.moves.size(); }

  /// The end of the turn that is being shown.
  auto this_turn() const { return std::lower_bound(turn_ends_.begin(), turn_ends_.end(), at_); }
  std::size_t last_turn_end() const {
    return this_turn() == turn_ends_.begin() ? 0 : *std::prev(this_turn());
  }

  bool step(std::string_view meaning) {
    if (meaning == "next_turn") {
      if (at_ < last()) at_ = *std::upper_bound(turn_ends_.begin(), turn_ends_.end(), at_);
    } else if (meaning == "previous_turn") {
      at_ = last_turn_end();
    } else if (meaning == "next_move") {
      at_ = std::min(at_ + 1, last());
    } else if (meaning == "previous_move") {
      at_ -= at_ > 0 ? 1 : 0;
    } else if (meaning == "end") {
      at_ = last();
    } else {
      return false;
    }
    return true;
  }

  bool go_to_turn(std::string_view word) {
    const auto number = number_in(word);
    if (!number) return false;
    const int index = *number - moments_.front().state.turn_number;
    at_ = index < 0 ? 0 : turn_ends_[std::min<std::size_t>(index, turn_ends_.size() - 1)];
    return true;
  }

  void look(std::string_view name, int width) {
    const std::vector<Card> found = cards_named(paint_.words(), name, record_.cards->all());
    notice_ = found.size() == 1 ? paint_.card_face(found.front(), width)
                                : wrap(paint_("replay.unknown"), width);
  }

  std::vector<LogLine> turn_log(Telling telling) const {
    const Reader reader{reader_.viewer, reader_.sees_all, telling};
    const Story story(paint_.words(), record_);
    return last_turn_end() == 0 ? story.up_to(reader, at_)
                                : story.between(reader, last_turn_end(), at_);
  }

  Lines draw(Size room) const {
    const Moment& moment = moments_[at_];
    Lines footer{
        paint_.heading(paint_("replay.place", {{"move", at_}, {"moves", last()}}), room.columns)};
    if (!moment.exact) append(footer, wrap(paint_("replay.inexact"), room.columns));
    if (at_ == last()) {
      const Lines result = result_page(paint_, record_, addressed(record_, reader_));
      footer.insert(footer.end(), result.begin(), std::find(result.begin(), result.end(), ""));
    }
    append(footer, notice_.empty()
                       ? wrap(paint_.ink(paint_("replay.keys"), Ink::faint), room.columns)
                       : notice_);
    const State table = table_for(moment.state, reader_);
    const Lines log = log_paragraphs(paint_, turn_log(Telling::brief), room.columns);
    return compose(paint_,
                   {board_for(table, record_, reader_, paint_.locale()),
                    log,
                    static_cast<int>(log.size()),
                    {footer, footer}},
                   room)
        .lines;
  }

  const Record& record_;
  Reader reader_;
  Painter paint_;
  std::vector<Moment> moments_ = replay(record_);
  std::vector<std::size_t> turn_ends_;
  std::size_t at_ = 0;  ///< How many moves have been made.
  Lines notice_;
};

}  // namespace

void browse_record(const Record& record, Reader reader, Console& console, const Locale& locale) {
  Browser(record, reader, locale).run(console);
}

Lines tell_record(const Record& record, Reader reader, const Locale& locale) {
  const Painter paint({locale, *record.cards}, Look::plain);
  const auto log = Story(paint.words(), record).up_to(reader, record.moves.size());
  const State table = table_for(record.position, reader);
  Lines lines = log_page(paint, log, kUnlimitedWidth);
  lines.emplace_back();
  append(lines, draw_board(paint, board_for(table, record, reader, locale), Detail::least,
                           kUnlimitedWidth));
  lines.emplace_back();
  append(lines, result_page(paint, record, addressed(record, reader)));
  return lines;
}

}  // namespace swdb::terminal
