#include "service/replies/choices.h"

#include <algorithm>

#include "engine/engine.h"
#include "game/advice.h"
#include "notation/move_text.h"
#include "notation/position.h"
#include "text/decision_text.h"

namespace swdb::service {
namespace {

/// A zone as the view names it, rather than as the mover sees it.
struct Area {
  Zone zone;
  std::optional<Seat> owner;
};

Area area_of(Zone zone, Seat mover) {
  switch (zone) {
    case Zone::enemy_hand: return {Zone::hand, opponent(mover)};
    case Zone::enemy_play: return {Zone::play, opponent(mover)};
    case Zone::enemy_base: return {Zone::base, opponent(mover)};
    case Zone::enemy_discard: return {Zone::discard, opponent(mover)};
    case Zone::row:
    case Zone::pilots:
    case Zone::galaxy_deck:
    case Zone::galaxy_discard: return {zone, std::nullopt};
    default: return {zone, mover};
  }
}

json::object place_json(const CardSet& cards, Zone zone, Seat mover, int index) {
  const Area area = area_of(zone, mover);
  json::object place;
  place["zone"] = name_of(area.zone);
  if (area.owner) place["seat"] = cards.seat_id(*area.owner);
  place["index"] = index;
  return place;
}

Zone zone_pointed_at(Move move) {
  return move.is_word() && move.word() == Word::enemy_base ? Zone::enemy_base : move.zone;
}

/// In these zones copies of a card may differ, so a move says which it means.
bool tells_copies_apart(Zone zone) {
  return zone == Zone::row || zone == Zone::play || zone == Zone::enemy_play;
}

/// The indexes in the view at which a move's card lies; none if the move points at nothing.
std::vector<int> places_of(const View& view, const json::object& shown, Move move) {
  const Area area = area_of(zone_pointed_at(move), *view.seat);
  if (area.zone == Zone::none) return {};
  if (area.zone == Zone::base || area.zone == Zone::pilots) return {0};
  const CardSet& cards = view.table.cards();
  const json::object& holder =
      area.owner ? shown.at(cards.seat_id(*area.owner)).as_object() : shown;
  const json::value wanted(card_text(cards, move.card));
  std::vector<int> places;
  int index = 0;
  for (const json::value& entry : holder.at(name_of(area.zone)).as_array()) {
    if ((entry.is_object() ? entry.at("card") : entry) == wanted) places.push_back(index);
    ++index;
  }
  // A held card is listed last in its owner's exile, but is out of reach.
  if (area.zone == Zone::exile) std::erase(places, view.table.players[*area.owner].exile.size());
  return places;
}

RichText outcome_of(const Wording& words, const AttackPreview& attack) {
  return attack.obstacle == Obstacle::none
             ? attack_outcome(words, attack.table, attack.resolve)
             : obstacle_text(words, attack.table, attack.resolve, attack.obstacle);
}

bool invites_attack(const State& table, Card card) {
  return target_value(table, card) > 0 ||
         table.type(card).faction == faction_of(opponent(table.turn));
}

class ActionList {
 public:
  ActionList(const Wording& words, const State& table) : words_(words), table_(table) {}

  void add(Verb verb, Zone zone, Card card, int index = 0) {
    const Move move = Move::on(verb, zone, card, tells_copies_apart(zone) ? index : 0);
    json::object& action = start(name_of(verb), zone, index);
    if (const Obstacle obstacle = why_not(table_, move); obstacle == Obstacle::none) {
      action["move"] = move_text(table_, move);
    } else {
      action["reason"] = obstacle_text(words_, table_, move, obstacle);
    }
  }

  void add_attack(const AttackPreview& attack) {
    json::object& action = start("attack", attack.resolve.zone, attack.resolve.index);
    if (attack.obstacle != Obstacle::none) action["reason"] = outcome_of(words_, attack);
  }

  json::array take() { return std::move(actions_); }

 private:
  json::object& start(std::string_view kind, Zone zone, int index) {
    json::object& action = actions_.emplace_back(json::object()).get_object();
    action["place"] = place_json(table_.cards(), zone, table_.turn, index);
    action["kind"] = kind;
    return action;
  }

