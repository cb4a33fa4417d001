#include "notation/record_parts.h"

#include <fmt/format.h>

#include "base/error.h"
#include "base/words.h"
#include "cards/card_file.h"
#include "notation/matchup_json.h"
#include "notation/position.h"

namespace swdb {

json::object card_set_json(const CardSet& cards) {
  json::object object{{"name", cards.name}};
  add_matchup(object, cards);
  if (!cards.is_built_in()) object["source"] = cards.source;
  return object;
}

CardSetPtr read_card_set(const json::value& value) {
  const json::object& object = read_object(value, "cards");
  if (const json::value* source = object.if_contains("source")) {
    return cards_for(object, parse_card_set(read_string(*source, "cards.source"), "cards.source"));
  }
  const std::string_view name = read_string(required(object, "name"), "cards.name");
  CardSetPtr cards = cards_for(object, core_set());
  if (name != cards->name) {
    throw Error(tr("the card set {} is not built in, and has no source", quote(name)));
  }
  return cards;
}

json::array events_json(const CardSet& cards, const Events& events) {
  json::array list;
  for (const Event& event : events) list.emplace_back(event_json(cards, event));
  return list;
}

}  // namespace swdb
