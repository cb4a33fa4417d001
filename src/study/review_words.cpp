#include "study/review_words.h"

#include <algorithm>
#include <cmath>

#include "notation/move_text.h"
#include "notation/seat_json.h"
#include "study/analysis_json.h"
#include "study/line_text.h"
#include "text/decision_text.h"

namespace swdb {
namespace {

/// A part of the account that is smaller than this explains no result.
constexpr int kTellingPoints = 10;

/// An Account in whole points, in which the rest takes up the rounding.
struct Points {
  int start;
  int own;
  int theirs;
  int luck;
  int end;

  int rest() const { return end - start - own - theirs - luck; }
};

Points points_of(const Review& review, Seat seat) {
  const Account account = account_of(review, seat);
  const auto whole = [](double share) { return static_cast<int>(std::lround(100 * share)); };
  return {percent_of(account.start), whole(account.decisions[seat]),
          whole(account.decisions[opponent(seat)]), whole(account.luck), percent_of(account.end)};
}

bool acquires(const Fact& fact) {
  using enum Fact::Kind;
  return fact.kind == snatches || fact.kind == rescues || fact.kind == buys_ship ||
         fact.kind == buys;
}

/// Whether `facts` have as much to show as `fact`.
bool matches(std::span<const Fact> facts, const Fact& fact) {
  using enum Fact::Kind;
  return std::ranges::any_of(facts, [&](const Fact& other) {
    if (acquires(fact)) return acquires(other) && other.card == fact.card;
    if (fact.kind == damages_base && other.kind <= destroys_base) return true;
    if (fact.kind == denies || fact.kind == removes) {
      return (other.kind == denies || other.kind == removes || acquires(other)) &&
             other.card == fact.card;
    }
    return other.kind == fact.kind && (other.card == fact.card || fact.kind == unspent) &&
           other.amount >= fact.amount;
  });
}

std::vector<RichText> contrast(const Wording& words, const Finding& finding) {
  constexpr std::size_t kMostGains = 2;
  constexpr std::size_t kMostSentences = 4;
  const std::vector<Fact> better = facts_of(finding.better.plan);
  const std::vector<Fact> played = facts_of(finding.played);
  std::vector<RichText> why;
  const auto say = [&](const RichText& sentence) {
    if (why.size() < kMostSentences && std::ranges::count(why, sentence) == 0)
      why.push_back(sentence);
  };
  if (finding.better.forced) say(reasons_text(words, finding.better, better).front());
  for (const Fact& fact : better) {
    if (finding.better.forced || why.size() >= kMostGains) break;
    if (fact.kind == Fact::Kind::wins || fact.kind >= Fact::Kind::gains || matches(played, fact)) {
      continue;
    }
    say(fact_text(words, fact, finding.seat));
    if (std::ranges::count(finding.lost_to_opponent, fact.card) > 0 &&
        finding.played.tables.back().row.contains(fact.card)) {
      say(words.sentence("why.they_bought", {{"foe", words.subject(opponent(finding.seat))},
                                             {"card", words.card(fact.card, Form::object)}}));
    }
  }
  for (const Fact& fact : played) {
    if (fact.is_waste() && !matches(better, fact)) say(fact_text(words, fact, finding.seat));
  }
  if (why.empty()) {
    const Move first = finding.better.plan.moves.front();
    const bool put_off = std::ranges::count(finding.played.moves, first) > 0;
    say(words(put_off ? "why.order" : "why.played_out"));
  }
  return why;
}

json::object played_json(const Wording& words, const Finding& finding) {
  return {{"moves", texts_json(finding.played.texts(0, finding.length))},
          {"label", played_label(words, finding)},
          {"chance", finding.after},
          {"steps", steps_json(words, finding.played)}};
}

/// The cards that a finding is about: the ones that came, or the one that asks and each choice.
std::vector<Card> cards_concerned(const Finding& finding) {
  std::vector<Card> cards = finding.cards;
  const auto add = [&](Card card) {
    if (card != Card::none && std::ranges::count(cards, card) == 0) cards.push_back(card);
  };
  if (finding.length > 0) {
    if (const auto prompt = prompt_of(finding.played.tables.front())) add(prompt->source);
    add(finding.played.moves[finding.length - 1].card);
  }
  const std::vector<Move>& better = finding.better.plan.moves;
  if (!better.empty() && better.front().verb == Verb::choose) add(better.front().card);
  const std::vector<Fact> played = facts_of(finding.played);
  const std::size_t most = cards.size() + 2;
  for (const Fact& fact : facts_of(finding.better.plan)) {
    if (cards.size() < most && fact.kind < Fact::Kind::gains && !matches(played, fact))
      add(fact.card);
  }
  return cards;
}

json::object finding_json(const Wording& words, const Finding& finding) {
  const CardSet& cards = words.cards();
  json::array concerned;
  for (const Card card : cards_concerned(finding)) concerned.emplace_back(card_text(cards, card));
  json::object object{{"kind", name_of(finding.kind)},
                      {"frame", finding.frame},
                      {"turn", finding.turn},
                      {"seat", cards.seat_id(finding.seat)},
                      {"cost", finding.cost()},
                      {"before", finding.before},
                      {"after", finding.after},
                      {"title", finding_title(words, finding)},
                      {"why", texts_json(why_text(words, finding))},
                      {"cards", std::move(concerned)}};
  if (!finding.is_luck()) object["played"] = played_json(words, finding);
  if (!finding.better.plan.moves.empty()) object["better"] = turn_line_json(words, finding.better);
  if (finding.length > 0) {
    object["question"] = prompt_text(words, finding.played.tables.front(), finding.seat);
  }
  return object;
}

json::object purchase_json(const CardSet& cards, const Purchase& purchase) {
  json::array options;
  for (const auto& [card, chance] : purchase.options) {
    options.push_back(json::object{{"card", card_text(cards, card)}, {"chance", chance}});
  }
  return {{"frame", purchase.frame},
          {"turn", purchase.turn},
          {"seat", cards.seat_id(purchase.seat)},
          {"card", card_text(cards, purchase.card)},
          {"rank", purchase.rank()},
          {"options", std::move(options)}};
}

}  // namespace

RichText finding_title(const Wording& words, const Finding& finding) {
  const std::string key = "finding." + std::string(name_of(finding.kind));
  return words(!finding.is_luck() ? key : key + (finding.cost() < 0 ? "_good" : "_bad"));
}

RichText played_label(const Wording& words, const Finding& finding) {
  if (finding.length == 0) return words("finding.resign");
  return steps_of(words, finding.played, finding.length).front().label;
}

std::vector<RichText> why_text(const Wording& words, const Finding& finding) {
  const bool resigned = finding.kind == Finding::Kind::resignation;
  if (!finding.is_luck() && !resigned) return contrast(words, finding);
  std::vector<RichText> why{
      words.sentence("why." + std::string(name_of(finding.kind)),
                     {{"side", words.subject(finding.seat)},
                      {"cards", words.card_list(finding.cards)},
                      {"count", finding.cards.size()},
                      {"before", percent_text(words.locale(), finding.before)},
                      {"after", percent_text(words.locale(), finding.after)}})};
  if (finding.better.forced)
    why = reasons_text(words, finding.better, facts_of(finding.better.plan));
  return why;
}

std::string signed_text(int points) {
  return (points > 0 ? "+" : points < 0 ? "−" : "") + std::to_string(std::abs(points));
}

std::vector<AccountRow> account_rows(const Wording& words, const Record& record,
                                     const Review& review) {
  const Seat seat = pupil_of(record);
  const Points points = points_of(review, seat);
  const auto percent = [&](int whole) { return words("number.percent", {{"number", whole}}); };
  const auto decisions = [&](Seat side) {
    return words("account.decisions", {{"side", words.subject(side)}});
  };
  return {
      {words("account.start", {{"side", words.subject(seat)}}), percent(points.start)},
      {decisions(seat), signed_text(points.own)},
      {decisions(opponent(seat)), signed_text(points.theirs)},
      {words("account.luck"), signed_text(points.luck)},
      {words("account.rest"), signed_text(points.rest())},
      {words(record.position.winner ? "account.end" : "account.cut_short"), percent(points.end)}};
}

RichText closing_text(const Wording& words, const Record& record, const Review& review) {
  const Seat seat = pupil_of(record);
  const Points points = points_of(review, seat);
  const bool won = record.winner() == seat;
  const auto says = [&](const std::string& key) {
    return words.sentence("closing." + key,
                          {{"side", words.subject(seat)},
                           {"foe", words.subject(opponent(seat))},
                           {"own", -points.own},
                           {"theirs", points.theirs},
                           {"luck", std::abs(points.luck)},
                           {"chance", percent_text(words.locale(), points.end / 100.0)}});
  };
  const auto has = [&](Finding::Kind kind, const std::vector<Finding>& findings) {
    return std::ranges::any_of(
        findings, [&](const Finding& one) { return one.seat == seat && one.kind == kind; });
  };
  const bool gave_up = has(Finding::Kind::resignation, review.turning_points);
  // What worked towards the result: the loser's decisions, and luck.
  const int errors = won ? points.theirs : -points.own;
  const int fortune = won ? points.luck : -points.luck;
  const std::string cause = std::max(errors, fortune) < kTellingPoints ? "start"
                            : fortune > errors                         ? "luck"
                            : fortune >= kTellingPoints                ? "both"
                                                                       : "decisions";
  std::string verdict = (won ? "won_" : "lost_") + cause;
  if (record.out_of_time) {
    verdict = won ? "won_on_time" : "out_of_time";
  } else if (!record.resigned && !record.position.winner) {
    verdict = "out_of_turns";
  } else if (gave_up) {
    verdict = points.end > 50 ? "gave_up_ahead" : "gave_up";
  } else if (won && points.end < 100 * (1 - kLostGame)) {
    verdict = "won_early";
  }
  RichText text = says(verdict);
  if (has(Finding::Kind::missed_win, review.mistakes)) return text + " " + says("missed_win");
  if (-points.own >= kTellingPoints) {
    const bool told = verdict.starts_with("lost_") && cause != "start";
    return told ? text : text + " " + says("own_errors");
  }
  const bool clean = std::ranges::count(review.mistakes, seat, &Finding::seat) == 0;
  return clean && record.position.winner ? text + " " + says("well_played") : text;
}

json::object review_json(const Wording& words, const Record& record, const Review& review) {
  const CardSet& cards = words.cards();
  const auto list = [](const auto& items, auto describe) {
    json::array array;
    for (const auto& item : items) array.emplace_back(describe(item));
    return array;
  };
  const auto finding = [&](const Finding& one) { return finding_json(words, one); };
  const auto each_seat = [&](const PerSeat<double>& values) {
    return by_seat(cards, [&](Seat seat) { return values[seat]; });
  };
  const Account account = account_of(review, Seat::first);
  json::object report;
  report["winner"] = cards.seat_id(*record.winner());
  report["pupil"] = cards.seat_id(pupil_of(record));
  report["turning_points"] = list(review.turning_points, finding);
  report["mistakes"] = list(review.mistakes, finding);
  report["purchases"] =
      list(review.purchases, [&](const Purchase& one) { return purchase_json(cards, one); });
  report["account"] = {{"start", account.start},
                       {"decisions", each_seat(account.decisions)},
                       {"luck", account.luck},
                       {"rest", account.rest},
                       {"end", account.end}};
  report["account_rows"] = list(account_rows(words, record, review), [](const AccountRow& row) {
    return json::object{{"label", row.label}, {"figure", row.figure}};
  });
  report["closing"] = closing_text(words, record, review);
  report["error"] = each_seat(review.error);
  report["luck"] = each_seat(review.luck);
  report["unjudged"] = review.unjudged;
  report["chances"] = json::array(review.chances.begin(), review.chances.end());
  return report;
}

}  // namespace swdb
