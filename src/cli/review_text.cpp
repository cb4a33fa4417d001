#include "cli/review_text.h"

#include <fmt/format.h>

#include <cmath>

#include "engine/engine.h"
#include "lab/number_text.h"
#include "notation/move_text.h"
#include "notation/replay.h"
#include "notation/seat_json.h"
#include "text/decision_text.h"

namespace swdb {
namespace {

constexpr int kGraphRows = 11;
constexpr std::size_t kGraphColumns = 70;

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

/// Bars from the even line, with the Empire's lead upwards, over a scale of turns.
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

std::string label_of(const Wording& words, const State& state, const RatedPlay& play) {
  return words.flatten(play_label(words, state, play.moves));
}

json::object play_json(const Wording& words, const State& before, const RatedPlay& play) {
  json::array moves;
  State state = before;
  for (const Move move : play.moves) {
    moves.emplace_back(move_text(state, move));
    apply(state, move);
  }
  return {{"moves", std::move(moves)},
          {"label", label_of(words, before, play)},
          {"chance", play.win_chance}};
}

}  // namespace

std::string review_text(const Locale& locale, const Record& record, const Review& review) {
  const Wording words(locale, *record.cards);
  const NumberText numbers(locale);
  const std::vector<Moment> moments = replay(record);
  const std::vector<int> turns = turns_of(record);
  const auto side = [&](Seat seat) { return words.faction_name(faction_of(seat)); };
  std::string text;
  const auto line = [&](std::string_view indent, std::string_view key, Arguments arguments = {}) {
    text += fmt::format("{}{}\n", indent, words.sentence(key, arguments));
  };

  line("", record.resigned ? "review.resigned" : "review.won",
       {{"side", words.subject(record.resigned.value_or(*record.winner()))},
        {"turn", turns.back()}});
  if (review.unjudged > 0) line("", "review.unjudged", {{"moves", review.unjudged}});
  line("\n", "review.graph",
       {{"top", words.subject(Seat::first)}, {"bottom", words.subject(Seat::second)}});
  text += graph(numbers, review, turns);

  line("\n", review.mistakes.empty() ? "review.no_mistakes" : "review.mistakes",
       {{"points", numbers.decimal(100 * kLeastMistake, 0)}});
  for (const Mistake& mistake : review.mistakes) {
    line("  ", "review.mistake",
         {{"turn", turns[mistake.frame]},
          {"move", mistake.frame + 1},
          {"player", side(mistake.seat)},
          {"points", numbers.points(-mistake.cost(), 0)}});
    for (const RatedPlay* play : {&mistake.played, &mistake.better}) {
      line("    ", play == &mistake.played ? "review.played" : "review.better",
           {{"play", label_of(words, moments[mistake.frame].state, *play)},
            {"chance", numbers.percent(play->win_chance, 0)}});
    }
  }

  line("\n", "review.totals");
  for (const Seat seat : kSeats) {
    line("  ", "review.total",
         {{"player", side(seat)},
          {"error", numbers.points(-review.error[seat], 0)},
          {"luck", numbers.points(review.luck[seat], 0)}});
  }
  return text;
}

std::string review_json_text(const Locale& locale, const Record& record, const Review& review) {
  const Wording words(locale, *record.cards);
  const std::vector<Moment> moments = replay(record);
  const std::vector<int> turns = turns_of(record);
  json::array mistakes;
  for (const Mistake& mistake : review.mistakes) {
    const State& state = moments[mistake.frame].state;
    mistakes.push_back(json::object{{"frame", mistake.frame},
                                    {"turn", turns[mistake.frame]},
                                    {"seat", words.cards().seat_id(mistake.seat)},
                                    {"cost", mistake.cost()},
                                    {"played", play_json(words, state, mistake.played)},
                                    {"better", play_json(words, state, mistake.better)}});
  }
  return to_text(
      json::object{{"winner", words.cards().seat_id(*record.winner())},
                   {"mistakes", std::move(mistakes)},
                   {"error", by_seat(words.cards(), [&](Seat seat) { return review.error[seat]; })},
                   {"luck", by_seat(words.cards(), [&](Seat seat) { return review.luck[seat]; })},
                   {"unjudged", review.unjudged},
                   {"chances", json::array(review.chances.begin(), review.chances.end())}});
}

}  // namespace swdb
