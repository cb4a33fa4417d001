#include "notation/brief_json.h"

#include "base/error.h"
#include "base/words.h"
#include "notation/seat_json.h"

namespace swdb {
namespace {

constexpr std::size_t kMaxBriefTextBytes = 2000;

void add_texts(json::object& holder, std::string_view key, const Translations& texts) {
  for (const auto& [language, text] : texts) {
    holder.emplace(key, json::object()).first->value().as_object()[language] = text;
  }
}

/// It may be printed in a terminal.
std::string read_brief_text(const json::value& value, std::string_view key) {
  const std::string_view text = read_string(value, key);
  if (text.size() > kMaxBriefTextBytes || has_controls(text)) {
    throw Error(tr("{} must be one line of at most {} bytes", key, kMaxBriefTextBytes));
  }
  return std::string(text);
}

Translations read_brief_texts(const json::object& holder, std::string_view key) {
  Translations texts;
  if (const json::value* value = holder.if_contains(key)) {
    for (const auto& entry : read_object(*value, key)) {
      texts[entry.key()] = read_brief_text(entry.value(), key);
    }
  }
  return texts;
}

}  // namespace

json::object brief_json(const Brief& brief, const CardSet& cards) {
  json::object object{{"id", brief.id},
                      {"kind", name_of(brief.kind)},
                      {"seat", cards.seat_id(brief.seat)},
                      {"goal", name_of(brief.goal.aim)},
                      {"turns", brief.goal.turns}};
  add_texts(object, "title", brief.title);
  add_texts(object, "story", brief.story);
  add_texts(object, "lesson", brief.lesson);
  if (!brief.source.empty()) object["source"] = brief.source;
  return object;
}

Brief parse_brief(const json::value& value, const CardSet& cards) {
  const json::object& object = read_object(value, "challenge");
  const json::value* source = object.if_contains("source");
  Brief brief{
      .id = read_brief_text(required(object, "id"), "id"),
      .kind = read_enum<ChallengeKind>(required(object, "kind"), "kind"),
      .seat = read_seat(cards, required(object, "seat"), "seat"),
      .goal = {read_enum<Aim>(required(object, "goal"), "goal"),
               static_cast<int>(read_int(required(object, "turns"), "turns", 0, kMaxGoalTurns))},
      .title = read_brief_texts(object, "title"),
      .story = read_brief_texts(object, "story"),
      .lesson = read_brief_texts(object, "lesson"),
      .source = std::string(source != nullptr ? read_string(*source, "source") : "")};
  if (to_text(value).size() > 4 * kMaxChallengeBytes) {
    throw Error(tr("{} is too large: the limit is {} bytes", "challenge", 4 * kMaxChallengeBytes));
  }
  return brief;
}

}  // namespace swdb
