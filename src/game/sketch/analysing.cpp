// What the analysis board makes of a sketch once it is read.

#include <algorithm>

#include "engine/engine.h"
#include "game/sketch/outline.h"
#include "notation/move_text.h"
#include "notation/pending.h"
#include "notation/position.h"

namespace swdb {
namespace {

/// Turns the last copy of a card in a list back into null. False if there is none.
bool blank_out(json::value& list, const json::value& id) {
  json::array& cards = list.as_array();
  const auto found = std::find(cards.rbegin(), cards.rend(), id);
  if (found == cards.rend()) return false;
  *found = nullptr;
  return true;
}

void blank_out_guess(json::object& view, const CardSet& cards, const Blank& blank) {
  const json::value id = card_json(cards, blank.card);
  if (!blank.owner) {
    if (blank.guessed) blank_out(view[blank.pile], id);
    return;
  }
  const std::string& seat = cards.seat_id(*blank.owner);
  json::value& pile = view[seat].at(blank.pile);
  json::value& unseen = view["unseen"].at(seat);
  const bool hidden = blank.pile == "hand" || blank.pile == "deck";
  const bool is_base = cards[blank.card].kind == Kind::base;
  if (hidden && blank.guessed) blank_out(unseen, id);
  if (!hidden && blank_out(pile, id) && !is_base && cards[blank.card].supply != Supply::starter)
    unseen.as_array().push_back(id);
}

}  // namespace

View view_to_analyse(const Wording& words, const Sketch& sketch) {
  const State& world = sketch.world;
  const std::optional<Seat> seat = to_move(world);
  if (!seat) sketch::impossible(words, "over", {{"side", words.subject(*world.winner)}});
  const bool picks_base = !world.pending.empty() && world.pending.back().step == Step::pick_base;
  for (const Blank& blank : sketch.blanks) {
    const bool own = blank.owner == seat;
    if (blank.pile == "row" || (own && blank.pile == "hand") ||
        (own && picks_base && blank.pile == "bases")) {
      sketch::impossible(words, "unnamed",
                         {{"place", sketch::pile_name(words, blank.owner, blank.pile)}});
    }
  }
  return view_of(world, seat);
}

std::vector<RichText> sketch_notes(const Wording& words, const Sketch& sketch) {
  std::vector<RichText> notes;
  const State& world = sketch.world;
  if (world.row.size() < kRowSize && !world.galaxy_deck.empty() && world.pending.empty())
    notes.push_back(words("sketch.note.short_row", {{"count", kRowSize - world.row.size()}}));
  if (const auto guessed = std::ranges::count_if(sketch.blanks, &Blank::guessed); guessed > 0)
    notes.push_back(words("sketch.note.guessed", {{"count", guessed}}));
  for (const Seat seat : kSeats) {
    if (sketch.absent_starters[seat] == 0) continue;
    notes.push_back(words("sketch.note.absent_starters", {{"count", sketch.absent_starters[seat]},
                                                          {"side", words.subject(seat)}}));
  }
  if (sketch.passed_over != Card::none)
    notes.push_back(words("sketch.note.passed_over", {{"card", words.card(sketch.passed_over)}}));
  return notes;
}

json::object sketch_after(const Wording& words, const Sketch& sketch,
                          std::span<const std::string> moves) {
  const Viewer seat = view_to_analyse(words, sketch).seat;
  const CardSet& cards = words.cards();
  State world = sketch.world;
  Events events;
  for (const std::string& move : moves) apply(world, parse_move(world, move), &events);
  json::object view = view_json(view_of(world, seat));
  const std::string& own = cards.seat_id(*seat);
  for (const Event& event : events) {
    if (!includes(event.news, seat)) continue;
    const json::value id = card_json(cards, event.card);
    if (event.type == EventType::drew && blank_out(view[own].at("hand"), id)) {
      view["unseen"].at(own).as_array().push_back(id);
    } else if (event.type != EventType::row_refilled || !blank_out(view["row"], id)) {
      sketch::impossible(words, "shows_hidden", {});
    }
  }
  for (const Blank& blank : sketch.blanks) blank_out_guess(view, cards, blank);
  // What the galaxy deck holds now depends on what the nulls turn out to be.
  view["unseen"].as_object().erase("galaxy_deck");
  return view;
}

}  // namespace swdb
