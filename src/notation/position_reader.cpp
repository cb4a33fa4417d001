#include <fmt/format.h>

#include <algorithm>

#include "base/error.h"
#include "engine/engine.h"
#include "engine/offers.h"
#include "notation/matchup_json.h"
#include "notation/move_text.h"
#include "notation/pending.h"
#include "notation/position.h"
#include "notation/seat_json.h"

namespace swdb {
namespace {

/// The keys of one object. A key that is left out leaves its field as it was.
class Fields {
 public:
  Fields(const json::value& value, std::string name, std::initializer_list<std::string_view> known)
      : object_(read_object(value, name)), name_(std::move(name)) {
    refuse_unknown_keys(object_, name_, known);
  }

  const json::object& object() const { return object_; }
  const json::value* find(std::string_view key) const { return object_.if_contains(key); }
  std::string path(std::string_view key) const { return fmt::format("{}.{}", name_, key); }

  template <class Number>
  void number(std::string_view key, Number& field, int least, int most) const {
    if (const auto* value = find(key))
      field = static_cast<Number>(read_int(*value, path(key), least, most));
  }
  void flag(std::string_view key, bool& field) const {
    if (const auto* value = find(key)) field = read_bool(*value, path(key));
  }
  template <class Enum>
  void choice(std::string_view key, Enum& field) const {
    if (const auto* value = find(key)) field = read_enum<Enum>(*value, path(key));
  }
  /// Adds what `read` makes of each item to `items`.
  template <class Items, class Read>
  void list(std::string_view key, Items& items, Read read) const {
    const json::value* const value = find(key);
    if (value == nullptr) return;
    const std::string where = path(key);
    for (const json::value& item : read_array(*value, where)) {
      if (items.full()) throw Error(tr("{} holds more than {} cards", where, Items::kCapacity));
      items.push_back(read(item, where));
    }
  }

 private:
  const json::object& object_;
  std::string name_;
};

class PositionReader {
 public:
  PositionReader(const CardSet& cards, Seed seed, bool forgiving)
      : cards_(cards), forgiving_(forgiving) {
    state_.set = &cards;
    state_.seed = seed;
  }

  State read(const json::value& value) {
    check_matchup(read_object(value, "position"));
    const Fields fields(
        value, "position",
        {"rules", "turn", "turn_number", "winner", "force", "resources", "pilots", "row",
         "galaxy_deck", "galaxy_discard", cards_.seat_id(Seat::first), cards_.seat_id(Seat::second),
         "matchup", "base_used", "this_turn", "galaxy_shuffles", "random_discards", "pending"});
    if (const auto* rules = fields.find("rules")) state_.rules = parse_rules(*rules);
    if (const auto* turn = fields.find("turn"))
      state_.turn = read_seat(cards_, *turn, fields.path("turn"));
    fields.number("turn_number", state_.turn_number, 1, UINT16_MAX);
    fields.number("force", state_.force, -kForceEnd, kForceEnd);
    fields.number("resources", state_.resources, 0, kMaxResources);
    fields.number("galaxy_shuffles", state_.galaxy_shuffles, 0, UINT16_MAX);
    fields.number("random_discards", state_.random_discards, 0, UINT16_MAX);
    fields.flag("base_used", state_.memory.base_used);
    if (const auto* memory = fields.find("this_turn")) read_memory(*memory);
    read_galaxy(fields);
    for (const Seat seat : kSeats) {
      const json::value* const player = fields.find(cards_.seat_id(seat));
      read_player(player != nullptr ? *player : json::object(), seat);
    }
    for (const Seat seat : kSeats) check_room(seat);
    for (const Seat seat : kSeats) take_held(seat);
    find_winner();
    if (const auto* pending = fields.find("pending")) parse_pending(*pending, state_, forgiving_);
    settle(state_);
    return state_;
  }

