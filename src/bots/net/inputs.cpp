#include "bots/net/inputs.h"

#include <algorithm>
#include <bit>

#include "bots/net/extra_gauges.h"
#include "bots/net/outlook.h"
#include "engine/queries.h"

namespace swdb::net {
namespace {

constexpr int kHandRoom = 12;
constexpr int kPileRoom = Description::kLongestPile;
constexpr int kPlayRoom = 20;
constexpr int kKnownRoom = 6;
constexpr int kReserveRoom = 9;

/// What is in play on one side.
struct Forces {
  Sums sums;
  Sums ships;
  int fleet = 0;
  int ready_attack = 0;
};

Forces list_play(Writer& writer, const State& state, Seat owner, bool own, bool on_turn) {
  const Player& player = state.players[owner];
  std::uint16_t* const slots = writer.stretch<kPlayRoom>();
  std::uint16_t* const unused = own ? writer.stretch<kPlayRoom>() : nullptr;
  const int count = std::min(player.play.size(), kPlayRoom);
  bool bonuses = state.type(player.base).bonus.amount > 0;
  const int plating = state.type(player.base).ship_hit_points;
  Forces forces;
  for (int slot = 0; slot < count; ++slot) {
    const InPlay entry = player.play[slot];
    const CardType& type = state.type(entry.card);
    slots[slot] =
        static_cast<std::uint16_t>(row_of(entry.card, own ? Place::play : Place::their_play));
    forces.sums = forces.sums + writer.of(entry.card);
    forces.ships = forces.ships + (type.kind == Kind::ship ? writer.of(entry.card) : Sums{});
    forces.fleet += type.hit_points - entry.damage + (type.kind == Kind::ship ? plating : 0);
    forces.ready_attack += entry.status != Status::spent ? type.attack + entry.bonus : 0;
    bonuses |= type.bonus.amount > 0;
    if (own && on_turn && !entry.used && type.has(Timing::use) &&
        (type.kind == Kind::unit || state.rules.ship_abilities == ShipAbilities::anytime ||
         !state.pending.empty())) {
      unused[slot] = static_cast<std::uint16_t>(row_of(entry.card, Place::unused));
    }
  }
  if (bonuses && on_turn) {
    forces.ready_attack = 0;
    for (int slot = 0; slot < count; ++slot) {
      if (player.play[slot].status != Status::spent)
        forces.ready_attack += attack_of(state, owner, slot);
    }
  }
  return forces;
}

void list_galaxy(Writer& writer, const State& state, Seat seat, bool acting, int spending_power,
                 int attack) {
  const int view = (seat == Seat::second ? 2 : 0) + (acting ? 0 : 1);
  writer.list<kRowSize>(state.row,
                        static_cast<Place>(static_cast<int>(Place::row_first_acting) + view));
  std::uint16_t* const reach = writer.stretch<kRowSize>();
  const int most = std::clamp(spending_power, 0, gauge_of(Meter::spendable).values - 1);
  std::uint32_t totals = 1;  // A bit for each sum that some of the row's cards cost together.
  int dearest = 0;
  for (int slot = 0; acting && slot < state.row.size(); ++slot) {
    const Card card = state.row[slot];
    const CardType& type = state.type(card);
    if (type.faction != faction_of(opponent(seat))) {
      const int price = price_of(state, card);
      if (price > spending_power) continue;
      reach[slot] = static_cast<std::uint16_t>(row_of(card, Place::affordable));
      totals |= totals << std::min(price, most);
      dearest = std::max<int>(dearest, type.cost);
    } else if (type.target > 0 && type.target <= attack) {
      reach[slot] = static_cast<std::uint16_t>(row_of(card, Place::within_range));
    }
  }
  if (acting) {
    writer.set<Meter::dearest_purchase>(dearest);
    writer.set<Meter::spendable>(static_cast<int>(std::bit_width(totals & ((2U << most) - 1))) - 1);
  }
  const bool known = state.players[seat].known_on_galaxy > 0;
  writer.single(known ? state.galaxy_deck.back() : Card::none, Place::galaxy_top);
}

int question_of(const State& state) {
  if (state.pending.empty()) return 0;
  const Task& task = state.pending.back();
  if (task.step == Step::use_ships) return 1;
  if (task.step != Step::ask) return 5;
  switch (state.cards().effects[task.effect].op) {
    case Op::opponent_discards: return 2;
    case Op::opponent_discards_random: return 3;
    case Op::opponent_picks: return 4;
    default: return 5;
  }
}

void describe_rules(Writer& writer, const Rules& rules) {
  writer.set<Meter::rule_options>(static_cast<int>(rules.pay_off) * 4 +
                                  static_cast<int>(rules.ship_abilities) * 2 +
                                  (rules.keep_hand ? 1 : 0));
  // Split damage comes along, as it makes too little difference for a gauge of its own.
  writer.set<Meter::base_deal>(rules.bases == BaseDeal::all ? 2
                                                            : static_cast<int>(rules.split_damage));
}

/// How far each side is from winning.
void describe_race(Writer& writer, const Side& own, const Side& other, bool acting, int attack) {
  using enum Meter;
  writer.set<bases_to_go>((own.lives - 1) * kMaxWin + other.lives - 1);
  writer.set<hit_points>(own.base);
  writer.set<their_hit_points>(other.base);
  writer.set<fleet>(own.fleet);
  writer.set<their_fleet>(other.fleet);
  writer.set<road>(own.road() / 2);
  writer.set<their_road>(other.road() / 2);
  if (own.lives == 1 && own.base > 0) writer.set<danger>(own.base + own.fleet);
  if (other.lives == 1 && other.base > 0) writer.set<their_danger>(other.base + other.fleet);
  if (acting && other.base > 0) {
    const int surplus = attack - other.base - other.fleet + kMarginRange;
    other.lives == 1 ? writer.set<winning_margin>(surplus) : writer.set<margin>(surplus);
  }
}

Side standing_of(const State& state, Seat seat, Sums all, const Forces& forces,
                 const NextHand& next) {
  return {.seat = seat,
          .lives = state.rules.win - state.players[seat].lost.size(),
          .base = base_hit_points(state, seat),
          .fleet = forces.fleet,
          .all = all,
          .ships = forces.ships,
          .next = next};
}

}  // namespace

std::span<const Gauge> gauges() { return kGauges; }

Encoder::Encoder(const CardSet& cards, bool extras)
    : first_extra_row_(extras ? row_count(static_cast<int>(cards.types.size())) : 0) {
  for (const Card card : cards.all()) {
    figures_[static_cast<int>(card)] = Sums::of(cards[card], false).packed;
    figures_[static_cast<int>(borrowed(card))] = Sums::of(cards[card], true).packed;
  }
}

void Encoder::encode(const State& state, Seat seat, Phase phase, Description& description) const {
  using M = Meter;
  const Player& own = state.players[seat];
  const Player& other = state.players[opponent(seat)];
  const bool acting = phase == Phase::acting;
  Writer writer(figures_, description);

  const int known = own.known_on_deck + own.secret_on_deck;
  const int hidden = own.deck.size() - known;
  const Sums hand = writer.list<kHandRoom>(own.hand, acting ? Place::hand : Place::kept_hand);
  const Sums deck = writer.list<kPileRoom>(own.deck.data(), hidden, Place::deck);
  const Sums top = writer.list<kKnownRoom>(own.deck.data() + hidden, known, Place::deck_top);
  const Sums discard = writer.list<kPileRoom>(own.discard, Place::discard);
  const Forces forces = list_play(writer, state, seat, true, acting);
  const Sums all = hand + deck + top + discard + forces.sums;

  const int their_hidden = other.deck.size() - other.known_on_deck;
  const int shown = other.shown_in_hand;
  const Sums their_hand = writer.list<kHandRoom>(other.hand.data() + shown,
                                                 other.hand.size() - shown, Place::their_unseen);
  const Sums their_unseen =
      their_hand + writer.list<kPileRoom>(other.deck.data(), their_hidden, Place::their_unseen);
  const Sums their_shown = writer.list<kKnownRoom>(other.hand.data(), shown, Place::their_next);
  const Sums their_top = writer.list<kKnownRoom>(other.deck.data() + their_hidden,
                                                 other.known_on_deck, Place::their_unseen);
  const Sums their_discard = writer.list<kPileRoom>(other.discard, Place::their_discard);
  const Forces their_forces =
      list_play(writer, state, opponent(seat), false, phase == Phase::interrupted);
  const Sums their_all = their_unseen + their_shown + their_top + their_discard + their_forces.sums;

  const int attack = forces.ready_attack + hand.attack();
  const int spending_power = state.resources + hand.resources();
  list_galaxy(writer, state, seat, acting, spending_power, attack);
  writer.single(own.base, Place::base);
  writer.single(other.base, Place::their_base);
  writer.list<kReserveRoom>(own.reserve, Place::reserve);
  writer.list<kReserveRoom>(other.reserve.data(),
                            state.rules.hides_reserves() ? 0 : other.reserve.size(),
                            Place::their_reserve);
  if (first_extra_row_ != 0) {
    read_extra_gauges(state, seat, acting, first_extra_row_, writer.stretch<kExtraGauges>());
  }

  writer.set<M::seat_and_phase>(static_cast<int>(seat) * 3 + static_cast<int>(phase));
  describe_rules(writer, state.rules);
  const Sums pile = deck + top;
  const int next_from_pile = std::clamp(pile.cards() - own.owed, 0, kHandSize);
  const NextHand next = acting ? NextHand(forces.ships)
                                     .draw(next_from_pile, pile)
                                     .draw(kHandSize - next_from_pile, all - pile - forces.ships)
                               : NextHand(forces.ships + hand).draw(own.owed, deck);
  const NextHand their_next =
      NextHand(their_forces.ships + their_shown).draw(their_hand.cards(), their_unseen);
  const Side side = standing_of(state, seat, all, forces, next);
  const Side their_side = standing_of(state, opponent(seat), their_all, their_forces, their_next);
  describe_race(writer, side, their_side, acting, attack);
  describe_outlook(writer, state, side, their_side);
  writer.set<M::question>(question_of(state));
  writer.set<M::turn_number>(state.turn_number - (phase == Phase::ended ? 1 : 0));
  if (acting) {
    const TurnMemory& memory = state.memory;
    const bool base_spent = memory.base_used || memory.play_trigger_spent ||
                            memory.purchase_trigger_spent || memory.neutral_target_spent;
    writer.set<M::base_ready>(base_spent ? 0 : 1);
    writer.set<M::next_purchase_to_deck>(memory.next_purchase_to_deck ? 1 : 0);
    writer.set<M::force_acting>(state.force_of(seat) + kForceEnd);
    writer.set<M::resources>(state.resources);
    writer.set<M::spending_power>(spending_power);
    writer.set<M::ready_attack>(forces.ready_attack);
    writer.set<M::hand_attack>(hand.attack());
    writer.set<M::owed_acting>(own.owed);
    writer.set<M::borrowed_cost>(all.borrowed_cost());
  } else {
    writer.set<M::force_waiting>(state.force_of(seat) + kForceEnd);
    writer.set<M::owed_waiting>(own.owed);
    writer.set<M::next_attack>(attack + deck.in(own.owed, deck.attack()));
  }
  writer.set<M::their_next_attack>(their_forces.ready_attack + their_shown.attack() +
                                   their_unseen.in(their_hand.cards(), their_unseen.attack()));
  writer.set<M::cards>(all.cards());
  writer.set<M::their_cards>(their_all.cards());
  writer.set<M::deck_size>(own.deck.size() - own.owed);
  writer.set<M::their_deck_size>(other.deck.size());
  writer.set<M::their_hand_size>(other.hand.size());
  writer.set<M::attack_density>(all.in(2 * kHandSize, all.attack()));
  writer.set<M::their_attack_density>(their_all.in(2 * kHandSize, their_all.attack()));
  writer.set<M::resource_density>(all.in(3 * kHandSize, all.resources()));
  writer.set<M::their_resource_density>(their_all.in(3 * kHandSize, their_all.resources()));
}

}  // namespace swdb::net
