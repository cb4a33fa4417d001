#include "study/line_text.h"

#include <algorithm>
#include <cmath>

#include "engine/engine.h"
#include "text/decision_text.h"

namespace swdb {
namespace {

/// More cards than this are not named where "all of them" is true.
constexpr std::size_t kMostNamed = 2;
constexpr std::size_t kMostReasons = 3;
constexpr std::string_view kBetweenSteps = " · ";

Seat mover_of(const TurnLine& line) { return *to_move(line.plan.tables.front()); }

RichText step_label(const Wording& words, const Course& course, std::size_t first,
                    std::size_t last) {
  const std::span<const Move> moves = std::span(course.moves).subspan(first, last - first);
  const State& table = course.tables[first];
  if (moves.front().verb == Verb::play) {
    if (moves.size() > kMostNamed && std::ssize(moves) == table.active().hand.size()) {
      return words("line.whole_hand");
    }
    std::vector<Card> cards;
    for (const Move move : moves) cards.push_back(move.card);
    return words("label.play", {{"card", words.card_list(cards, Form::object)}});
  }
  const State& committed = course.tables[last - 1];
  if (moves.back() == Move::resolve_base() && moves.size() > kMostNamed + 1 &&
      ready_attackers(committed, false).empty()) {
    return words("line.all_out", {{"count", group_attack(committed)}});
  }
  RichText label = play_label(words, table, moves);
  const std::optional<Prompt> prompt = prompt_of(table);
  if (!prompt || prompt->source == Card::none || moves.front().card != Card::none) return label;
  return words("prompt.from_card", {{"card", words.card(prompt->source)}, {"text", label}});
}

RichText figures_text(const Wording& words, const Fact::Gain& gain) {
  std::vector<std::string> figures;
  if (gain.attack > 0) figures.push_back(with_icon(gain.attack, "attack"));
  if (gain.resources > 0) figures.push_back(with_icon(gain.resources, "resources"));
  if (gain.force > 0) figures.push_back(with_icon(gain.force, "force"));
  return words.locale().all_of(figures);
}

/// The sum of what the moves from `first` up to `last` give.
Fact gains_of(std::span<const Fact> facts, std::size_t first, std::size_t last) {
  Fact sum{Fact::Kind::gains, first};
  for (const Fact& fact : facts) {
    if (fact.kind != Fact::Kind::gains || fact.move < first || fact.move >= last) continue;
    sum.gain = {sum.gain.attack + fact.gain.attack, sum.gain.resources + fact.gain.resources,
                sum.gain.force + fact.gain.force};
  }
  return sum;
}

void add_step(RichText& text, const RichText& label) {
  if (!text.empty()) text += kBetweenSteps;
  text += label;
}

}  // namespace

std::vector<LineStep> steps_of(const Wording& words, const Course& course, std::size_t pause) {
  const std::vector<Move>& moves = course.moves;
  std::vector<LineStep> steps;
  for (std::size_t first = 0, last = 1; last <= moves.size(); ++last) {
    if (last < moves.size() && last != pause) {
      const Verb verb = moves[last - 1].verb;
      const Verb next = moves[last].verb;
      if (verb == Verb::play && next == Verb::play) continue;
      if (verb == Verb::commit && (next == Verb::commit || next == Verb::resolve)) continue;
    }
    steps.push_back({first, last, step_label(words, course, first, last)});
    first = last;
  }
  return steps;
}

RichText gist_text(const Wording& words, const Course& course) {
  RichText gist;
  RichText all;
  for (const LineStep& step : steps_of(words, course)) {
    const Verb verb = course.moves[step.first].verb;
    add_step(all, step.label);
    if (verb != Verb::play && verb != Verb::end && verb != Verb::skip) add_step(gist, step.label);
  }
  return gist.empty() ? all : gist;
}

RichText line_text(const Wording& words, const TurnLine& line) {
  RichText sure;
  RichText likely;
  for (const LineStep& step : steps_of(words, line.plan, line.sure)) {
    add_step(step.first < line.sure ? sure : likely, step.label);
  }
  return likely.empty() ? sure : words("line.then", {{"sure", sure}, {"likely", likely}});
}

RichText fact_text(const Wording& words, const Fact& fact, Seat seat) {
  std::string key = "fact." + std::string(name_of(fact.kind));
  if (!fact.gain.any() && words.locale().has(key + "_bare")) key += "_bare";
  const auto card = [&](Form form) {
    return fact.card == Card::none ? Phrase("") : words.card(fact.card, form);
  };
  return words.sentence(key, {{"card", card(Form::object)},
                              {"the", card(Form::mention)},
                              {"count", fact.amount},
                              {"left", fact.left},
                              {"gain", figures_text(words, fact.gain)},
                              {"foe", words.subject(opponent(seat))}});
}

std::vector<RichText> reasons_text(const Wording& words, const TurnLine& line,
                                   std::span<const Fact> facts) {
  const Seat seat = mover_of(line);
  if (line.forced && !line.wins) return {words("fact.wins_anyhow")};
  if (line.wins) return {fact_text(words, facts.front(), seat)};
  std::vector<RichText> reasons;
  // What is sure comes before what is only planned.
  for (const bool sure : {true, false}) {
    for (const Fact& fact : facts) {
      const bool too_much = fact.kind == Fact::Kind::wins;
      if (fact.kind >= Fact::Kind::pays_for || (fact.move < line.sure) != sure || too_much ||
          reasons.size() >=
              kMostReasons - std::size_t{sure && line.sure < line.plan.moves.size()}) {
        continue;
      }
      const RichText reason = fact_text(words, fact, seat);
      if (std::ranges::count(reasons, reason) == 0) reasons.push_back(reason);
    }
  }
  if (reasons.empty()) reasons.push_back(step_reason(words, line, facts, {0, line.sure, ""}));
  return reasons;
}

RichText step_reason(const Wording& words, const TurnLine& line, std::span<const Fact> facts,
                     const LineStep& step) {
  const Seat seat = mover_of(line);
  if (line.forced && step.last < line.sure + std::size_t{!line.wins}) {
    return words("fact.leads_to_win");
  }
  // A move that only asks a question is made for the sake of the answer.
  std::size_t last = step.last;
  const std::vector<Move>& moves = line.plan.moves;
  while (moves[step.first].verb == Verb::use && last < moves.size() &&
         moves[last].verb == Verb::choose) {
    ++last;
  }
  for (const Fact& fact : facts) {
    if (fact.move >= step.first && fact.move < last && fact.kind < Fact::Kind::gains) {
      return fact_text(words, fact, seat);
    }
  }
  const Fact gains = gains_of(facts, step.first, last);
  if (gains.gain.any()) return fact_text(words, gains, seat);
  return words(moves[step.first] == Move::end() ? "fact.nothing_left" : "fact.played_out");
}

RichText nudge_text(const Wording& words, const TurnLine& line) {
  if (line.forced) return words("nudge.wins");
  const std::vector<Fact> facts = facts_of(line.plan);
  const auto key_of = [](const Fact& fact) { return "nudge." + std::string(name_of(fact.kind)); };
  auto chosen = std::ranges::find_if(facts, [&](const Fact& fact) {
    return fact.move < line.sure && fact.kind != Fact::Kind::wins &&
           words.locale().has(key_of(fact));
  });
  const bool ends = line.plan.moves.front() == Move::end();
  return words.sentence(chosen != facts.end() ? key_of(*chosen)
                        : ends                ? "nudge.end"
                                              : "nudge.any",
                        {{"foe", words.subject(opponent(mover_of(line)))}});
}

int percent_of(double chance) {
  const auto whole = static_cast<int>(std::lround(100 * chance));
  return chance > 0 && chance < 1 ? std::clamp(whole, 1, 99) : whole;
}

std::string percent_text(const Locale& locale, double chance) {
  return locale("number.percent", {{"number", percent_of(chance)}});
}

}  // namespace swdb
