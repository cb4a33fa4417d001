#include "terminal/session.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/error.h"
#include "bots/stop.h"
#include "challenge/telling.h"
#include "game/undo_text.h"
#include "study/hint.h"
#include "terminal/completions.h"
#include "terminal/hint_page.h"
#include "terminal/interpreter.h"
#include "terminal/pages.h"
#include "terminal/screen.h"
#include "terminal/story.h"
#include "terminal/vocabulary.h"
#include "text/card_names.h"
#include "text/decision_text.h"

namespace swdb::terminal {
namespace {

/// Anything longer than this gets a page of its own instead of a place under the table.
constexpr std::size_t kLongestNotice = 6;

/// The first move of the turn before the present one.
std::size_t start_of_last_turn(const Record& record) {
  int ends = 0;
  for (std::size_t index = record.moves.size(); index-- > 0;) {
    const Events& events = record.moves[index].events;
    ends += std::any_of(events.begin(), events.end(),
                        [](const Event& event) { return event.type == EventType::turn_ended; });
    if (ends == 2) return index + 1;
  }
  return 0;
}

class Session {
 public:
  Session(Game& game, Console& console, const Locale& locale, SessionSetup setup)
      : game_(game),
        console_(console),
        paint_({locale, *game.cards()}, console.has_screen() ? Look::table : Look::plain),
        setup_(std::move(setup)) {
    read_.values.fill(start_of_last_turn(game.record()));
    for (const Seat seat : kSeats) {
      if (!game.player(opponent(seat)).is_person()) seated_ = seat;
    }
    for (const RichText& notice : setup_.notices) tell(notice);
  }

  void run() {
    save();
    while (!game_.winner() && !quitting_ && !console_.is_closed()) {
      const Seat seat = *game_.to_move();
      if (game_.bot_to_move()) {
        move_bot();
      } else if (game_.automatic_answer()) {
        game_.answer_automatically(seat);
        save();
      } else if (seated_ != seat) {
        hand_over(seat);
      } else {
        take_order();
      }
    }
    if (game_.winner()) finish();
  }

 private:
  const Wording& words() const { return paint_.words(); }
  int width() const { return console_.room().columns; }
  Seat seat() const { return *seated_; }

  Board board_of(const State& table) const {
    std::string caption = countdown_text(paint_.locale(), game_.record());
    if (caption.empty()) caption = caption_of(paint_.locale(), game_.record());
    return {table, seat(), seat(), std::move(caption)};
  }

  std::vector<LogLine> log_since(std::size_t first, Telling telling = Telling::recap) const {
    return story_.between({seated_, false, telling}, first, game_.move_count());
  }

  /// Nothing before this is shown again unasked.
  void bookmark_story() {
    std::size_t first = start_of_last_turn(game_.record());
    for (const Seat seat : kSeats) {
      if (game_.player(seat).is_person()) first = std::min(first, read_[seat]);
    }
    story_.bookmark(first);
  }

  void tell(const RichText& text) {
    const std::string mark = paint_.draws_table() ? paint_.ink("! ", Ink::warning) : "";
    append(notice_, wrap(mark + paint_.text(text), width(), 2));
  }

  void page(const Lines& lines) { console_.page(lines, paint_("play.more"), paint_("play.go_on")); }

  void display(const Lines& lines) {
    if (lines.size() > kLongestNotice) return page(lines);
    append(notice_, lines);
  }

  void save() {
    try {
      if (const RichText notice = setup_.save(game_.record()); !notice.empty()) tell(notice);
      unsaved_.clear();
    } catch (const Error& error) {
      unsaved_ = words()("play.not_saved", {{"cause", error.what()}});
    }
  }

  void move_bot() {
    const bool begins = game_.move_count() == 0 || game_.record().moves.back().seat == seat();
    if (begins && console_.has_screen()) {
      const View view = view_of(game_.state(), seated_);
      const Lines footer{paint_.heading("", width()), paint_("play.thinking")};
      console_.show(
          compose(paint_, {board_of(view.table), {}, 0, {footer, footer}}, console_.room()).lines);
    }
    game_.play_bot(*setup_.bot);
    save();
  }

  bool means(const std::optional<std::string>& line, std::string_view prefix,
             std::string_view meaning) const {
    const std::vector<std::string> typed = typed_words(line.value_or(""));
    return typed.size() == 1 && Vocabulary(paint_.locale(), prefix).meaning_of(typed[0]) == meaning;
  }

  void hand_over(Seat next) {
    if (seated_) console_.conceal();
    const Argument who{"who", words().subject(next)};
    Lines lines{"",
                paint_.ink(words().sentence(next == game_.state().turn ? "play.hand_over"
                                                                       : "play.hand_over_to_answer",
                                            {who}),
                           paint_.ink_of(faction_of(next))),
                paint_("play.look_away"), ""};
    const auto line = console_.ask([&](Size) { return lines; }, paint_("play.ready"));
    quitting_ = means(line, "words.command.", "quit");
    seated_ = next;
    needs_board_ = true;
  }

