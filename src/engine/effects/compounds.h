#pragma once

#include <algorithm>

#include "engine/effects/behaviour.h"

// Effects that are made of other effects.

namespace swdb::effects {

struct All {
  static bool would_act(const Scene& at) { return any_would_act(at, at.effect.nested); }
  static void act(Referee& referee, const Scene& at) {
    referee.push_effects(at.task, at.effect.nested);
  }
};

/// Each player carries out the nested effects, the one on turn first.
struct EachPlayer {
  static Task task_for(const Scene& at, bool off_turn) {
    Task task = Task::of(Step::effect, at.task.timing, at.source());
    task.effect = at.task.effect;
    task.off_turn = off_turn;
    return task;
  }
  static bool would_act(const Scene& at) {
    return All::would_act({at.state, task_for(at, false)}) ||
           All::would_act({at.state, task_for(at, true)});
  }
  static void act(Referee& referee, const Scene& at) {
    for (const bool off_turn : {true, false}) {
      referee.push_effects(task_for(at, off_turn), at.effect.nested);
    }
  }
};

/// One of the nested effects, or up to `amount` different ones. An option is picked by its word or,
/// if it has none, by an answer to its own question.
struct Pick {
  static int bit_of(const Scene& at, const Effect& option) {
    return kPickedBit << (&option - at.state.cards()[at.effect.nested].data());
  }

  static bool is_open(const Scene& at, const Effect& option) {
    const bool taken = at.task.amount >= kPickedBit && (at.task.amount & bit_of(at, option)) != 0;
    return !taken && holds(at.state, at.seat, option.when, at.task);
  }

  static bool would_act(const Scene& at) {
    return std::ranges::any_of(at.state.cards()[at.effect.nested], [&](const Effect& option) {
      return is_open(at, option) && swdb::would_act(at.with(option));
    });
  }
  static void offer(const Scene& at, MoveList& moves) {
    for (const Effect& option : at.state.cards()[at.effect.nested]) {
      if (!is_open(at, option)) continue;
      const Scene picked = at.with(option);
      if (!swdb::would_act(picked)) continue;
      option.word ? moves.push_back(Move::choose(*option.word)) : swdb::offer(picked, moves);
    }
  }
  static bool may_skip(const Scene& at) {
    return at.effect.amount > 1 ||
           (at.state.rules.may_decline && at.triggered() && !at.effect.is_part);
  }
  static void answer(Referee& referee, const Scene& at, Move move) {
    const Effect& option = option_picked(at.state.cards(), at.effect, move);
    if (at.task.amount % kPickedBit > 1) {
      Task again = at.task;
      again.amount += bit_of(at, option) - 1;
      referee.table().push(again);
    }
    const Scene picked = at.with(option);
    if (option.word) return referee.start(picked);
    Task asked = picked.task;
    asked.amount = static_cast<std::uint16_t>(picked.amount());
    referee.answer_effect(asked, move);
  }
};

struct RepeatReward {
  static bool would_act(const Scene& at) {
    const CardType& type = at.state.type(at.state.memory.last_defeated);
    return type.has(Timing::reward) || bounty_of(type) > 0;
  }
  static void act(Referee& referee, const Scene& at) {
    const Card target = at.state.memory.last_defeated;
    referee.begin(target, Timing::reward);
    referee.table().gain_resources(bounty_of(at.state.type(target)), target);
  }
};

}  // namespace swdb::effects
