#include "game/sketch/outline.h"

#include <algorithm>

#include "base/error.h"
#include "notation/move_text.h"
#include "notation/seat_json.h"

namespace swdb::sketch {
namespace {

const json::value* member(const json::value* holder, std::string_view name, std::string_view key) {
  return holder == nullptr ? nullptr : read_object(*holder, name).if_contains(key);
}

Listed read_listed(const CardSet& cards, Gaps gaps, Listed pile, const json::value* value,
                   const std::string& path) {
  if (value == nullptr) return pile;
  pile.given = true;
  if (pile.key == "base") {
    if (!value->is_null()) pile.cards.push_back(cards.at(read_string(*value, path)));
    return pile;
  }
  const json::array& items = read_array(*value, path);
  const bool in_play = pile.key == "play";
  const bool may_go_on = gaps == Gaps::from_box && pile.key.ends_with("deck");
  for (const json::value& item : items) {
    if (may_go_on && item == "..." && &item == &items.back()) {
      pile.open_ended = true;
    } else if (item.is_null() && !in_play) {
      pile.cards.push_back(kUnknown);
    } else {
      const json::value& id =
          in_play && item.is_object() ? required(item.get_object(), "card") : item;
      pile.cards.push_back(parse_card(cards, read_string(id, path + "[]")));
    }
  }
  return pile;
}

/// The key of the reason why a card cannot be in a pile; empty if it can.
std::string_view misplacement(const CardSet& cards, const Listed& pile, Card card, Seat turn) {
  const CardType& type = cards[card];
  if (pile.holds_bases() != (type.kind == Kind::base))
    return pile.holds_bases() ? "not_a_base" : "is_a_base";
  if (!pile.owner) return type.supply == Supply::starter ? "starter_in_galaxy" : "";
  const bool changes_hands = type.supply == Supply::galaxy && cards.features.mixes_factions;
  if (type.faction == faction_of(opponent(*pile.owner)) && !changes_hands) return "enemy_card";
  return pile.key == "play" && pile.owner != turn && type.kind == Kind::unit ? "unit_off_turn" : "";
}

void check_copies(const Wording& words, const Outline& outline, Card card, int in_pile) {
  const CardType& type = words.cards()[card];
  const int copies = type.kind == Kind::base ? 1 : type.copies;
  const int count = outline.count(card) + in_pile;
  if (count <= copies) return;
  std::vector<std::string> places;
  for (const Listed& pile : outline.all()) {
    if (std::ranges::count(pile.cards, card, plain) > 0)
      places.push_back(pile_name(words, pile.owner, pile.key));
  }
  if (in_pile > 0) places.push_back(pile_name(words, {}, "pilots"));
  impossible(words, "copies",
             {{"card", words.card(card)},
              {"count", count},
              {"copies", copies},
              {"places", words.locale().all_of(places)}});
}

/// What is no whole number is left for the reader of positions to refuse.
std::int64_t figure_in(const json::value* holder, std::string_view key) {
  const json::object* object = holder == nullptr ? nullptr : holder->if_object();
  const json::value* value = object == nullptr ? nullptr : object->if_contains(key);
  return value != nullptr && value->is_int64() ? value->get_int64() : 0;
}

void check_damage(const Wording& words, const json::value* holder, Card card, int hit_points) {
  const std::int64_t damage = figure_in(holder, "damage");
  if (damage <= 0 || damage < hit_points) return;
  impossible(words, hit_points > 0 ? "destroyed" : "no_hit_points",
             {{"card", words.card(card)}, {"damage", damage}, {"hit_points", hit_points}});
}

void check_side(const Wording& words, const json::value* side, Outline& outline, Seat seat) {
  const CardSet& cards = words.cards();
  int ship_bonus = 0;
  for (const Card base : outline.at(seat, "base").cards) {
    check_damage(words, side, base, cards[base].hit_points);
    ship_bonus = cards[base].ship_hit_points;
  }
  std::size_t slot = 0;
  for (const Card card : outline.at(seat, "play").cards) {
    check_damage(words, &side->at("play").at(slot++), card,
                 cards[card].kind == Kind::ship ? cards[card].hit_points + ship_bonus : 0);
  }
}

}  // namespace

int Listed::nulls() const { return static_cast<int>(std::ranges::count(cards, kUnknown)); }

Outline::Outline(const json::object& sketch, const CardSet& cards, Gaps gaps) {
  for (const std::string_view key : {"row", "galaxy_deck", "galaxy_discard"}) {
    piles_.push_back(
        read_listed(cards, gaps, {{}, key}, sketch.if_contains(key), std::string(key)));
  }
  const json::value* unseen = sketch.if_contains("unseen");
  if (unseen != nullptr) {
    refuse_unknown_keys(read_object(*unseen, "unseen"), "unseen",
                        {cards.seat_id(Seat::first), cards.seat_id(Seat::second), "galaxy_deck"});
  }
  piles_.push_back(read_listed(cards, gaps, {{}, "unseen"}, member(unseen, "unseen", "galaxy_deck"),
                               "unseen.galaxy_deck"));
  for (const Seat seat : kSeats) {
    const std::string& id = cards.seat_id(seat);
    for (const std::string_view key :
         {"base", "lost", "bases", "hand", "play", "deck", "discard", "exile"}) {
      piles_.push_back(read_listed(cards, gaps, {seat, key},
                                   member(sketch.if_contains(id), id, key),
                                   id + "." + std::string(key)));
    }
    piles_.push_back(
        read_listed(cards, gaps, {seat, "unseen"}, member(unseen, "unseen", id), "unseen." + id));
  }
}

Listed& Outline::at(std::optional<Seat> owner, std::string_view key) {
  return *std::ranges::find_if(
      piles_, [&](const Listed& pile) { return pile.owner == owner && pile.key == key; });
}

int Outline::count(Card card) const {
  std::ptrdiff_t total = 0;
  for (const Listed& pile : piles_) total += std::ranges::count(pile.cards, card, plain);
  return static_cast<int>(total);
}

std::string pile_name(const Wording& words, std::optional<Seat> owner, std::string_view key) {
  const bool in_galaxy_deck = !owner && key == "unseen";
  std::string name = words("sketch.pile." + std::string(in_galaxy_deck ? "galaxy_deck" : key));
  if (!owner) return name;
  return words("sketch.pile_of", {{"pile", name}, {"side", words.subject(*owner)}});
}

void impossible(const Wording& words, std::string_view cause, Arguments arguments) {
  throw ImpossibleSketch(
      words.flatten(words.sentence("sketch.impossible." + std::string(cause), arguments)));
}

void check_against_box(const Wording& words, const json::object& sketch, Outline& outline) {
  const CardSet& cards = words.cards();
  const json::value* on_turn = sketch.if_contains("turn");
  const Seat turn = on_turn == nullptr ? Seat::first : read_seat(cards, *on_turn, "turn");
  for (const Listed& pile : outline.all()) {
    for (const Card card : pile.cards) {
      const std::string_view cause = card == kUnknown ? "" : misplacement(cards, pile, card, turn);
      if (cause.empty()) continue;
      impossible(words, cause,
                 {{"card", words.card(card)}, {"place", pile_name(words, pile.owner, pile.key)}});
    }
  }
  const json::value* pilots = sketch.if_contains("pilots");
  const auto for_sale = pilots == nullptr ? 0 : read_int(*pilots, "pilots", 0, kMaxOwnedCards);
  for (const Card card : cards.all()) {
    check_copies(words, outline, card, card == cards.pilot ? static_cast<int>(for_sale) : 0);
  }
  if (const std::vector<Card>& row = outline.at({}, "row").cards; row.size() > kRowSize) {
    const Card last = row[kRowSize];
    impossible(words, "long_row",
               {{"card", last == kUnknown ? "?" : words.card(last)}, {"most", kRowSize}});
  }
  for (const Seat seat : kSeats)
    check_side(words, sketch.if_contains(cards.seat_id(seat)), outline, seat);
}

}  // namespace swdb::sketch