  /// The question, if there is one, and any notice, around the numbered moves.
  Lines footer(const State& table, const Menu& menu, bool detailed, int columns) const {
    Lines lines;
    if (paint_.draws_table()) {
      lines.push_back(paint_.heading(paint_.ink(paint_("play.keys"), Ink::faint), columns));
    }
    const RichText question = prompt_text(words(), table, seated_);
    if (!question.empty()) append(lines, wrap(paint_.text(question), columns));
    append(lines, draw_menu(paint_, menu, detailed, columns));
    append(lines, notice_);
    return lines;
  }

  Composed draw_screen(const State& table, const Menu& menu, Size room) const {
    const auto paragraphs = [&](std::size_t first) {
      return log_paragraphs(paint_, log_since(first), room.columns);
    };
    const std::size_t unread = read_[seat()];
    Screen screen{
        board_of(table),
        paragraphs(std::min(unread, start_of_last_turn(game_.record()))),
        0,
        {footer(table, menu, true, room.columns), footer(table, menu, false, room.columns)}};
    // Bases to choose from are nowhere on the board, so their text comes before all else.
    const std::vector<Move>& first = menu.front().order.moves;
    if (!first.empty() && first.front().zone == Zone::bases &&
        std::ssize(screen.footers[0]) <= room.rows) {
      screen.footers[1] = screen.footers[0];
    }
    // New sentences may start at the end of an old line, and so take one line more.
    const auto fresh = paragraphs(unread).size();
    screen.fresh_lines = static_cast<int>(std::min(screen.log.size(), fresh + (fresh > 1 ? 1 : 0)));
    return compose(paint_, screen, room);
  }

  /// Plain lines tell only what is new.
  Lines draw_plain(const State& table, const Menu& menu) {
    Lines lines;
    const bool recap = opponent_has_moved();
    const std::vector<LogLine> news =
        log_since(read_[seat()], recap ? Telling::recap : Telling::full);
    if (recap) {
      lines = log_page(paint_, news, width());
    } else {
      for (const LogLine& line : news) lines.push_back(paint_.text(line.text));
    }
    if (recap || needs_board_) {
      lines.emplace_back();
      append(lines, draw_board(paint_, board_of(table), Detail::everything, width()));
    } else if (!news.empty() || needs_menu_) {
      append(lines, draw_summary(paint_, board_of(table), width()));
    } else {
      return notice_;
    }
    append(lines, footer(table, menu, true, width()));
    return lines;
  }

  bool opponent_has_moved() const {
    const auto unread = std::span(game_.record().moves).subspan(read_[seat()]);
    return std::any_of(unread.begin(), unread.end(),
                       [&](const RecordedMove& move) { return move.seat != seat(); });
  }

  void take_order() {
    bookmark_story();
    const View view = view_of(game_.state(), seated_);
    const Menu menu = menu_of(paint_, view.table, picking_attackers_);
    if (!unsaved_.empty()) tell(unsaved_);
    if (console_.has_screen() && opponent_has_moved() &&
        !draw_screen(view.table, menu, console_.room()).shows_fresh) {
      page(log_page(paint_, log_since(read_[seat()]), width()));
      read_[seat()] = game_.move_count();
    }
    const auto line = console_.ask(
        [&](Size room) {
          return console_.has_screen() ? draw_screen(view.table, menu, room).lines
                                       : draw_plain(view.table, menu);
        },
        "> ",
        [&](std::string_view typed) { return completions(words(), view.table, menu, typed); });
    if (!line) return;
    read_[seat()] = game_.move_count();
    notice_.clear();
    needs_board_ = needs_menu_ = false;

    const std::optional<Order> held = std::exchange(unconfirmed_, std::nullopt);
    try {
      if (held && means(line, "words.answer.", "yes")) return carry_out(*held, view, true);
      if (held && means(line, "words.answer.", "skip")) return;
      const Order order = interpret(words(), view.table, menu, *line);
      // Typing an order again confirms it, but a run of undos must not run past the question.
      const bool repeated = held && held->kind == order.kind && held->moves == order.moves;
      carry_out(order, view, repeated && order.kind != Order::Kind::undo);
    } catch (const Error& error) {
      tell(error.what());
    }
  }

