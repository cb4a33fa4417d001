#pragma once

#include "engine/table.h"

namespace swdb {

/// Carries out moves, and the card texts and rules that they set off, in order. What cannot be done
/// at once waits on State::pending, so whatever must come later is pushed first.
class Referee {
 public:
  Referee(State& state, Events* events, bool blind = false)
      : state_(state), table_(state, events, blind) {}

  void start_game();
  void apply(Move move);
  /// Works through the pending tasks until one needs an answer.
  void run();

 private:
  // The course of a turn: referee.cpp.
  void perform(const Task& task);
  void answer(const Task& task, Move move);
  void begin_turn();
  void open_turn();
  void pay_ships();
  void pay_force_bonus();
  void end_turn();
  void push(const Task& task);
  void push(Step step, int amount = 0, Card source = Card::none);

  // Actions: actions.cpp.
  void play(Card card);
  void purchase(Move move, int price, Landing landing);
  void pay_off(int slot);
  void use(Move move);
  void attack_base();
  void assign_damage(int amount);
  void attack_row(int slot);
  void next_defeat_text();
  void trigger_base(Timing timing, Card card, bool& first_spent);

  // Card texts: effects.cpp.
  void begin(Card source, Timing timing, int slot = kNoSlot);
  void push_effects(Task task, EffectList effects);
  void carry_out(Task task);
  void carry_out_at_once(const Task& task, const Effect& effect);
  void answer_effect(const Task& task, Move move);
  void decline(const Task& task);
  void ask_again(Task task);
  void scout(const Task& task, const Effect& effect);
  void purge_row(const Effect& effect);
  void move_purchase(const Task& task, Landing landing);
  void borrow(Card card, Zone from);

  State& state_;
  Table table_;
};

constexpr Zone zone_of(Landing landing) {
  return std::array{Zone::discard, Zone::deck, Zone::hand}[static_cast<int>(landing)];
}

}  // namespace swdb
