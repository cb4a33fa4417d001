#include "bots/net/inputs.h"

#include <algorithm>
#include <cstring>
#include <utility>

#include "engine/queries.h"

namespace swdb::net {
namespace {

enum class Meter : std::uint8_t {
  seat_and_phase,
  rule_options,
  base_deal,
  bases_to_go,
  question,
  base_ready,
  next_purchase_to_deck,
  force_acting,
  force_waiting,
  resources,
  spending_power,
  ready_attack,
  hand_attack,
  owed_acting,
  owed_waiting,
  margin,
  winning_margin,
  danger,
  their_danger,
  hit_points,
  their_hit_points,
  fleet,
  their_fleet,
  road,
  their_road,
  turn_number,
  cards,
  their_cards,
  deck_size,
  their_deck_size,
  their_hand_size,
  attack_density,
  their_attack_density,
  resource_density,
  their_resource_density,
  next_attack,
  their_next_attack,
  borrowed_cost,
  count,
};
constexpr int kMeters = static_cast<int>(Meter::count);
constexpr int kMarginRange = 10;

constexpr Gauge gauge_of(Meter meter) {
  using enum Meter;
  switch (meter) {
    case seat_and_phase:
    case question: return {6, false};
    case rule_options: return {12, false};
    case base_deal: return {3, false};
    case bases_to_go: return {kMaxWin * kMaxWin, false};
    case base_ready:
    case next_purchase_to_deck: return {2, false};
    case force_acting:
    case force_waiting:
    case owed_acting:
    case owed_waiting:
    case their_hand_size: return {7, true};
    case borrowed_cost: return {9, true};
    case resources:
    case spending_power:
    case hand_attack:
    case fleet:
    case their_fleet: return {17, true};
    case margin:
    case winning_margin: return {2 * kMarginRange + 1, true};
    case hit_points:
    case their_hit_points:
    case deck_size:
    case their_deck_size: return {21, true};
    case ready_attack:
    case danger:
    case their_danger:
    case resource_density:
    case their_resource_density:
    case next_attack:
    case their_next_attack: return {25, true};
    default: return {33, true};
  }
}

constexpr auto kGauges = [] {
  std::array<Gauge, kMeters> all{};
  for (int meter = 0; meter < kMeters; ++meter) all[meter] = gauge_of(static_cast<Meter>(meter));
  return all;
}();

constexpr int first_row_of(Meter meter) {
  int row = 1;
  for (int before = 0; before < static_cast<int>(meter); ++before) row += kGauges[before].values;
  return row;
}
static_assert(first_row_of(Meter::count) <= kFirstCardRow);

/// Sums of the figures of some cards.
struct Sums {
  std::uint64_t packed = 0;

  static constexpr std::uint64_t pack(int attack, int resources, int borrowed_cost) {
    return 1 | static_cast<std::uint64_t>(attack) << 16 |
           static_cast<std::uint64_t>(resources) << 32 |
           static_cast<std::uint64_t>(borrowed_cost) << 48;
  }
  int field(int index) const { return static_cast<int>(packed >> (16 * index) & 0xffff); }
  int cards() const { return field(0); }
  int attack() const { return field(1); }
  int resources() const { return field(2); }
  int borrowed_cost() const { return field(3); }
  /// What `count` average cards hold of `total`.
  int in(int count, int total) const {
    return static_cast<int>(static_cast<float>(count * total) /
                            static_cast<float>(std::max(1, cards())));
  }

  Sums operator+(Sums other) const { return {packed + other.packed}; }
};

/// Fills the slots of one position.
class Writer {
 public:
  Writer(const std::array<std::uint64_t, 256>& figures, Description& description)
      : figures_(figures),
        rows_(description.inputs.rows.data()),
        next_(rows_),
        next_pile_(description.piles.data()) {
    stretch<kMeters>();
  }

  template <Meter Which>
  void set(int value) {
    constexpr int kFirst = first_row_of(Which);
    rows_[static_cast<int>(Which)] =
        static_cast<std::uint16_t>(kFirst + std::clamp(value, 0, gauge_of(Which).values - 1));
  }

  /// The next slots, emptied.
  template <int Room>
  std::uint16_t* stretch() {
    std::uint16_t* const slots = std::exchange(next_, next_ + Room);
    assert(next_ <= rows_ + kSlots);
    std::memset(slots, 0, Room * sizeof *slots);
    return slots;
  }

  /// Lists cards in a stretch of their own. Any past its room, as in no usual game, are left out.
  template <int Room>
  Sums list(const Card* first, int count, Place place) {
    static_assert(Room <= Description::kLongestPile);
    count = std::min(count, Room);
    Description::Pile& pile = *next_pile_++;
    if (pile.count == count && pile.place == place &&
        (count == 0 || std::memcmp(pile.cards.data(), first, count) == 0)) {
      next_ += Room;
      return {pile.sums};
    }
    std::uint16_t* const slots = stretch<Room>();
    Sums sums;
    for (int index = 0; index < count; ++index) {
      pile.cards[index] = first[index];
      slots[index] = static_cast<std::uint16_t>(row_of(first[index], place));
      sums = sums + of(first[index]);
    }
    pile.sums = sums.packed;
    pile.count = static_cast<std::uint8_t>(count);
    pile.place = place;
    return sums;
  }
  template <int Room, class Cards>
  Sums list(const Cards& cards, Place place) {
    return list<Room>(cards.data(), cards.size(), place);
  }

