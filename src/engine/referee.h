#pragma once

#include "engine/table.h"

namespace swdb {

struct Scene;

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

  // What the behaviours of effects work with.
  State& state() { return state_; }
  Table& table() { return table_; }
  void push(Step step, int amount = 0, Card source = Card::none);
  /// Pushes the card's text for that timing, if it has one.
  void begin(Card source, Timing timing, int slot = kNoSlot) {
    if (state_.type(source).has(timing)) begin(Task::of(Step::text, timing, source, slot));
  }
  void push_effects(Task task, EffectList effects);
  /// Carries the effect out, or leaves its question pending.
  void start(const Scene& at);
  void answer_effect(const Task& task, Move move);
  /// Pushes the same question, if it is to be asked more than this once.
  void ask_again(Task task);
  /// Pushes the texts that wait for `timing`: the base's, then those in play but the one at
  /// `except`.
  void announce(Timing timing, Card subject = Card::none, int except = kNoSlot);

  void purchase(Spot spot, int price, Landing landing);
  void borrow(Card card, Zone from);
  void discard(Seat seat, Card card);
  void discard_from_row(int slot);
  /// Refills the row's empty slot, or leaves pending the question of a text that waits to do so.
  void refill();
  /// Takes the pending Step::refill off the stack, and returns its slot.
  int cancel_refill();

 private:
  // The course of a turn: referee.cpp.
  void perform(const Task& task);
  void answer(const Task& task, Move move);
  void decline(const Task& task);
  void begin_turn();
  void open_turn();
  void pay_ships();
  void pay_force_bonus();
  void end_turn();

  // Actions: actions.cpp.
  void play(Card card);
  void pay_off(int slot);
  void use(Move move);
  Landing use_up_offers(Card card);
  void next_watcher(Task task);
  bool refill_by_text();
  void refill_slot(int slot);
  void clear_slots(unsigned slots);

  // Attacks: attacks.cpp.
  void attack_base();
  void assign_damage(int amount);
  void attack_row(int slot);
  /// Returns whether any of the group's texts is due at `timing`, on_defeat or after_attack.
  bool mark_texts_due(Timing timing);
  void spend_group();
  void next_due_text(Step step);
  void settle_capture(const Task& task, bool captured);

  // Card texts: effects.cpp.
  void begin(Task task);
  void carry_out(Task task);
  void decline_effect(const Task& task);

  State& state_;
  Table table_;
};

}  // namespace swdb
