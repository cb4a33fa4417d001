#include <algorithm>

#include "engine/offers.h"
#include "engine/referee.h"

namespace swdb {

bool Referee::mark_texts_due(Timing timing) {
  bool any = false;
  for (InPlay& entry : state_.active().play) {
    if (entry.status != Status::committed || !state_.type(entry.card).has(timing)) continue;
    any = true;
    if (timing == Timing::on_defeat) entry.defeat_text_due = true;
    if (timing == Timing::after_attack) entry.attack_text_due = true;
  }
  return any;
}

void Referee::spend_group() {
  for (InPlay& entry : state_.active().play) {
    if (entry.status == Status::committed) entry.status = Status::spent;
  }
}

void Referee::next_due_text(Step step) {
  const bool defeat = step == Step::defeat_texts;
  auto& play = state_.active().play;
  for (int slot = 0; slot < play.size(); ++slot) {
    InPlay& entry = play[slot];
    if (!(defeat ? entry.defeat_text_due : entry.attack_text_due)) continue;
    if (defeat) entry.defeat_text_due = false;
    if (!defeat) entry.attack_text_due = false;
    push(step);
    return begin(entry.card, defeat ? Timing::on_defeat : Timing::after_attack, slot);
  }
}

void Referee::attack_base() {
  const int total = group_attack(state_);
  if (state_.cards().features.in_play.has(Timing::after_attack) &&
      mark_texts_due(Timing::after_attack)) {
    push(Step::attack_texts);
  }
  spend_group();
  table_.report(EventType::attacked_base, Card::none, total);
  assign_damage(total);
}

void Referee::assign_damage(int amount) {
  const Seat defender = opponent(state_.turn);
  const auto& defenders = state_.passive().play;
  const auto ship = [&](const InPlay& entry) { return is_ship(state_, entry.card); };
  if (amount > 0 && std::ranges::count_if(defenders, ship) > 1 &&
      amount < fleet_hit_points(state_, defender)) {
    push(Step::assign_damage, amount);
    return;
  }
  while (amount > 0) {
    const auto* const next = std::ranges::find_if(defenders, ship);
    if (next == defenders.end()) return table_.damage_base(defender, amount);
    amount = table_.damage_ship(static_cast<int>(next - defenders.begin()), amount);
  }
}

void Referee::attack_row(int slot) {
  const Card target = state_.row[slot];
  const CardType& type = state_.type(target);
  const int total = group_attack(state_, true);
  const auto& play = state_.active().play;
  const auto* const captor = std::ranges::find_if(play, [&](const InPlay& entry) {
    return entry.status == Status::committed && state_.type(entry.card).captures;
  });
  if (type.faction == Faction::neutral && type.kind == Kind::unit && !group_opens(state_, target)) {
    state_.memory.neutral_target_spent = true;
  }
  if (state_.cards().features.long_memory) state_.memory.last_defeated = target;

  if (mark_texts_due(Timing::after_attack)) push(Step::attack_texts);
  announce(Timing::on_any_defeat, target);
  if (mark_texts_due(Timing::on_defeat)) push(Step::defeat_texts);
  begin(target, Timing::reward);
  spend_group();
  table_.report(EventType::defeated, target, total);

  Task capture = Task::of(Step::capture);
  capture.subject = target;
  capture.where = Zone::row;
  capture.place = static_cast<std::uint8_t>(slot);
  if (const int mark = find_waiting(state_, Op::mark_prize, target); mark >= 0) {
    state_.memory.waiting.take(mark);
    settle_capture(capture, true);
  } else if (type.kind == Kind::ship && captor != play.end()) {
    capture.source = captor->card;
    capture.slot = static_cast<std::uint8_t>(captor - play.begin());
    table_.push(capture);
  } else {
    settle_capture(capture, false);
    table_.gain_resources(bounty_of(type), target);
  }
}

void Referee::settle_capture(const Task& task, bool captured) {
  if (task.place >= state_.row.size() || state_.row[task.place] != task.subject) return;
  if (!captured) {
    state_.galaxy_discard.push_back(table_.take_from_row(task.place));
    return refill();
  }
  if (task.slot != kNoSlot) table_.exile(state_.turn, {task.source, Zone::play, task.slot});
  purchase({task.subject, Zone::row, task.place}, 0, Landing::hand);
}

}  // namespace swdb
