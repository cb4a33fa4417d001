#include "service/replies/attempt.h"

#include "challenge/catalogue.h"
#include "challenge/puzzles/collection.h"
#include "challenge/puzzles/outcome.h"
#include "challenge/telling.h"
#include "text/wording.h"

namespace swdb::service {

json::object attempt_json(const Locale& locale, const Record& record) {
  const Brief& brief = *record.challenge;
  json::value outcome;
  if (record.winner()) {
    outcome = json::object{{"won", is_accomplished(record)},
                           {"resigned", record.resigned.has_value()},
                           {"assisted", record.had_help()},
                           {"turn", record.position.turn_number},
                           {"text", score_text(locale, record)}};
  }
  return {{"id", brief.id},
          {"kind", name_of(brief.kind)},
          {"title", translated(locale, brief.title)},
          {"started", record.started},
          {"outcome", std::move(outcome)}};
}

json::object table_attempt_json(const Locale& locale, const Record& record) {
  const Brief& brief = *record.challenge;
  json::object reply = attempt_json(locale, record);
  reply["story"] = translated(locale, brief.story);
  reply["lesson"] = translated(locale, brief.lesson);
  reply["goal"] = goal_text(locale, brief.goal);
  reply["countdown"] = countdown_text(locale, record);
  if (!record.winner()) return reply;
  if (const Challenge* next = next_mission(brief.id)) reply["next"] = next->brief.id;
  if (const Puzzle* next = next_puzzle(brief.id)) reply["next"] = next->id();
  if (brief.kind == ChallengeKind::puzzle) reply["shortfall"] = shortfall_text(locale, record);
  if (brief.kind == ChallengeKind::daily) reply["share"] = share_text(locale, record, nullptr);
  return reply;
}

}  // namespace swdb::service