 private:
  void check_matchup(const json::object& position) const {
    const json::value* const matchup = position.if_contains("matchup");
    if (matchup != nullptr && !matchup->is_null() && parse_matchup(*matchup) != cards_.matchup) {
      throw Error(tr("the position is of another match-up than the game's cards"));
    }
  }

  /// A unit or ship. Only the player on turn can hold a borrowed one.
  Card read_card(const json::value& value, const std::string& where, std::optional<Seat> owner) {
    const Card card = parse_card(cards_, read_string(value, where + "[]"));
    if (cards_[card].kind == Kind::base) {
      throw Error(tr("{} is a base, and cannot be in {}", cards_[card].id, where));
    }
    if (is_borrowed(card) && owner != state_.turn) {
      throw Error(tr("{} cannot hold a borrowed card", where));
    }
    state_.memory.has_borrowed |= is_borrowed(card);
    return card;
  }

  Card read_base(const json::value& value, const std::string& where, Seat seat) const {
    const Card card = cards_.at(read_string(value, where + "[]"));
    if (cards_[card].kind != Kind::base || cards_[card].faction != faction_of(seat)) {
      throw Error(tr("{} in {} is not one of that seat's bases", cards_[card].id, where));
    }
    return card;
  }

  template <class Cards>
  void read_cards(const Fields& fields, std::string_view key, Cards& pile,
                  std::optional<Seat> owner) {
    fields.list(key, pile, [&](const json::value& item, const std::string& where) {
      return read_card(item, where, owner);
    });
  }

  template <class Cards>
  void read_pile(const Fields& fields, std::string_view key, Cards& pile,
                 std::optional<Seat> owner) {
    read_cards(fields, key, pile, owner);
    std::ranges::reverse(pile);
  }

  static void read_damage(const Fields& fields, int hit_points, bool forgiving,
                          std::uint8_t& damage) {
    const int most = std::max(0, hit_points - 1);
    fields.number("damage", damage, 0, forgiving ? 2 * kMaxFigure : most);
    damage = static_cast<std::uint8_t>(std::min<int>(damage, most));
  }

  void read_memory(const json::value& value) {
    TurnMemory& memory = state_.memory;
    const Fields fields(value, "this_turn",
                        {"play_trigger_spent", "purchase_trigger_spent", "neutral_target_spent",
                         "next_purchase_to_deck", "has_borrowed", "shielded", "last_purchase",
                         "last_landing", "discount_spent", "own_shielded", "has_exiled",
                         "began_with_ship", "last_defeated", "waiting"});
    fields.flag("play_trigger_spent", memory.play_trigger_spent);
    fields.flag("purchase_trigger_spent", memory.purchase_trigger_spent);
    fields.flag("neutral_target_spent", memory.neutral_target_spent);
    fields.flag("next_purchase_to_deck", memory.next_purchase_to_deck);
    fields.flag("has_borrowed", memory.has_borrowed);
    fields.number("shielded", memory.shielded, 0, kMaxFigure);
    fields.choice("last_landing", memory.last_landing);
    memory.last_purchase = optional_card(fields.object(), "last_purchase", cards_);
    fields.flag("discount_spent", memory.discount_spent);
    fields.number("own_shielded", memory.own_shielded, 0, kMaxFigure);
    fields.flag("has_exiled", memory.has_exiled);
    fields.flag("began_with_ship", memory.began_with_ship);
    memory.last_defeated = optional_card(fields.object(), "last_defeated", cards_);
    if (const auto* waiting = fields.find("waiting")) parse_waiting(*waiting, state_, forgiving_);
  }

  void read_galaxy(const Fields& fields) {
    state_.pilots = cards_[cards_.pilot].copies;
    fields.number("pilots", state_.pilots, 0,
                  forgiving_ && state_.pilots > 0 ? kMaxOwnedCards : state_.pilots);
    read_cards(fields, "row", state_.row, std::nullopt);
    read_pile(fields, "galaxy_deck", state_.galaxy_deck, std::nullopt);
    read_pile(fields, "galaxy_discard", state_.galaxy_discard, std::nullopt);
    if (state_.row.size() + state_.galaxy_deck.size() + state_.galaxy_discard.size() >
        kMaxGalaxyCards) {
      throw Error(tr("the galaxy holds more than {} cards", kMaxGalaxyCards));
    }
  }

