#include "engine/queries.h"
#include "notation/matchup_json.h"
#include "notation/move_text.h"
#include "notation/pending.h"
#include "notation/position.h"
#include "notation/seat_json.h"

namespace swdb {
namespace {

template <class Iterator>
json::array list(const CardSet& cards, Iterator first, const Iterator& last) {
  json::array array;
  array.reserve(last - first);
  for (; first != last; ++first) array.push_back(card_json(cards, *first));
  return array;
}

template <class Cards>
json::array in_order(const CardSet& cards, const Cards& pile) {
  return list(cards, pile.begin(), pile.end());
}

template <class Cards>
json::array top_first(const CardSet& cards, const Cards& pile) {
  return list(cards, std::reverse_iterator(pile.end()), std::reverse_iterator(pile.begin()));
}

template <class Cards>
json::array by_id(const CardSet& cards, Cards pile) {
  std::ranges::stable_sort(pile, {},
                           [&](Card card) -> const std::string& { return cards[card].id; });
  return in_order(cards, pile);
}

/// What the core game never has is written only when there is some, so that its positions stay
/// small.
template <class Value>
void add_if_any(json::object& object, std::string_view key, Value value) {
  if (value != Value{}) object[key] = value;
}

json::array play_json(const State& state, Seat seat, bool with_attack) {
  json::array entries;
  const auto& play = state.players[seat].play;
  for (int slot = 0; slot < play.size(); ++slot) {
    json::object entry(6);
    entry["card"] = card_json(state.cards(), play[slot].card);
    entry["damage"] = play[slot].damage;
    entry["bonus"] = play[slot].bonus;
    entry["used"] = static_cast<bool>(play[slot].used);
    entry["status"] = name_of(play[slot].status);
    add_if_any(entry, "row_bonus", play[slot].row_bonus);
    add_if_any(entry, "firsts_spent", int{play[slot].spent});
    if (with_attack) entry["attack"] = attack_of(state, seat, slot);
    entries.emplace_back(std::move(entry));
  }
  return entries;
}

json::object player_json(const State& state, Seat seat, bool with_attack) {
  const CardSet& cards = state.cards();
  const Player& player = state.players[seat];
  json::object object(16);
  object["base"] = card_json(cards, player.base);
  object["damage"] = player.damage;
  object["bases"] = in_order(cards, player.reserve);
  object["lost"] = in_order(cards, player.lost);
  object["hand"] = in_order(cards, player.hand);
  object["deck"] = top_first(cards, player.deck);
  object["discard"] = top_first(cards, player.discard);
  json::array exile = top_first(cards, player.exile);
  if (const Card held = state.players[opponent(seat)].held; held != Card::none)
    exile.push_back(card_json(cards, held));
  object["exile"] = std::move(exile);
  object["play"] = play_json(state, seat, with_attack);
  object["shown"] = list(cards, player.hand.begin(), player.hand.begin() + player.shown_in_hand);
  object["known_on_deck"] = player.known_on_deck;
  object["known_on_galaxy"] = player.known_on_galaxy;
  object["shuffles"] = player.shuffles;
  add_if_any(object, "secret_on_deck", player.secret_on_deck);
  if (cards.matchup != Matchup{} || player.kept > 0 || player.held != Card::none) {
    object["kept"] = player.kept;
    object["held"] = card_json(cards, player.held);
  }
  return object;
}

json::object memory_json(const State& state) {
  const TurnMemory& memory = state.memory;
  json::object object{{"play_trigger_spent", memory.play_trigger_spent},
                      {"purchase_trigger_spent", memory.purchase_trigger_spent},
                      {"neutral_target_spent", memory.neutral_target_spent},
                      {"next_purchase_to_deck", memory.next_purchase_to_deck},
                      {"has_borrowed", memory.has_borrowed},
                      {"shielded", memory.shielded},
                      {"last_purchase", card_json(state.cards(), memory.last_purchase)},
                      {"last_landing", name_of(memory.last_landing)}};
  add_if_any(object, "discount_spent", memory.discount_spent);
  add_if_any(object, "own_shielded", memory.own_shielded);
  add_if_any(object, "has_exiled", memory.has_exiled);
  add_if_any(object, "began_with_ship", memory.began_with_ship);
  if (memory.last_defeated != Card::none)
    object["last_defeated"] = card_json(state.cards(), memory.last_defeated);
  if (!memory.waiting.empty()) object["waiting"] = waiting_json(state);
  return object;
}

json::object table_json(const State& state, bool with_attack) {
  const CardSet& cards = state.cards();
  json::object object(24);
  add_matchup(object, cards);
  object["rules"] = rules_json(state.rules);
  object["turn"] = cards.seat_id(state.turn);
  object["turn_number"] = state.turn_number;
  object["winner"] = seat_json(cards, state.winner);
  object["force"] = static_cast<int>(state.force);
  object["resources"] = state.resources;
  object["pilots"] = state.pilots;
  object["row"] = in_order(cards, state.row);
  object["galaxy_deck"] = top_first(cards, state.galaxy_deck);
  object["galaxy_discard"] = top_first(cards, state.galaxy_discard);
  for (const Seat seat : kSeats)
    object[cards.seat_id(seat)] = player_json(state, seat, with_attack);
  object["base_used"] = state.memory.base_used;
  object["this_turn"] = memory_json(state);
  object["galaxy_shuffles"] = state.galaxy_shuffles;
  object["random_discards"] = state.random_discards;
  object["pending"] = pending_json(state);
  return object;
}

json::value prompt_json(const State& state) {
  const auto prompt = prompt_of(state);
  if (!prompt) return nullptr;
  return json::object{
      {"source", card_json(state.cards(), plain(prompt->source))},
      {"kind", prompt->step == Step::ask ? name_of(prompt->effect->op) : name_of(prompt->step)},
      {"amount", prompt->amount},
      {"subject", card_json(state.cards(), prompt->subject)}};
}

}  // namespace

json::object rules_json(const Rules& rules) {
  return {{"preset", name_of(nearest_preset(rules))},
          {"bases", name_of(rules.bases)},
          {"win", rules.win},
          {"ship_abilities", name_of(rules.ship_abilities)},
          {"pay_off", name_of(rules.pay_off)},
          {"split_damage", rules.split_damage},
          {"keep_hand", rules.keep_hand},
          {"may_decline", rules.may_decline}};
}

json::object position_json(const State& state) { return table_json(state, false); }

json::object view_json(const View& view) {
  const CardSet& cards = view.table.cards();
  json::object object = table_json(view.table, true);
  object["seat"] = seat_json(cards, view.seat);
  object["prompt"] = prompt_json(view.table);
  json::object& unseen = object["unseen"].emplace_object();
  for (const Seat seat : kSeats) unseen[cards.seat_id(seat)] = by_id(cards, view.unseen[seat]);
  unseen["galaxy_deck"] = by_id(cards, view.unseen_galaxy);
  return object;
}

json::object open_view_json(const State& state, Seat seat) {
  View view;
  view.seat = seat;
  view.table = state;
  return view_json(view);
}

}  // namespace swdb