  /// One card, or none.
  void single(Card card, Place place) {
    *next_++ = static_cast<std::uint16_t>(card == Card::none ? 0 : row_of(card, place));
  }

  Sums of(Card card) const { return {figures_[static_cast<int>(card)]}; }

 private:
  const std::array<std::uint64_t, 256>& figures_;
  std::uint16_t* rows_;
  std::uint16_t* next_;
  Description::Pile* next_pile_;
};

constexpr int kHandRoom = 12;
constexpr int kPileRoom = Description::kLongestPile;
constexpr int kPlayRoom = 20;
constexpr int kKnownRoom = 6;
constexpr int kReserveRoom = 9;

/// What is in play on one side.
struct Forces {
  Sums sums;
  int fleet = 0;
  int ready_attack = 0;
};

Forces list_play(Writer& writer, const State& state, Seat owner, bool own, bool on_turn) {
  const Player& player = state.players[owner];
  std::uint16_t* const slots = writer.stretch<kPlayRoom>();
  std::uint16_t* const unused = own ? writer.stretch<kPlayRoom>() : nullptr;
  const int count = std::min(player.play.size(), kPlayRoom);
  bool bonuses = state.type(player.base).bonus.amount > 0;
  Forces forces;
  for (int slot = 0; slot < count; ++slot) {
    const InPlay entry = player.play[slot];
    const CardType& type = state.type(entry.card);
    slots[slot] =
        static_cast<std::uint16_t>(row_of(entry.card, own ? Place::play : Place::their_play));
    forces.sums = forces.sums + writer.of(entry.card);
    forces.fleet += type.hit_points - entry.damage;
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
  const int view = (seat == Seat::rebel ? 2 : 0) + (acting ? 0 : 1);
  writer.list<kRowSize>(state.row,
                        static_cast<Place>(static_cast<int>(Place::row_empire_acting) + view));
  std::uint16_t* const reach = writer.stretch<kRowSize>();
  for (int slot = 0; acting && slot < state.row.size(); ++slot) {
    const Card card = state.row[slot];
    const CardType& type = state.type(card);
    if (type.faction != faction_of(opponent(seat))) {
      if (type.cost <= spending_power)
        reach[slot] = static_cast<std::uint16_t>(row_of(card, Place::affordable));
    } else if (type.target > 0 && type.target <= attack) {
      reach[slot] = static_cast<std::uint16_t>(row_of(card, Place::within_range));
    }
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
void describe_race(Writer& writer, const State& state, Seat seat, Phase phase, int attack,
                   int ships, int their_ships) {
  using enum Meter;
  constexpr int kUsualBase = 14;
  const Player& own = state.players[seat];
  const Player& other = state.players[opponent(seat)];
  const int lives = state.rules.win - own.lost.size();
  const int their_lives = state.rules.win - other.lost.size();
  const int left = base_hit_points(state, seat);
  const int their_left = base_hit_points(state, opponent(seat));
  const auto whole_road = [](int bases, int hit_points_left) {
    return (hit_points_left + kUsualBase * (hit_points_left > 0 ? bases - 1 : bases)) / 2;
  };
  writer.set<bases_to_go>((lives - 1) * kMaxWin + their_lives - 1);
  writer.set<hit_points>(left);
  writer.set<their_hit_points>(their_left);
  writer.set<fleet>(ships);
  writer.set<their_fleet>(their_ships);
  writer.set<road>(whole_road(lives, left));
  writer.set<their_road>(whole_road(their_lives, their_left));
  if (lives == 1 && left > 0) writer.set<danger>(left + ships);
  if (their_lives == 1 && their_left > 0) writer.set<their_danger>(their_left + their_ships);
  if (phase == Phase::acting && their_left > 0) {
    const int surplus = attack - their_left - their_ships + kMarginRange;
    their_lives == 1 ? writer.set<winning_margin>(surplus) : writer.set<margin>(surplus);
  }
}

}  // namespace

std::span<const Gauge> gauges() { return kGauges; }

Encoder::Encoder(const CardSet& cards) {
  for (const Card card : cards.all()) {
    const CardType& type = cards[card];
    figures_[static_cast<int>(card)] = Sums::pack(type.attack, type.resources, 0);
    figures_[static_cast<int>(borrowed(card))] = Sums::pack(type.attack, type.resources, type.cost);
  }
}

void Encoder::encode(const State& state, Seat seat, Phase phase, Description& description) const {
  using M = Meter;
  const Player& own = state.players[seat];
  const Player& other = state.players[opponent(seat)];
  const bool acting = phase == Phase::acting;
  Writer writer(figures_, description);

  const int hidden = own.deck.size() - own.known_on_deck;
  const Sums hand = writer.list<kHandRoom>(own.hand, acting ? Place::hand : Place::kept_hand);
  const Sums deck = writer.list<kPileRoom>(own.deck.data(), hidden, Place::deck);
  const Sums top =
      writer.list<kKnownRoom>(own.deck.data() + hidden, own.known_on_deck, Place::deck_top);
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

  writer.set<M::seat_and_phase>(static_cast<int>(seat) * 3 + static_cast<int>(phase));
  describe_rules(writer, state.rules);
  describe_race(writer, state, seat, phase, attack, forces.fleet, their_forces.fleet);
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