  InPlay read_entry(const json::value& value, const std::string& where, Seat seat) {
    if (!value.is_object()) return InPlay::fresh(read_card(value, where, seat));
    const Fields fields(
        value, where,
        {"card", "damage", "bonus", "used", "status", "attack", "row_bonus", "firsts_spent"});
    InPlay entry = InPlay::fresh(read_card(required(fields.object(), "card"), where, seat));
    const int hit_points =
        is_ship(state_, entry.card) ? ship_hit_points(state_, seat, entry.card) : 0;
    read_damage(fields, hit_points, forgiving_, entry.damage);
    fields.number("row_bonus", entry.row_bonus, 0, kMaxFigure);
    unsigned spent = 0;
    fields.number("firsts_spent", spent, 0, (1 << kNames<Once>.size()) - 1);
    entry.spent = spent;
    fields.number("bonus", entry.bonus, 0, UINT8_MAX);
    bool used = false;
    Status status = Status::ready;
    fields.flag("used", used);
    fields.choice("status", status);
    entry.used = used;
    entry.status = status;
    return entry;
  }

  void read_bases(const Fields& fields, Seat seat) {
    Player& player = state_.players[seat];
    const auto read = [&](const json::value& item, const std::string& where) {
      return read_base(item, where, seat);
    };
    if (const auto* base = fields.find("base")) {
      if (!base->is_null()) player.base = read(*base, fields.path("base"));
    } else {
      for (const Card card : unplayed_bases(state_, seat)) {
        if (cards_[card].supply == Supply::starting_base) player.base = card;
      }
    }
    read_damage(fields, cards_[player.base].hit_points, forgiving_, player.damage);
    fields.list("lost", player.lost, read);
    if (fields.find("bases") == nullptr) player.reserve = unplayed_bases(state_, seat);
    fields.list("bases", player.reserve, [&](const json::value& item, const std::string& where) {
      const Card base = read(item, where);
      if (base == player.base || player.reserve.contains(base) || player.lost.contains(base)) {
        throw Error(tr("{} in {} is there twice, in play or already lost", cards_[base].id, where));
      }
      return base;
    });
  }

  /// Brings the cards that the opponent knows of to the front of the hand.
  void read_shown(const Fields& fields, Seat seat) {
    Player& player = state_.players[seat];
    Pile shown;
    read_cards(fields, "shown", shown, seat);
    for (const Card card : shown) {
      Card* const front = player.hand.begin() + player.shown_in_hand;
      Card* const place = std::find(front, player.hand.end(), card);
      if (place == player.hand.end()) {
        throw Error(
            tr("{} names {}, which is not in the hand", fields.path("shown"), cards_[card].id));
      }
      std::rotate(front, place, place + 1);
      ++player.shown_in_hand;
    }
  }

  void read_player(const json::value& value, Seat seat) {
    const Fields fields(
        value, cards_.seat_id(seat),
        {"base", "damage", "bases", "lost", "hand", "deck", "discard", "exile", "play", "shown",
         "known_on_deck", "known_on_galaxy", "shuffles", "secret_on_deck", "kept", "held"});
    Player& player = state_.players[seat];
    read_bases(fields, seat);
    read_cards(fields, "hand", player.hand, seat);
    read_pile(fields, "deck", player.deck, seat);
    read_pile(fields, "discard", player.discard, seat);
    read_pile(fields, "exile", player.exile, state_.turn);
    std::ranges::transform(player.exile, player.exile.begin(), plain);
    fields.list("play", player.play, [&](const json::value& item, const std::string& where) {
      return read_entry(item, where, seat);
    });
    read_shown(fields, seat);
    fields.number("known_on_deck", player.known_on_deck, 0, player.deck.size());
    fields.number("secret_on_deck", player.secret_on_deck, 0,
                  player.deck.size() - player.known_on_deck);
    fields.number("kept", player.kept, 0, kMaxResources);
    player.held = optional_card(fields.object(), "held", cards_);
    fields.number("known_on_galaxy", player.known_on_galaxy, 0, state_.galaxy_deck.size());
    fields.number("shuffles", player.shuffles, 0, UINT16_MAX);
  }

