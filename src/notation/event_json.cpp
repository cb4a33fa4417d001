#include "notation/pending.h"
#include "notation/position.h"
#include "notation/seat_json.h"

namespace swdb {
namespace {

constexpr std::array kAudiences{Audience::nobody, only(Seat::first), only(Seat::second),
                                Audience::players, Audience::everyone};

std::array<std::string_view, kAudiences.size()> audience_names(const CardSet& cards) {
  return {"nobody", cards.seat_id(Seat::first), cards.seat_id(Seat::second), "players", "everyone"};
}

std::string_view audience_name(const CardSet& cards, Audience audience) {
  return audience_names(cards)[std::ranges::find(kAudiences, audience) - kAudiences.begin()];
}

Audience read_audience(const CardSet& cards, const json::value& value, std::string_view what) {
  const auto names = audience_names(cards);
  return kAudiences[read_choice(value, what, {names.begin(), names.end()})];
}

}  // namespace

json::object event_json(const CardSet& cards, const Event& event) {
  json::object object;
  object["type"] = name_of(event.type);
  object["seat"] = cards.seat_id(event.seat);
  object["card"] = card_json(cards, event.card);
  if (event.other != Card::none) object["other"] = card_json(cards, event.other);
  if (event.from != Zone::none) object["from"] = name_of(event.from);
  if (event.to != Zone::none) object["to"] = name_of(event.to);
  if (event.amount != 0) object["amount"] = event.amount;
  if (event.audience != Audience::everyone)
    object["audience"] = audience_name(cards, event.audience);
  if (event.news != Audience::nobody) object["news"] = audience_name(cards, event.news);
  return object;
}

Event parse_event(const json::value& value, const CardSet& cards) {
  const json::object& object = read_object(value, "event");
  Event event;
  event.type = read_enum<EventType>(required(object, "type"), "event.type");
  event.seat = read_seat(cards, required(object, "seat"), "event.seat");
  event.card = optional_card(object, "card", cards);
  event.other = optional_card(object, "other", cards);
  if (const auto* from = object.if_contains("from")) event.from = read_enum<Zone>(*from, "from");
  if (const auto* to = object.if_contains("to")) event.to = read_enum<Zone>(*to, "to");
  if (const auto* amount = object.if_contains("amount")) {
    event.amount = static_cast<int>(read_int(*amount, "event.amount", 0, 1'000'000));
  }
  if (const auto* audience = object.if_contains("audience")) {
    event.audience = read_audience(cards, *audience, "event.audience");
  }
  if (const auto* news = object.if_contains("news"))
    event.news = read_audience(cards, *news, "news");
  return event;
}

}  // namespace swdb
