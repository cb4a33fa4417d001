#pragma once

#include <optional>
#include <vector>

#include "engine/event.h"
#include "engine/state.h"

namespace swdb {

/// Why an event happened, where neither the rules nor a player's own action account for it.
struct Cause {
  enum class Role : std::uint8_t { none, text, reward, cost, capture };
  Role role = Role::none;
  Card card = Card::none;

  bool operator==(const Cause&) const = default;
};

/// Works out which card's text lies behind each event of a game. Most events do not say, so it
/// keeps the abilities that the last action set off, and looks for the one that could do it.
/// Where the events leave two cards in question, it names neither.
class Causes {
 public:
  /// `start` is the table before the first event, or null for a game dealt from its seed.
  Causes(const CardSet& cards, const State* start, const Rules& rules);

  /// Takes every event, in order. It never reads a secret card.
  Cause of_next(const Event& event);

 private:
  /// An ability that has been set off.
  struct Due {
    Card card;
    Timing timing;
    /// Cards that it has yet to draw, if no condition can change that.
    std::optional<int> draws_left{};
  };

  Cause explain(const Event& event);
  Cause cause_of_draw();
  Cause cause_of_exile(const Event& event, const Cause& cost);
  Cause only_card_with(std::initializer_list<Op> ops) const;
  bool can_do(const Due& due, std::initializer_list<Op> ops) const;

  void note(const Event& event);
  void forget_action();
  void set_off(Card card, Timing timing);
  /// Sets off the base and the cards in play that wait for `timing` and for such a card.
  void announce(Timing timing, Card card = Card::none);
  void leave_play(Seat seat, Card card);

  const CardSet* cards_;
  bool may_decline_;
  Seat turn_ = Seat::first;
  bool in_turn_ = true;  ///< Not in a clean-up.
  PerSeat<Card> bases_{};
  PerSeat<std::vector<Card>> in_play_{};
  TurnMemory memory_;
  std::vector<Card> group_;  ///< Committed to the next attack.
  std::vector<Due> due_;     ///< A stack: its back resolves first.
  Card used_ = Card::none;   ///< Whose cost is being paid.
  int exiles_owed_ = 0;
  Card beaten_ship_ = Card::none;  ///< In the row: the next purchase of it is its capture.
};

}  // namespace swdb
