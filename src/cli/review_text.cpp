#include "cli/review_text.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "lab/number_text.h"
#include "study/line_text.h"
#include "study/review_words.h"
#include "terminal/layout.h"
#include "text/decision_text.h"

namespace swdb {
namespace {

constexpr int kGraphRows = 11;
constexpr std::size_t kGraphColumns = 70;
constexpr int kReviewWidth = 100;

/// The turn in which each frame lies, by the stored events.
std::vector<int> turns_of(const Record& record) {
  std::vector<int> turns{record.start ? record.start->turn_number : 1};
  for (const RecordedMove& move : record.moves) {
    turns.push_back(turns.back());
    for (const Event& event : move.events) {
      if (event.type == EventType::turn_started) turns.back() = event.amount;
    }
  }
  return turns;
}

/// Bars from the even line, with the first seat's lead upwards, over a scale of turns.
std::string graph(const NumberText& numbers, const Review& review, const std::vector<int>& turns) {
  constexpr int kEven = kGraphRows / 2;
  const std::size_t columns = std::min(kGraphColumns, review.chances.size());
  std::vector<std::string> rows(kGraphRows);
  std::string scale;
  int last_turn = 0;
  for (std::size_t column = 0; column < columns; ++column) {
    const std::size_t frame =
        column * (review.chances.size() - 1) / std::max<std::size_t>(columns - 1, 1);
    const auto reached = static_cast<int>(std::lround((1 - review.chances[frame]) * 2 * kEven));
    for (int row = 0; row < kGraphRows; ++row) {
      const bool in_bar = row >= std::min(reached, kEven) && row <= std::max(reached, kEven);
      rows[row] += row == kEven ? '-' : in_bar ? '#' : ' ';
    }
    if (turns[frame] != last_turn && scale.size() <= column) {
      scale.resize(column, ' ');
      scale += fmt::format("{} ", turns[frame]);
    }
    last_turn = turns[frame];
  }
  std::string text;
  const auto add_line = [&](std::string_view start, const std::string& line) {
    text += fmt::format("{:>7}{}\n", start, line.substr(0, line.find_last_not_of(' ') + 1));
  };
  for (int row = 0; row < kGraphRows; ++row) {
    const std::string label = numbers.percent(row == kEven ? 0.5 : 1, 0);
    add_line(row % kEven == 0 ? label + " |" : "|", rows[row]);
  }
  add_line("", scale);
  return text;
}

/// The difference of the two chances as they are shown.
std::string points_text(const Finding& finding) {
  return signed_text(percent_of(finding.after) - percent_of(finding.before));
}

class ReviewWriter {
 public:
  ReviewWriter(const Locale& locale, const Record& record, const Review& review)
      : words_(locale, *record.cards), record_(record), review_(review) {}

  std::string write() {
    const std::vector<int> turns = turns_of(record_);
    const bool resigned = record_.resigned && !record_.out_of_time;
    say(0, resigned ? "resigned" : "won",
        {{"side", words_.subject(resigned ? *record_.resigned : *record_.winner())},
         {"turn", turns.back()}});
    if (review_.unjudged > 0) say(0, "unjudged", {{"moves", review_.unjudged}});
    write_turning_points();
    head("graph", {{"top", words_.subject(Seat::first)}, {"bottom", words_.subject(Seat::second)}});
    text_ += graph(NumberText(words_.locale()), review_, turns);
    write_other_mistakes();
    write_purchases();
    head("account");
    for (const auto& [label, figure] : account_rows(words_, record_, review_)) {
      text_ += fmt::format("  {:>6}  {}\n", figure, capitalised(words_.flatten(label)));
    }
    text_ += '\n';
    add(0, closing_text(words_, record_, review_));
    return text_;
  }

