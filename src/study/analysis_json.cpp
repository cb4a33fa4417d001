#include "study/analysis_json.h"

#include "notation/move_text.h"
#include "study/line_text.h"

namespace swdb {
namespace {

json::object bare_line_json(const TurnLine& line) {
  return {{"moves", texts_json(line.texts())},
          {"chance", line.chance},
          {"wins", line.wins},
          {"forced", line.forced}};
}

json::object step_json(const Course& course, const LineStep& step, bool sure) {
  json::array cards;
  for (std::size_t index = step.first; index < step.last; ++index) {
    const State& table = course.tables[index];
    const Move move = course.moves[index];
    const bool at_base = move == Move::resolve_base() || move == Move::choose(Word::enemy_base);
    const Card card = at_base ? table.passive().base : move.card;
    if (card == Card::none || move.verb == Verb::commit) continue;
    cards.push_back(json::object{{"zone", name_of(at_base ? Zone::enemy_base : move.zone)},
                                 {"card", card_text(table.cards(), card)}});
  }
  return {{"moves", texts_json(course.texts(step.first, step.last))},
          {"label", step.label},
          {"cards", std::move(cards)},
          {"sure", sure}};
}

}  // namespace

json::array texts_json(const std::vector<std::string>& texts) {
  json::array list;
  for (const std::string& text : texts) list.emplace_back(text);
  return list;
}

json::array steps_json(const Wording& words, const Course& course) {
  json::array steps;
  for (const LineStep& step : steps_of(words, course))
    steps.push_back(step_json(course, step, true));
  return steps;
}

json::object turn_line_json(const Wording& words, const TurnLine& line) {
  const std::vector<Fact> facts = facts_of(line.plan);
  json::array steps;
  for (const LineStep& step : steps_of(words, line.plan, line.sure)) {
    json::object told = step_json(line.plan, step, step.first < line.sure);
    told["reason"] = step_reason(words, line, facts, step);
    steps.push_back(std::move(told));
  }
  json::object object = bare_line_json(line);
  object["playable"] = texts_json(line.plan.texts(0, line.unbroken));
  object["label"] = gist_text(words, line.plan);
  object["steps"] = std::move(steps);
  object["reasons"] = texts_json(reasons_text(words, line, facts));
  return object;
}

json::object analysis_json(const Analysis& analysis) {
  json::array lines;
  for (const TurnLine& line : analysis.lines) lines.push_back(bare_line_json(line));
  return {{"chance", analysis.chance}, {"lines", std::move(lines)}};
}

json::object analysis_json(const Wording& words, const Analysis& analysis) {
  json::array lines;
  for (const TurnLine& line : analysis.lines) lines.push_back(turn_line_json(words, line));
  return {{"chance", analysis.chance}, {"lines", std::move(lines)}};
}

}  // namespace swdb