  void carry_out(const Order& order, const View& view, bool confirmed) {
    if (!confirmed && holds_back(order, view.table)) return;
    switch (order.kind) {
      case Order::Kind::moves: return make(order.moves);
      case Order::Kind::play_all: game_.play_all(); return after_move();
      case Order::Kind::pick_attackers:
      case Order::Kind::back:
        picking_attackers_ = order.kind == Order::Kind::pick_attackers;
        needs_menu_ = true;
        return;
      case Order::Kind::undo: return undo();
      case Order::Kind::nudge: return nudge(view);
      case Order::Kind::hint: return display(hint_page(paint_, best_lines(view), width()));
      case Order::Kind::follow_hint: return follow_hint(view, order.number);
      case Order::Kind::table: needs_board_ = true; return;
      case Order::Kind::card: return display(paint_.card_face(order.card, width()));
      case Order::Kind::pile: return display(pile_page(paint_, view, order.zone, width()));
      case Order::Kind::log: return show_log();
      case Order::Kind::rules: return page(rules_page(paint_, view.table.rules, width()));
      case Order::Kind::help: return page(help_page(paint_, width()));
      case Order::Kind::resign: game_.resign(seat()); return save();
      case Order::Kind::quit: quitting_ = true; return;
    }
  }

  /// Asks a person to confirm what cannot be taken back. A script means what it says, but
  /// it cannot know how far an undo goes.
  bool holds_back(const Order& order, const State& table) {
    const bool person = console_.is_interactive();
    if (order.kind == Order::Kind::undo && game_.undo_state(seat()) == UndoState::consent) {
      tell(words()(setup_.bot != nullptr ? "play.confirm_undo" : "play.agree_to_undo",
                   {{"loss", undo_summary(words(), *game_.undo_loss(seat()), seated_)}}));
    } else if (person && order.kind == Order::Kind::resign) {
      tell(words()("play.confirm_resign"));
    } else if (person && setup_.warns && order.moves == std::vector{Move::end()}) {
      const std::vector<RichText> warnings = end_warnings(words(), table);
      if (warnings.empty()) return false;
      tell(fmt::format("{} {}", fmt::join(warnings, " "), words()("play.confirm_end")));
    } else {
      return false;
    }
    unconfirmed_ = order;
    return true;
  }

  void make(const std::vector<Move>& moves) {
    game_.play(moves);
    after_move();
    picking_attackers_ = moves.back().verb == Verb::commit;
  }

  void after_move() {
    game_.answer_automatically(seat());
    picking_attackers_ = false;
    save();
  }

  void undo() {
    if (game_.undo_state(seat()) == UndoState::none) return tell(words()("play.nothing_to_undo"));
    game_.undo(seat());
    for (std::size_t& read : read_.values) read = std::min(read, game_.move_count());
    bookmark_story();
    picking_attackers_ = false;
    needs_menu_ = true;
    tell(words()("play.undone"));
    save();
  }

  const std::vector<TurnLine>& best_lines(const View& view) {
    if (!may_hint(game_, seat())) throw Error(words()("play.no_hint"));
    if (hinted_.view != view) hinted_ = {view, hint(game_.cards(), view)};
    return hinted_.lines;
  }

  void nudge(const View& view) {
    const std::vector<TurnLine>& lines = best_lines(view);
    display(nudge_page(paint_, lines, hinted_.nudges++, width()));
  }

  void follow_hint(const View& view, int number) {
    const std::vector<TurnLine>& lines = best_lines(view);
    if (number < 1 || number > std::ssize(lines)) return display(hint_page(paint_, lines, width()));
    game_.play_texts(lines[number - 1].plan.texts(0, lines[number - 1].unbroken));
    after_move();
  }

  void show_log() {
    const auto log = story_.up_to({seated_}, game_.move_count());
    page(log_page(paint_, log, width()));
  }

  /// Tells the last moves. With two people, as a spectator would hear them.
  void finish() {
    if (!seated_) return;
    const Viewer viewer = setup_.bot != nullptr ? seated_ : std::nullopt;
    Lines lines = log_page(
        paint_, story_.between({viewer, false, Telling::brief}, read_[seat()], game_.move_count()),
        width());
    if (console_.has_screen()) {
      lines.emplace_back();
      append(lines, result_page(paint_, game_.record(), viewer));
    }
    page(lines);
  }

  Game& game_;
  Console& console_;
  Painter paint_;
  SessionSetup setup_;
  Story story_{words(), game_.record()};

  Viewer seated_;              ///< Whose hand may be shown.
  PerSeat<std::size_t> read_;  ///< How many moves each seat has been told of.
  Lines notice_;
  RichText unsaved_;  ///< Why the last save failed.
  std::optional<Order> unconfirmed_;
  struct {
    std::optional<View> view{};
    std::vector<TurnLine> lines{};
    int nudges = 0;
  } hinted_;
  bool picking_attackers_ = false;
  bool needs_board_ = true;
  bool needs_menu_ = false;
  bool quitting_ = false;
};

}  // namespace

void play_session(Game& game, Console& console, const Locale& locale, SessionSetup setup) {
  const StopScope until_closed([&] { return console.is_closed(); });
  try {
    Session(game, console, locale, std::move(setup)).run();
  } catch (const Stopped&) {
    return;  // Only a thought is lost: every move made has been saved.
  }
}

}  // namespace swdb::terminal
