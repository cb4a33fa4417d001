#include "challenge/telling.h"

#include <fmt/format.h>

#include <array>

#include "notation/matchup_json.h"
#include "text/rules_text.h"

namespace swdb {
namespace {

/// Every event of a game, in order.
Events all_events(const Record& record) {
  Events events = record.opening;
  for (const RecordedMove& move : record.moves) {
    events.insert(events.end(), move.events.begin(), move.events.end());
  }
  return events;
}

}  // namespace

std::string goal_text(const Locale& locale, Goal goal) {
  if (goal.turns == 0) return locale("challenge.goal.win");
  return locale(goal.aim == Aim::win ? "challenge.goal.win_within" : "challenge.goal.survive",
                {{"count", goal.turns}});
}

std::string terms_text(const Locale& locale, const Challenge& challenge) {
  const Wording words(locale, *challenge.cards);
  return words.flatten(
      words("challenge.terms", {{"side", words.subject(challenge.brief.seat)},
                                {"other", words.subject(opponent(challenge.brief.seat))},
                                {"bot", describe_bot(locale, challenge.opponent).name},
                                {"count", challenge.rules.win},
                                {"rules", rules_name(locale, challenge.rules)}}));
}

std::string countdown_text(const Locale& locale, const Record& record) {
  const std::optional<int> left = record.turns_left(record.position);
  if (!left || record.winner()) return "";
  return locale(
      record.challenge->goal.aim == Aim::win ? "challenge.left.win" : "challenge.left.survive",
      {{"count", *left}});
}

std::string score_text(const Locale& locale, const Record& record) {
  const bool won = is_accomplished(record);
  const char* key = won ? "challenge.score.won" : "challenge.score.lost";
  if (record.resigned) {
    key = "challenge.score.resigned";
  } else if (!record.position.winner) {
    key = won ? "challenge.score.survived" : "challenge.score.out_of_turns";
  }
  return locale(key, {{"turn", record.position.turn_number}});
}

std::string verdict_text(const Locale& locale, const Record& record) {
  return locale(is_accomplished(record) ? "challenge.passed" : "challenge.failed",
                {{"score", score_text(locale, record)}});
}

std::string turn_squares(const Record& record) {
  constexpr std::array<std::string_view, 4> kSquares{"⬜", "🟩", "🟥", "🟨"};
  constexpr unsigned kTaken = 1;
  constexpr unsigned kLost = 2;
  const Seat seat = record.challenge->seat;
  std::vector<unsigned> rounds;
  for (const Event& event : all_events(record)) {
    const bool falls = event.type == EventType::base_lost;
    const bool begins = event.type == EventType::turn_started && event.seat == seat;
    if (begins || (falls && rounds.empty())) rounds.push_back(0);
    if (falls) rounds.back() |= event.seat == seat ? kLost : kTaken;
  }
  std::string squares;
  for (const unsigned round : rounds) squares += kSquares.at(round);
  return squares;
}

std::string share_text(const Locale& locale, const Record& record, const Record* pace) {
  const Seat seat = record.challenge->seat;
  const auto level = [&](const Participant& bot) { return describe_bot(locale, bot.bot).name; };
  std::string text =
      locale(record.had_help() ? "challenge.share.assisted" : "challenge.share.plain",
             {{"title", translated(locale, record.challenge->title)},
              {"side", Wording(locale, *record.cards).faction_name(faction_of(seat))},
              {"bot", level(record.players[opponent(seat)])},
              {"score", score_text(locale, record)},
              {"squares", turn_squares(record)}});
  if (pace != nullptr) {
    text += fmt::format("\n{}: {}", level(pace->players[seat]), score_text(locale, *pace));
  }
  return text;
}

std::string purchases_text(const Locale& locale, const Record& record) {
  std::vector<Card> bought;
  for (const Event& event : all_events(record)) {
    if (event.type == EventType::purchased && event.seat == record.challenge->seat) {
      bought.push_back(plain(event.card));
    }
  }
  const Wording words(locale, *record.cards);
  return words.flatten(words.card_list(bought));
}

json::object challenge_json(const Locale& locale, const Challenge& challenge) {
  const Brief& brief = challenge.brief;
  return {{"id", brief.id},
          {"kind", name_of(brief.kind)},
          {"title", translated(locale, brief.title)},
          {"story", translated(locale, brief.story)},
          {"lesson", translated(locale, brief.lesson)},
          {"goal", goal_text(locale, brief.goal)},
          {"terms", terms_text(locale, challenge)},
          {"matchup", matchup_json(challenge.cards->matchup)},
          {"seat", challenge.cards->seat_id(brief.seat)},
          {"opponent", challenge.opponent},
          {"opponent_name", describe_bot(locale, challenge.opponent).name}};
}

}  // namespace swdb
