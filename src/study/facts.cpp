#include "study/facts.h"

#include <algorithm>

#include "engine/engine.h"
#include "engine/queries.h"
#include "game/advice.h"

namespace swdb {
namespace {

/// Cheaper cards are not worth a race.
constexpr int kNotableCost = 4;

int copies_owned(const Player& player, Card card) {
  return static_cast<int>(std::ranges::count(player.hand, card) +
                          std::ranges::count(player.deck, card) +
                          std::ranges::count(player.discard, card));
}

int ships_of(const Player& player, Card card) {
  return static_cast<int>(std::ranges::count(player.play, card, &InPlay::card));
}

class FactFinder {
 public:
  explicit FactFinder(const Course& course)
      : course_(course), seat_(*to_move(course.tables.front())), foe_(opponent(seat_)) {}

  std::vector<Fact> find() {
    for (; at_ < course_.moves.size(); ++at_) {
      if (move() == Move::end()) {
        note_leftovers();
      } else if (before().turn != seat_) {
        note_answer_off_turn();
      } else {
        note_damage();
        note_galaxy();
        note_own_cards();
        note_gains();
      }
    }
    if (std::ranges::any_of(facts_, [](const Fact& fact) { return fact.kind <= destroys_base; })) {
      std::erase_if(facts_, [](const Fact& fact) { return fact.kind == damages_base; });
    }
    std::ranges::stable_sort(facts_, {}, &Fact::kind);
    return facts_;
  }

 private:
  using enum Fact::Kind;

  Move move() const { return course_.moves[at_]; }
  const State& before() const { return course_.tables[at_]; }
  const State& after() const { return course_.tables[at_ + 1]; }

  Fact& add(Fact::Kind kind, Card card = Card::none, int amount = 0) {
    return facts_.emplace_back(Fact{kind, at_, plain(card), amount});
  }
  /// The one fact of a kind that several moves add to.
  Fact& tally(Fact::Kind kind, Card card, int amount) {
    const auto found = std::ranges::find(facts_, kind, &Fact::kind);
    if (found == facts_.end()) return add(kind, card, amount);
    found->amount += amount;
    return *found;
  }

  /// Whether one in four of the hands that the opponent may hold has so much of a figure.
  bool foe_could_reach(int needed, std::uint8_t CardType::* figure) const {
    constexpr int kHands = 64;
    const View view = view_of(course_.tables.front(), seat_);
    int fixed = 0;
    if (figure == &CardType::resources) {
      for (const InPlay& ship : after().players[foe_].play)
        fixed += after().type(ship.card).resources;
    }
    Random random(0);
    int enough = 0;
    for (int hand = 0; hand < kHands; ++hand) {
      const State world = sample_world(view, random);
      int sum = fixed;
      for (const Card card : world.players[foe_].hand) {
        const CardType& type = world.type(card);
        if (figure == &CardType::resources || type.kind == Kind::unit) sum += type.*figure;
      }
      enough += int{sum >= needed};
    }
    return 4 * enough >= kHands;
  }

  void note_damage() {
    const Player& was = before().players[foe_];
    const Player& now = after().players[foe_];
    if (now.lost.size() > was.lost.size()) {
      add(after().winner ? wins : destroys_base, was.base);
    } else if (now.damage > was.damage) {
      tally(damages_base, was.base, now.damage - was.damage).left =
          after().type(now.base).hit_points - now.damage;
    }
    for (int slot = 0; slot < was.play.size(); ++slot) {
      const Card ship = was.play[slot].card;
      const auto earlier = std::count_if(was.play.begin(), was.play.begin() + slot,
                                         [&](const InPlay& entry) { return entry.card == ship; });
      if (earlier == 0 && ships_of(now, ship) < ships_of(was, ship)) add(destroys_ship, ship);
    }
    if (now.hand.size() < was.hand.size()) {
      tally(discards, Card::none, was.hand.size() - now.hand.size());
    }
  }

