#include "text/lasting_text.h"

#include "text/effect_text.h"

namespace swdb {
namespace {

void add_stores(std::vector<Lasting>& found, const Wording& words, const Player& player,
                Seat seat) {
  const Argument who{"who", words.subject(seat)};
  if (player.kept > 0) {
    found.push_back({seat, words.sentence("lasting.kept", {who, {"count", player.kept}})});
  }
  if (player.held != Card::none) {
    found.push_back(
        {seat, words.sentence("lasting.held", {{"base", words.card(player.base)},
                                               {"card", words.card(player.held, Form::a)}})});
  }
}

Lasting waiting_effect(const Wording& words, Seat seat, const Waiting& waiting) {
  const Effect& effect = words.cards().effects[waiting.effect];
  const bool names_card = waiting.card != Card::none;
  return {seat, words(names_card ? "lasting.waiting_about" : "lasting.waiting",
                      {{"source", words.card(effect.card)},
                       {"card", words.card(waiting.card)},
                       {"effect", effect_clause(words, effect, Mood::command)}})};
}

}  // namespace

std::vector<Lasting> lasting_effects(const Wording& words, const State& state) {
  std::vector<Lasting> found;
  if (state.winner) return found;
  for (const Seat seat : kSeats) add_stores(found, words, state.players[seat], seat);
  if (state.memory.next_purchase_to_deck) {
    found.push_back({state.turn, words("lasting.next_purchase_to_deck")});
  }
  for (const Waiting& waiting : state.memory.waiting) {
    found.push_back(waiting_effect(words, state.turn, waiting));
  }
  for (const InPlay& entry : state.active().play) {
    if (entry.row_bonus == 0 || entry.status == Status::spent) continue;
    found.push_back({state.turn, words.sentence("lasting.row_bonus",
                                                {{"card", words.card(entry.card, Form::the)},
                                                 {"count", entry.row_bonus}})});
  }
  return found;
}

}  // namespace swdb
