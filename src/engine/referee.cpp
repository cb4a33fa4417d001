#include "engine/referee.h"

#include <algorithm>

#include "engine/engine.h"
#include "engine/scene.h"

namespace swdb {

namespace {

bool can_be_answered(const State& state, const Task& task) {
  if (task.step == Step::ask) return has_answers({state, task});
  MoveList answers;
  add_answers(state, task, answers);
  return !answers.empty();
}

}  // namespace

void Referee::start_game() {
  table_.lay_out();
  push(Step::deal);
  if (state_.rules.bases == BaseDeal::secret) push(Step::pick_reserve, 2 * kReserveSize);
  run();
}

void Referee::apply(Move move) {
  switch (move.verb) {
    case Verb::play: play(move.card); break;
    case Verb::buy:
      purchase({move.card, move.zone, move.index}, price_of(state_, move.card), Landing::discard);
      break;
    case Verb::payoff: pay_off(move.index); break;
    case Verb::use: use(move); break;
    case Verb::commit:
      state_.active().play[move.index].status = Status::committed;
      table_.report(EventType::committed, move.card);
      break;
    case Verb::resolve: move.zone == Zone::row ? attack_row(move.index) : attack_base(); break;
    case Verb::end: end_turn(); break;
    case Verb::choose:
    case Verb::chip: answer(state_.pending.pop_back(), move); break;
    case Verb::skip: decline(state_.pending.pop_back()); break;
  }
  if (!state_.pending.empty()) run();
}

void Referee::run() {
  while (!state_.pending.empty() && !state_.winner) {
    if (!asks(state_.pending.back().step)) {
      perform(state_.pending.pop_back());
      continue;
    }
    if (can_be_answered(state_, state_.pending.back())) return;
    decline(state_.pending.pop_back());
  }
  if (!state_.winner) return;
  state_.pending.clear();
  for (InPlay& entry : state_.active().play) entry.defeat_text_due = entry.attack_text_due = false;
}

void Referee::push(Step step, int amount, Card source) {
  Task task = Task::of(step, Timing::use, source);
  task.amount = static_cast<std::uint16_t>(amount);
  table_.push(task);
}

void Referee::perform(const Task& task) {
  switch (task.step) {
    case Step::effect: carry_out(task); break;
    case Step::start: start({state_, task}); break;
    case Step::text: begin(task); break;
    case Step::watchers: next_watcher(task); break;
    case Step::defeat_texts:
    case Step::attack_texts: next_due_text(task.step); break;
    case Step::refill: refill_slot(task.amount); break;
    case Step::clear_slots: clear_slots(task.amount); break;
    case Step::deal:
      table_.deal();
      begin_turn();
      break;
    case Step::open_turn: open_turn(); break;
    case Step::pay_ships: pay_ships(); break;
    case Step::force_bonus: pay_force_bonus(); break;
    default: break;
  }
}

void Referee::answer(const Task& task, Move move) {
  switch (task.step) {
    case Step::ask: answer_effect(task, move); break;
    case Step::confirm: start({state_, task}); break;
    case Step::capture: settle_capture(task, true); break;
    case Step::exchange_row:
      table_.swap(state_.turn, {move.card, Zone::row, move.index},
                  {task.subject, Zone::galaxy_discard}, task.source);
      break;
    case Step::pay_discard:
      ask_again(task);
      table_.discard(state_.turn, move.card);
      break;
    case Step::pay_exile:
      ask_again(task);
      table_.exile(state_.turn, {move.card, Zone::hand});
      break;
    case Step::assign_damage: {
      const int dealt = move.verb == Verb::chip ? 1 : task.amount;
      assign_damage(task.amount - dealt + table_.damage_ship(move.index, dealt));
      break;
    }
    case Step::pick_reserve: {
      ask_again(task);
      const Seat seat = chooser(state_, task);
      Bases& reserve = state_.players[seat].reserve;
      reserve.push_back(move.card);
      table_.report({.type = EventType::base_reserved,
                     .seat = seat,
                     .card = move.card,
                     .audience = only(seat)});
      break;
    }
    case Step::pick_base:
      remove_topmost(state_.active().reserve, move.card);
      state_.active().base = move.card;
      table_.report(EventType::base_revealed, move.card);
      begin(move.card, Timing::on_reveal);
      break;
    default: break;
  }
}

void Referee::decline(const Task& task) {
  if (task.step == Step::ask) decline_effect(task);
  if (task.step == Step::capture) settle_capture(task, false);
}

void Referee::begin_turn() {
  table_.report(EventType::turn_started, Card::none, state_.turn_number);
  if (state_.active().kept > 0) table_.regain_resources();
  state_.memory.began_with_ship =
      state_.cards().features.long_memory && fleet_hit_points(state_, state_.turn) > 0;
  if (state_.active().base != Card::none) return open_turn();
  push(Step::open_turn);
  push(Step::pick_base);
}

void Referee::open_turn() {
  if (!state_.type(state_.active().base).has(Timing::turn_start) &&
      !state_.cards().features.in_play.has(Timing::turn_start)) {
    return pay_ships();
  }
  push(Step::pay_ships);
  announce(Timing::turn_start);
}

void Referee::pay_ships() {
  bool any_ability = false;
  for (const InPlay& entry : state_.active().play) {
    const CardType& type = state_.type(entry.card);
    if (type.kind != Kind::ship) continue;
    table_.gain_resources(type.resources, entry.card);
    any_ability |= type.has(Timing::use);
  }
  if (!any_ability || state_.rules.ship_abilities != ShipAbilities::start) return pay_force_bonus();
  push(Step::force_bonus);
  push(Step::use_ships);
}

void Referee::pay_force_bonus() {
  table_.gain_resources(state_.force_of(state_.turn) == kForceEnd ? 1 : 0, Card::none);
}

void Referee::end_turn() {
  Player& player = state_.active();
  if (state_.memory.has_borrowed) table_.exile_borrowed();
  if (state_.type(player.base).keeps_resources) {
    table_.keep_resources(state_.turn, state_.resources, player.base);
  }
  table_.report(EventType::turn_ended, Card::none);

  int ships = 0;
  for (const InPlay& entry : player.play) {
    const Card card = entry.card;
    if (is_ship(state_, card)) {
      const std::uint8_t damage = entry.damage;
      InPlay& kept = player.play[ships++] = InPlay{};
      kept.card = card;
      kept.damage = damage;
    } else {
      player.discard.push_back(card);
    }
  }
  player.play.truncate(ships);
  if (!state_.rules.keep_hand) {
    while (!player.hand.empty()) table_.discard(state_.turn, player.hand[0]);
  }
  table_.draw(state_.turn, kHandSize - player.hand.size() - player.owed);

  state_.pending.clear();  // The clean-up's discards and exiles set off no text.
  state_.resources = 0;
  state_.memory = TurnMemory();
  state_.turn = opponent(state_.turn);
  if (state_.turn_number < UINT16_MAX) ++state_.turn_number;
  if (!table_.blind()) begin_turn();
}

State new_game(const CardSet& cards, const Rules& rules, Seed seed, Events* events) {
  State state;
  state.set = &cards;
  state.rules = rules;
  state.seed = seed;
  Referee(state, events).start_game();
  return state;
}

void apply(State& state, Move move, Events* events) { Referee(state, events).apply(move); }

void apply_blind(State& state, Move move) { Referee(state, nullptr, true).apply(move); }

void settle(State& state) { Referee(state, nullptr).run(); }

}  // namespace swdb