  void note_galaxy() {
    const Card card = move().card;
    const CardType& type = before().type(card);
    const bool from_row = move().zone == Zone::row;
    const bool own = type.faction == faction_of(seat_);
    const bool contested = from_row && !own && foe_could_reach(type.cost, &CardType::resources);
    constexpr Zones kShops{Zone::row, Zone::galaxy_discard, Zone::exile};
    if (move().verb == Verb::buy ||
        (kShops.has(move().zone) &&
         copies_owned(after().active(), card) > copies_owned(before().active(), card))) {
      const bool notable = type.cost >= kNotableCost;
      const bool hunted = notable && from_row && own && type.target > 0 &&
                          foe_could_reach(type.target, &CardType::attack);
      const Fact::Kind plainly = type.kind == Kind::ship ? buys_ship : buys;
      add(notable && contested ? snatches
          : hunted             ? rescues
                               : plainly,
          card, type.hit_points)
          .gain = {type.attack, type.resources, type.force};
    } else if (from_row && (move().verb != Verb::choose ||
                            after().galaxy_discard.size() > before().galaxy_discard.size())) {
      add(own ? scraps_own : contested ? denies : removes, card);
    }
  }

  void note_own_cards() {
    const Player& was = before().players[seat_];
    const Player& now = after().players[seat_];
    const bool from_hand = move().zone == Zone::hand;
    if (move().zone == Zone::bases)
      add(picks_base, move().card, after().type(move().card).hit_points);
    if ((from_hand || move().zone == Zone::discard) && now.exile.size() > was.exile.size()) {
      add(exiles, move().card);
    }
    if (now.base == was.base && now.damage < was.damage) {
      tally(repairs, was.base, was.damage - now.damage);
    }
    const bool deck_used =
        now.owed > was.owed || now.deck.size() < was.deck.size() || now.shuffles > was.shuffles;
    const bool bought_to_hand =
        move().verb == Verb::buy && before().type(move().card).landing == Landing::hand;
    const int drawn = now.hand.size() + now.owed - was.hand.size() - was.owed + int{from_hand} -
                      int{bought_to_hand};
    if (deck_used && drawn > 0) add(draws, Card::none, drawn);
  }

  void note_gains() {
    const Fact::Gain gain{
        move().verb == Verb::resolve ? 0 : available_attack(after()) - available_attack(before()),
        after().resources - before().resources, after().force_of(seat_) - before().force_of(seat_)};
    if (!gain.any()) return;
    add(move().verb == Verb::resolve ? rewards : gains, move().card).gain = gain;
    if (before().force_of(seat_) <= 0 && after().force_of(seat_) > 0) add(takes_force);
    if (move().verb == Verb::play) return;
    for (std::size_t later = at_ + 1; later < course_.moves.size(); ++later) {
      if (course_.moves[later].verb == Verb::buy &&
          course_.tables[later + 1].resources < gain.resources) {
        add(pays_for, course_.moves[later].card);
        return;
      }
    }
  }

  void note_answer_off_turn() {
    if (move().zone != Zone::hand) return;
    Fact::Gain& left = add(gives_up, move().card).gain;
    for (const Card card : after().players[seat_].hand) {
      const CardType& type = after().type(card);
      left = {left.attack + type.attack, left.resources + type.resources, left.force + type.force};
    }
  }

  void note_leftovers() {
    const State& table = before();
    const Player& foe = table.players[foe_];
    const int attack = available_attack(table);
    const int defence = base_hit_points(table, foe_) + fleet_hit_points(table, foe_);
    if (attack > 0 && defence > 0) add(unused_attack, Card::none, attack);
    if (foe.base != Card::none && attack >= defence && foe.lost.size() + 1 < table.rules.win) {
      add(spares_base, foe.base, table.type(foe.base).hit_points - foe.damage);
    }
    if (const Pile& hand = table.active().hand; !hand.empty()) {
      add(unplayed, Card::none, hand.size());
      if (table.rules.keep_hand) add(keeps, hand[0]);
    }
    Card dearest = Card::none;
    for (const Move option : legal_moves(table)) {
      if (option.verb == Verb::buy && table.type(option.card).cost > table.type(dearest).cost) {
        dearest = option.card;
      }
    }
    if (dearest != Card::none) add(unspent, dearest, table.resources);
  }

  const Course& course_;
  Seat seat_;
  Seat foe_;
  std::size_t at_ = 0;
  std::vector<Fact> facts_;
};

}  // namespace

std::vector<Fact> facts_of(const Course& course) {
  return course.moves.empty() ? std::vector<Fact>() : FactFinder(course).find();
}

}  // namespace swdb
