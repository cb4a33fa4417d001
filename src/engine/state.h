#pragma once

#include <cstring>
#include <optional>
#include <type_traits>

#include "base/small_vector.h"
#include "cards/card_set.h"
#include "engine/move.h"
#include "engine/rules.h"
#include "engine/seed.h"

namespace swdb {

inline constexpr int kHandSize = 5;
inline constexpr int kRowSize = 6;
inline constexpr int kForceEnd = 3;
inline constexpr int kReserveSize = 4;
inline constexpr int kMaxInPlay = 47;  ///< No game of the core set comes near it.
inline constexpr int kMaxResources = 9999;

// The top of a deck or discard pile is its back.
using Pile = SmallVector<Card, kMaxOwnedCards>;
using GalaxyPile = SmallVector<Card, kMaxGalaxyCards>;
using Bases = SmallVector<Card, kMaxBases>;

enum class Status : std::uint8_t { ready, committed, spent };
template <>
inline constexpr auto kNames<Status> = spellings("ready", "committed", "spent");

/// The abilities that apply only to a turn's first card of some kind.
enum class Once : std::uint8_t { play, purchase, discount };
template <>
inline constexpr auto kNames<Once> = spellings("play", "purchase", "discount");

struct InPlay {
  Card card;
  std::uint8_t damage;
  std::uint8_t bonus;  ///< Attack gained for this turn.
  Status status : 2;
  bool used : 1;
  bool defeat_text_due : 1;  ///< It beat a row card, and its `on defeat` text has yet to apply.
  bool attack_text_due : 1;  ///< The same for its `after attack` text.
  std::uint8_t spent : 3;    ///< A bit for each Once that has come this turn.
  std::uint8_t row_bonus;    ///< Attack gained for this turn, against the row only.

  bool has_spent(Once once) const { return (spent >> static_cast<int>(once) & 1) != 0; }
  /// Returns whether it was spent before.
  bool spend(Once once) {
    const bool before = has_spent(once);
    spent |= 1U << static_cast<int>(once);
    return before;
  }

  static constexpr InPlay fresh(Card card) {
    InPlay entry{};
    entry.card = card;
    return entry;
  }
  /// Listing moves compares entries often, and field by field each would be a branch.
  bool operator==(const InPlay& other) const {
    return std::memcmp(this, &other, sizeof other) == 0;
  }
};
static_assert(sizeof(InPlay) == 5, "every bit must belong to a field");

struct Player {
  Card base = Card::none;
  std::uint8_t damage = 0;
  std::uint8_t shown_in_hand = 0;    ///< The opponent knows this many cards at the hand's front.
  std::uint8_t known_on_deck = 0;    ///< Both players know this many cards on top of the deck.
  std::uint8_t secret_on_deck = 0;   ///< This player alone knows this many more, under those.
  std::uint8_t known_on_galaxy = 0;  ///< This player knows this many on top of the galaxy deck.
  std::uint8_t owed = 0;             ///< Cards of the deck counted as drawn: see apply_blind.
  Card held = Card::none;            ///< A card of the opponent's that the base holds.
  std::uint16_t shuffles = 0;
  std::int16_t kept = 0;  ///< Resources that return as the player's next turn starts.
  Pile hand;
  SmallVector<InPlay, kMaxInPlay> play;
  Pile deck;
  Pile discard;
  Pile exile;
  Bases reserve;
  Bases lost;

  bool operator==(const Player&) const = default;
};

/// An effect that waits for something later in the turn: a purchase, a refill, a card played.
struct Waiting {
  std::uint16_t effect;  ///< Into CardSet::effects.
  Card card;             ///< The card that it is about, if it is about one.

  bool operator==(const Waiting&) const = default;
};

/// What the rules remember until the turn ends.
struct TurnMemory {
  bool base_used = false;
  bool play_trigger_spent = false;      ///< The base's "first card played" has come.
  bool purchase_trigger_spent = false;  ///< The base's "first purchase" has come.
  bool neutral_target_spent = false;
  bool next_purchase_to_deck = false;
  bool has_borrowed = false;
  std::uint8_t shielded = 0;  ///< Damage that the opponent's base has cancelled.
  Card last_purchase = Card::none;
  Landing last_landing = Landing::discard;
  bool discount_spent = false;    ///< The base's "first purchase costs less" has come.
  std::uint8_t own_shielded = 0;  ///< Damage that the player's own base has cancelled.
  // These three are kept only with Features::long_memory.
  bool has_exiled = false;
  bool began_with_ship = false;
  Card last_defeated = Card::none;
  SmallVector<Waiting, 11> waiting;