 private:
  void add(int indent, const RichText& text) {
    const std::string line = std::string(indent, ' ') + words_.flatten(text);
    text_ += terminal::join_lines(terminal::wrap(line, kReviewWidth, indent > 0 ? indent + 2 : 0));
  }
  void say(int indent, const std::string& key, Arguments arguments = {}) {
    add(indent, words_.sentence("review." + key, arguments));
  }
  void head(const std::string& key, Arguments arguments = {}) {
    text_ += '\n';
    say(0, key, arguments);
  }
  std::string side(Seat seat) const { return words_.faction_name(faction_of(seat)); }
  RichText cards(std::span<const Card> pile) const {
    return pile.empty() ? words_("review.nothing") : words_.card_list(pile);
  }

  void write_turning_points() {
    if (review_.turning_points.empty()) return;
    head("turning_points");
    for (const Finding& point : review_.turning_points) {
      text_ += '\n';
      say(2, "finding",
          {{"turn", point.turn},
           {"move", point.frame + 1},
           {"player", side(point.seat)},
           {"title", finding_title(words_, point)},
           {"points", points_text(point)}});
      if (!point.better.plan.moves.empty()) write_decision(point);
      say(4, "why", {{"reasons", fmt::format("{}", fmt::join(why_text(words_, point), " "))}});
    }
    head("retry");
  }

  void write_decision(const Finding& point) {
    const State& table = point.better.plan.tables.front();
    say(4, "table",
        {{"hand", cards(table.players[point.seat].hand)},
         {"row", cards(table.row)},
         {"resources", table.turn == point.seat ? table.resources : 0}});
    const RichText question = prompt_text(words_, table, point.seat);
    if (!question.empty()) say(4, "question", {{"question", question}});
    const TurnLine played{.plan = point.played, .sure = point.played.moves.size()};
    say(4, "played",
        {{"play", point.length > 0 ? line_text(words_, played) : played_label(words_, point)},
         {"chance", percent_text(words_.locale(), point.after)}});
    say(4, "better",
        {{"play", line_text(words_, point.better)},
         {"chance", percent_text(words_.locale(), point.before)}});
  }

  void write_other_mistakes() {
    bool any = false;
    for (const Finding& mistake : review_.mistakes) {
      const auto is_it = [&](const Finding& point) {
        return point.frame == mistake.frame && !point.is_luck();
      };
      if (std::ranges::any_of(review_.turning_points, is_it)) continue;
      if (!std::exchange(any, true)) head("mistakes");
      say(2, "mistake",
          {{"turn", mistake.turn},
           {"move", mistake.frame + 1},
           {"player", side(mistake.seat)},
           {"points", points_text(mistake)},
           {"played", played_label(words_, mistake)},
           {"better", gist_text(words_, mistake.better.plan)}});
    }
  }

  void write_purchases() {
    const Seat seat = pupil_of(record_);
    bool any = false;
    for (const Purchase& purchase : review_.purchases) {
      if (purchase.seat != seat) continue;
      if (!std::exchange(any, true)) head("purchases", {{"side", words_.subject(seat)}});
      const Purchase::Option& best = purchase.options.front();
      const long behind =
          std::lround(100 * (best.chance - purchase.options[purchase.rank() - 1].chance));
      say(2, behind > 0 ? "purchase_behind" : "purchase",
          {{"turn", purchase.turn},
           {"card", words_.card(purchase.card)},
           {"rank", purchase.rank()},
           {"count", purchase.options.size()},
           {"best", words_.card(best.card)},
           {"points", behind}});
    }
  }

  Wording words_;
  const Record& record_;
  const Review& review_;
  std::string text_;
};

/// Puts every text of a report into plain words.
void flatten_all(const Wording& words, json::value& value) {
  if (const json::string* text = value.if_string()) {
    value = words.flatten(*text);
  } else if (json::array* items = value.if_array()) {
    for (json::value& item : *items) flatten_all(words, item);
  } else if (json::object* members = value.if_object()) {
    for (auto& member : *members) flatten_all(words, member.value());
  }
}

}  // namespace

std::string review_text(const Locale& locale, const Record& record, const Review& review) {
  return ReviewWriter(locale, record, review).write();
}

std::string review_json_text(const Locale& locale, const Record& record, const Review& review) {
  const Wording words(locale, *record.cards);
  json::value report = review_json(words, record, review);
  flatten_all(words, report);
  return to_text(report);
}

}  // namespace swdb