  /// A position lists a held card in its owner's exile pile, at the bottom.
  void take_held(Seat holder) {
    const Card held = state_.players[holder].held;
    if (held == Card::none) return;
    Pile& exile = state_.players[opponent(holder)].exile;
    if (!exile.contains(held)) {
      throw Error(tr("the held card {} must be in its owner's exile pile", cards_[held].id));
    }
    exile.take(exile.find(held));
  }

  template <class Counts>
  static std::ptrdiff_t count_owned(const Player& player, Counts counts) {
    std::ptrdiff_t total = std::ranges::count_if(player.play, counts, &InPlay::card);
    for (const Pile* pile : {&player.hand, &player.deck, &player.discard, &player.exile}) {
      total += std::ranges::count_if(*pile, counts);
    }
    return total;
  }

  /// No pile can overflow later if every card that the seat could come to own fits in one.
  void check_room(Seat seat) const {
    const bool mixing = cards_.features.mixes_factions;
    const auto within_reach = [&](const auto& pile) {
      return std::ranges::count_if(pile, [&](Card card) {
        return mixing || cards_[card].faction != faction_of(opponent(seat));
      });
    };
    const auto can_pass = [&](Card card) {
      return mixing && cards_[card].supply != Supply::starter;
    };
    const auto total = count_owned(state_.players[seat], kAnyCard) +
                       count_owned(state_.players[opponent(seat)], can_pass) + state_.pilots +
                       within_reach(state_.row) + within_reach(state_.galaxy_deck) +
                       within_reach(state_.galaxy_discard);
    if (total > kMaxOwnedCards) {
      throw Error(tr("{} could come to own {} cards; the limit is {}", cards_.seat_id(seat), total,
                     kMaxOwnedCards));
    }
  }

  void find_winner() {
    for (const Seat seat : kSeats) {
      if (state_.players[opponent(seat)].lost.size() < state_.rules.win) continue;
      if (state_.winner) throw Error(tr("both seats have lost enough bases to lose the game"));
      state_.winner = seat;
    }
  }

  const CardSet& cards_;
  bool forgiving_;
  State state_;
};

}  // namespace

Rules parse_rules(const json::value& value) {
  if (value.is_string()) return rules_of(read_enum<Preset>(value, "rules"));
  const Fields fields(value, "rules",
                      {"preset", "bases", "win", "ship_abilities", "pay_off", "split_damage",
                       "keep_hand", "may_decline"});
  Preset preset = Preset::house;
  fields.choice("preset", preset);
  Rules rules = rules_of(preset);
  fields.choice("bases", rules.bases);
  fields.number("win", rules.win, kMinWin, kMaxWin);
  fields.choice("ship_abilities", rules.ship_abilities);
  fields.choice("pay_off", rules.pay_off);
  fields.flag("split_damage", rules.split_damage);
  fields.flag("keep_hand", rules.keep_hand);
  fields.flag("may_decline", rules.may_decline);
  return rules;
}

Seed read_seed(const json::value& value) {
  if (value.is_string()) return parse_seed(value.get_string());
  if (value.is_uint64()) return {.low = value.get_uint64()};
  return {.low = static_cast<std::uint64_t>(read_int(value, "seed", 0, INT64_MAX))};
}

State parse_position(const json::value& value, const CardSet& cards, Seed seed) {
  return PositionReader(cards, seed, false).read(value);
}

State parse_stored_position(const json::value& value, const CardSet& cards, Seed seed) {
  return PositionReader(cards, seed, true).read(value);
}

}  // namespace swdb
