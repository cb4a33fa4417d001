#include <algorithm>

#include "engine/engine.h"
#include "engine/queries.h"
#include "game/sketch/filling.h"
#include "notation/pending.h"
#include "notation/position.h"
#include "notation/seat_json.h"

namespace swdb {
namespace {

using sketch::Listed;
using sketch::Outline;

json::array ids_of(const CardSet& cards, const std::vector<Card>& pile) {
  json::array ids;
  for (const Card card : pile) ids.push_back(card_json(cards, card));
  return ids;
}

json::object& side_of(json::object& position, const CardSet& cards, Seat seat) {
  return position.emplace(cards.seat_id(seat), json::object()).first->value().as_object();
}

bool is_whole_view(Outline& outline) {
  return std::ranges::all_of(outline.all(), [&](const Listed& pile) {
    return pile.key != "unseen" ||
           (pile.given && pile.named() == sketch::nulls_of(outline, pile.owner));
  });
}

/// So that the base is checked like one that was named.
void add_starting_bases(Outline& outline, const CardSet& cards) {
  for (const Card card : cards.all()) {
    if (cards[card].supply != Supply::starting_base) continue;
    Listed& base = outline.at(static_cast<Seat>(cards[card].faction), "base");
    if (!base.given) base.cards.push_back(card);
  }
}

/// The cards that somebody names on top of unknown ones, or among them in a hand, are those that
/// they have seen.
void add_knowledge(json::object& position, Outline& outline, const CardSet& cards, Seat turn) {
  const auto seen_on_top = [](const Listed& pile) {
    const auto first_null = std::ranges::find(pile.cards, kUnknown);
    return first_null != pile.cards.end() || pile.open_ended ? first_null - pile.cards.begin() : 0;
  };
  for (const Seat seat : kSeats) {
    json::object& side = side_of(position, cards, seat);
    if (!side.contains("secret_on_deck"))
      side.emplace("known_on_deck", seen_on_top(outline.at(seat, "deck")));
    if (seat == turn) {
      side.emplace("known_on_galaxy", seen_on_top(outline.at({}, "galaxy_deck")));
    } else if (std::vector<Card> hand = outline.at(seat, "hand").cards;
               std::erase(hand, kUnknown) > 0) {
      side.emplace("shown", ids_of(cards, hand));
    }
  }
}

void write_piles(json::object& position, const Outline& outline, const CardSet& cards) {
  for (const Listed& pile : outline.all()) {
    if (!pile.given || pile.key == "unseen" || pile.key == "base" || pile.key == "play") continue;
    json::object& holder = pile.owner ? side_of(position, cards, *pile.owner) : position;
    holder[pile.key] = ids_of(cards, pile.cards);
  }
}

State begun_with(State world, Step step) {
  world.pending.push_back(Task::of(step));
  if (world.active().base == Card::none) world.pending.push_back(Task::of(Step::pick_base));
  settle(world);
  return world;
}

/// Does what the rules do before a turn's first action.
void start_turn(Sketch& sketch) {
  State& world = sketch.world;
  world.resources = static_cast<std::int16_t>(
      std::min(kMaxResources, world.resources + std::exchange(world.active().kept, 0)));
  world.memory.began_with_ship =
      world.cards().features.long_memory && fleet_hit_points(world, world.turn) > 0;
  const State begun = begun_with(world, Step::open_turn);
  const View before = view_of(world, world.turn);
  const View after = view_of(begun, world.turn);
  if (before.unseen == after.unseen && before.unseen_galaxy == after.unseen_galaxy) {
    world = begun;
  } else {
    sketch.passed_over = world.active().base;
    world = begun_with(world, Step::pay_ships);
  }
}

}  // namespace

bool has_unknown_cards(const json::object& position) {
  return std::ranges::any_of(position, [](const json::key_value_pair& member) {
    if (const json::object* side = member.value().if_object()) return has_unknown_cards(*side);
    const json::array* pile = member.value().if_array();
    return pile != nullptr && std::ranges::any_of(*pile, &json::value::is_null);
  });
}

Sketch read_sketch(const json::value& value, const Wording& words, Seed seed, Gaps gaps) {
  const CardSet& cards = words.cards();
  json::object position = read_object(value, "position");
  Outline outline(position, cards, gaps);
  add_starting_bases(outline, cards);
  if (gaps == Gaps::from_box || !is_whole_view(outline)) {
    sketch::check_against_box(words, position, outline);
    if (cards.pilot != Card::none)
      position.emplace("pilots", cards[cards.pilot].copies - outline.count(cards.pilot));
  }

  const json::value* turn_start = position.if_contains("turn_start");
  const bool starts = turn_start != nullptr && read_bool(*turn_start, "turn_start");
  if (gaps == Gaps::from_box) {
    const json::value* rules = position.if_contains("rules");
    const json::value* on_turn = position.if_contains("turn");
    const Seat turn = on_turn == nullptr ? Seat::first : read_seat(cards, *on_turn, "turn");
    sketch::add_missing_piles(outline, cards, rules == nullptr ? Rules{} : parse_rules(*rules),
                              turn);
    add_knowledge(position, outline, cards, turn);
  }

  const json::value* pilots = position.if_contains("pilots");
  const auto for_sale =
      pilots == nullptr ? kMaxOwnedCards : read_int(*pilots, "pilots", 0, kMaxOwnedCards);
  Random random(derive_seed(seed.low, seed.high));
  std::vector<Blank> blanks =
      sketch::fill_nulls(words, outline, static_cast<int>(for_sale), random);
  write_piles(position, outline, cards);
  for (const std::string_view key : {"seat", "prompt", "unseen", "turn_start"}) position.erase(key);

  Sketch sketch{parse_position(position, cards, seed), std::move(blanks)};
  for (const Seat seat : kSeats) {
    sketch.absent_starters[seat] =
        static_cast<int>(sketch::spare_starters(outline, cards, seat).size());
  }
  const State& world = sketch.world;
  // Whoever has no base can only be about to choose one.
  const bool homeless = gaps == Gaps::from_box && world.active().base == Card::none &&
                        !position.contains("this_turn");
  if ((starts || homeless) && world.pending.empty() && !world.winner) start_turn(sketch);
  return sketch;
}

}  // namespace swdb