  Wording words_;
  const State& table_;
  json::array actions_;
};

}  // namespace

json::array actions_json(const Wording& words, const State& table) {
  const Player& player = table.active();
  ActionList list(words, table);
  for (int index = 0; index < player.hand.size(); ++index) {
    list.add(Verb::play, Zone::hand, player.hand[index], index);
  }
  for (int slot = 0; slot < player.play.size(); ++slot) {
    const Card card = player.play[slot].card;
    if (table.type(card).has(Timing::use)) list.add(Verb::use, Zone::play, card, slot);
    if (table.type(card).attack > 0 || attack_of(table, table.turn, slot, true) > 0 ||
        attack_of(table, table.turn, slot) > 0) {
      list.add(Verb::commit, Zone::play, card, slot);
    }
  }
  if (table.type(player.base).has(Timing::use)) list.add(Verb::use, Zone::base, player.base);
  for (int index = 0; index < table.row.size(); ++index) {
    const Card card = table.row[index];
    list.add(Verb::buy, Zone::row, card, index);
    if (table.rules.pay_off != PayOff::none) list.add(Verb::payoff, Zone::row, card, index);
    if (invites_attack(table, card)) {
      list.add_attack(preview_row_attack(table, suggest_row_group(table, index), index));
    }
  }
  if (table.cards().pilot != Card::none) list.add(Verb::buy, Zone::pilots, table.cards().pilot);
  list.add_attack(attack_with_all(table));
  return list.take();
}

json::array answers_json(const Wording& words, const View& view, const json::object& shown) {
  const State& table = view.table;
  json::array answers;
  const auto add = [&](Move move, std::optional<int> index) {
    json::object answer{{"move", move_text(table, move)},
                        {"label", move_label(words, table, move)}};
    if (index) {
      const Zone zone = zone_pointed_at(move);
      const Card card =
          zone == Zone::enemy_base ? table.players[opponent(*view.seat)].base : move.card;
      answer["place"] = place_json(table.cards(), zone, *view.seat, *index);
      if (card != Card::none) answer["card"] = card_text(table.cards(), card);
    }
    // Copies that differ are each listed as legal, and each finds the others again.
    if (std::find(answers.begin(), answers.end(), answer) == answers.end()) {
      answers.push_back(std::move(answer));
    }
  };
  // Secret bases are picked from the box: they are shown as if they lay after the reserve.
  int next_from_box = table.players[*view.seat].reserve.size();
  for (const Move move : legal_moves(table)) {
    const std::vector<int> places = places_of(view, shown, move);
    if (places.empty()) {
      add(move, move.zone == Zone::bases ? std::optional(next_from_box++) : std::nullopt);
    }
    for (const int index : places) {
      const Move copy =
          tells_copies_apart(move.zone) ? Move::on(move.verb, move.zone, move.card, index) : move;
      if (is_legal(table, copy)) add(copy, index);
    }
  }
  return answers;
}

json::object attack_plan_json(const Wording& words, const State& table, const Group& group) {
  const Group whole = with_committed(table, group);
  json::array targets;
  const auto add = [&](const AttackPreview& attack) {
    targets.push_back(json::object{
        {"place", place_json(table.cards(), attack.resolve.zone, table.turn, attack.resolve.index)},
        {"total", attack.total},
        {"outcome", outcome_of(words, attack)},
        {"moves",
         attack.moves.empty() ? json::value() : json::value(spell_out(table, attack.moves))}});
  };
  add(preview_base_attack(table, group));
  for (int index = 0; index < table.row.size(); ++index) {
    if (invites_attack(table, table.row[index])) add(preview_row_attack(table, group, index));
  }
  return {{"cards", json::array(whole.begin(), whole.end())}, {"targets", std::move(targets)}};
}

json::array spell_out(State table, std::span<const Move> moves) {
  json::array texts;
  for (const Move& move : moves) {
    texts.emplace_back(move_text(table, move));
    // Only commits come before another move, and they need no hidden card.
    if (&move != &moves.back()) apply(table, move);
  }
  return texts;
}

void add_place(json::object& rated, const View& view, std::span<const Move> moves) {
  const auto move = std::ranges::find_if(moves, [](Move one) { return one.verb != Verb::commit; });
  if (move == moves.end()) return;
  if (const auto places = places_of(view, view_json(view), *move); !places.empty()) {
    rated["place"] = place_json(view.table.cards(), zone_pointed_at(*move), *view.seat,
                                tells_copies_apart(move->zone) ? move->index : places.front());
  }
}

}  // namespace swdb::service