  bool operator==(const TurnMemory&) const = default;
};

/// The kinds of pending work. Those marked "asks" wait on top of the stack for an answer.
enum class Step : std::uint8_t {
  effect,         ///< An effect whose condition is yet to be tested.
  ask,            ///< Asks what its effect needs, `amount` more times.
  exchange_row,   ///< Asks for the row card to exchange with `subject`, a galaxy discard.
  pay_discard,    ///< Asks for `amount` cards to discard as a cost.
  pay_exile,      ///< Asks for `amount` cards to exile as a cost.
  assign_damage,  ///< Asks which ship takes the `amount` left of an attack.
  defeat_texts,
  pick_reserve,  ///< Asks the first seat, then the second, for their secret bases.
  deal,
  pick_base,  ///< Asks for the next base.
  open_turn,
  pay_ships,
  use_ships,  ///< Asks which ship's ability to use at the start of the turn.
  force_bonus,
  confirm,   ///< Asks whether its effect should happen.
  start,     ///< An effect that is to happen: its condition has held, and any consent is given.
  text,      ///< The ability of `source` at `timing`, which something has set off.
  watchers,  ///< The abilities at `timing` of the cards in play, from the `amount`th on.
  attack_texts,
  refill,       ///< The row's slot `amount`, which has closed up meanwhile.
  clear_slots,  ///< Discards the row cards whose places are bits of `amount`.
  capture,      ///< Asks whether to exile `source` so as to capture `subject`, a beaten row ship.
};
template <>
inline constexpr auto kNames<Step> = spellings(
    "effect", "ask", "exchange_row", "pay_discard", "pay_exile", "assign_damage", "defeat_texts",
    "pick_reserve", "deal", "pick_base", "open_turn", "pay_ships", "use_ships", "force_bonus",
    "confirm", "start", "text", "watchers", "attack_texts", "refill", "clear_slots", "capture");

constexpr bool has_effect(Step step) {
  constexpr Flags kSteps{Step::effect, Step::ask, Step::confirm, Step::start};
  return kSteps.has(step);
}

constexpr bool asks(Step step) {
  constexpr Flags kSteps{Step::ask,       Step::exchange_row,  Step::pay_discard,
                         Step::pay_exile, Step::assign_damage, Step::pick_reserve,
                         Step::pick_base, Step::use_ships,     Step::confirm,
                         Step::capture};
  return kSteps.has(step);
}

inline constexpr std::uint8_t kNoSlot = 0xff;

struct Task {
  Step step;
  Timing timing;         ///< Of the ability that the effect is part of.
  Card source;           ///< The card whose text this is; none where the rules act.
  std::uint8_t slot;     ///< The source's place in play, or kNoSlot.
  Card subject;          ///< The card that the text calls "it".
  Zone where;            ///< The zone of `subject`, if an effect may move it.
  std::uint8_t place;    ///< Its slot in the row; in the deck, how many cards were shown.
  bool off_turn;         ///< The player who is not on turn carries it out.
  std::uint16_t effect;  ///< Into CardSet::effects, for the steps of which has_effect() holds.
  std::uint16_t amount;

  static constexpr Task of(Step step, Timing timing = Timing::use, Card source = Card::none,
                           int slot = kNoSlot) {
    Task task{};
    task.step = step;
    task.timing = timing;
    task.source = source;
    task.slot = static_cast<std::uint8_t>(slot);
    return task;
  }

  bool operator==(const Task&) const = default;
};

/// A whole game at one moment: a plain value that search can copy freely.
struct State {
  const CardSet* set = nullptr;
  Seed seed;
  Rules rules;
  Seat turn = Seat::first;
  std::optional<Seat> winner;
  std::int8_t force = 0;  ///< From -kForceEnd, the first seat's end, to kForceEnd.
  std::uint8_t pilots = 0;
  std::int16_t resources = 0;
  std::uint16_t turn_number = 1;  ///< Counts both players' turns.
  std::uint16_t galaxy_shuffles = 0;
  std::uint16_t random_discards = 0;
  TurnMemory memory;
  SmallVector<Card, kRowSize> row;
  SmallVector<Task, 31> pending;  ///< A stack. If it is not empty, its back is asking.
  PerSeat<Player> players;
  GalaxyPile galaxy_deck;
  GalaxyPile galaxy_discard;

  const CardSet& cards() const { return *set; }
  const CardType& type(Card card) const { return (*set)[card]; }
  Player& active() { return players[turn]; }
  const Player& active() const { return players[turn]; }
  Player& passive() { return players[opponent(turn)]; }
  const Player& passive() const { return players[opponent(turn)]; }

  /// Who carries a task out.
  Seat actor(const Task& task) const { return task.off_turn ? opponent(turn) : turn; }

  /// The marker's place counted towards `seat`: above 0, the Force is with them.
  int force_of(Seat seat) const { return seat == Seat::second ? force : -force; }

  bool operator==(const State&) const = default;
};
static_assert(std::is_trivially_copyable_v<State>);

}  // namespace swdb
