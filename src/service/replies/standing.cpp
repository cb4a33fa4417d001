#include "service/replies/standing.h"

#include "cards/card_file.h"
#include "engine/queries.h"
#include "text/lasting_text.h"

namespace swdb::service {
namespace {

void add_terms(json::object& view, const State& table) {
  json::object changed;
  const auto add = [&](Card card, int target) {
    const CardType& type = table.type(card);
    json::object terms;
    if (const int price = price_of(table, card); price != type.cost && may_purchase(table, card)) {
      terms["price"] = price;
    }
    if (target > 0 && target != type.target) terms["target"] = target;
    if (!terms.empty()) changed[type.id] = std::move(terms);
  };
  if (table.pilots > 0) add(table.cards().pilot, 0);
  for (const Card card : table.row) add(card, target_value(table, card));
  if (!changed.empty()) view["terms"] = std::move(changed);
}

void add_hit_points(json::object& view, const State& table, Seat seat) {
  const auto& play = table.players[seat].play;
  for (int slot = 0; slot < play.size(); ++slot) {
    const CardType& type = table.type(play[slot].card);
    const int whole = ship_hit_points(table, seat, play[slot].card);
    if (type.kind != Kind::ship || whole == type.hit_points) continue;
    view.at(table.cards().seat_id(seat)).at("play").at(slot).as_object()["hit_points"] = whole;
  }
}

void add_lasting(json::object& view, const Wording& words, const State& table) {
  json::array effects;
  for (const Lasting& lasting : lasting_effects(words, table)) {
    effects.push_back(
        json::object{{"seat", table.cards().seat_id(lasting.seat)}, {"text", lasting.text}});
  }
  if (!effects.empty()) view["lasting"] = std::move(effects);
}

}  // namespace

void add_standing(json::object& view, const Wording& words, const State& table) {
  if (&table.cards() == core_set().get()) return;
  add_terms(view, table);
  for (const Seat seat : kSeats) add_hit_points(view, table, seat);
  add_lasting(view, words, table);
}

}  // namespace swdb::service
