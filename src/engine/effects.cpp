// Carries out card texts, through the behaviours that cards/effects.def names.
#include <algorithm>

#include "engine/effects/compounds.h"
#include "engine/effects/counters.h"
#include "engine/effects/galaxy.h"
#include "engine/effects/hands.h"
#include "engine/effects/moves.h"
#include "engine/effects/purchases.h"
#include "engine/effects/waiting.h"

namespace swdb {
namespace {

using effects::Asking;

#define SWDB_EFFECT(name, behaviour, ...)                                             \
  static_assert(effects::Immediate<effects::behaviour> != Asking<effects::behaviour>, \
                #behaviour " needs would_act and act, or else offer, may_skip and answer");
#include "cards/effects.def"
#undef SWDB_EFFECT

/// Calls `visit` with the behaviour of `op`.
template <class Visit>
auto with_behaviour(Op op, Visit visit) {
  switch (op) {
#define SWDB_EFFECT(name, behaviour, ...) \
  case Op::name: return visit(effects::behaviour{});
#include "cards/effects.def"
#undef SWDB_EFFECT
  }
  __builtin_unreachable();
}

/// "For each" can come to nothing.
bool counts_nothing(const Scene& at) {
  return at.effect.per.of != Count::Of::nothing && at.amount() == 0;
}

/// Whether the player is asked "yes" or "skip" before the effect begins.
bool needs_consent(const Scene& at) {
  const Effect& effect = at.effect;
  if (effect.consent == Consent::compulsory) return false;
  const bool hurts = with_behaviour(effect.op, [&]<class Behaviour>(Behaviour) {
    if constexpr (effects::MayHurt<Behaviour>) return Behaviour::hurts(at);
    return false;
  });
  const bool declinable = at.state.rules.may_decline && effect.op != Op::resources;
  const bool rules_ask = at.triggered() && !effect.is_part && (hurts || declinable);
  if (effect.consent == Consent::by_the_rules && !rules_ask) return false;
  // Where the player can skip the effect's own question, that is enough.
  return !asks(effect.op) || is_answered_by_opponent(effect.op) || !may_skip(at);
}

}  // namespace

bool asks(Op op) {
  return with_behaviour(op, []<class Behaviour>(Behaviour) { return Asking<Behaviour>; });
}

bool is_answered_by_opponent(Op op) {
  return with_behaviour(op, []<class Behaviour>(Behaviour) {
    return std::derived_from<Behaviour, effects::AnsweredByOpponent>;
  });
}

void offer(const Scene& at, MoveList& moves) {
  with_behaviour(at.effect.op, [&]<class Behaviour>(Behaviour) {
    if constexpr (Asking<Behaviour>) Behaviour::offer(at, moves);
  });
}

bool may_skip(const Scene& at) {
  const Consent consent = at.effect.consent;
  if (consent != Consent::by_the_rules && !is_answered_by_opponent(at.effect.op)) {
    return consent == Consent::optional;
  }
  return with_behaviour(at.effect.op, [&]<class Behaviour>(Behaviour) {
    if constexpr (Asking<Behaviour>) return Behaviour::may_skip(at);
    return false;
  });
}

bool would_act(const Scene& at) {
  return !counts_nothing(at) && with_behaviour(at.effect.op, [&]<class Behaviour>(Behaviour) {
    if constexpr (effects::SaysIfItWouldAct<Behaviour>) {
      return Behaviour::would_act(at);
    } else {
      return has_answers(at);
    }
  });
}

bool has_answers(const Scene& at) {
  return with_behaviour(at.effect.op, [&]<class Behaviour>(Behaviour) {
    if constexpr (!Asking<Behaviour>) {
      return false;
    } else if constexpr (effects::SaysIfItWouldAct<Behaviour> && !effects::Declines<Behaviour>) {
      return Behaviour::would_act(at);
    } else {
      MoveList answers;
      Behaviour::offer(at, answers);
      return !answers.empty();
    }
  });
}

bool any_would_act(const Scene& at, EffectList effects) {
  for (const Effect& written : at.state.cards()[effects]) {
    const Effect* const effect = effect_in_force(at.state, written, at.task);
    if (effect != nullptr && would_act(at.with(*effect))) return true;
  }
  return false;
}

void Referee::begin(Task task) {
  push_effects(task, state_.type(task.source).ability(task.timing).effects);
}

void Referee::push_effects(Task task, EffectList effects) {
  task.step = Step::effect;
  task.amount = 0;
  for (int index = effects.first + effects.count - 1; index >= effects.first; --index) {
    task.effect = static_cast<std::uint16_t>(index);
    table_.push(task);
  }
}

void Referee::carry_out(Task task) {
  const Effect* const all = state_.cards().effects.data();
  const Effect* const effect = effect_in_force(state_, all[task.effect], task);
  if (effect == nullptr) return;
  task.effect = static_cast<std::uint16_t>(effect - all);
  const Scene at(state_, task);
  if ((at.triggered() || effect->consent == Consent::optional) && needs_consent(at)) {
    task.step = Step::confirm;
    if (would_act(at)) table_.push(task);
  } else {
    start(at);
  }
}

void Referee::start(const Scene& at) {
  if (counts_nothing(at)) return;
  const bool ask = with_behaviour(at.effect.op, [&]<class Behaviour>(Behaviour) {
    if constexpr (effects::Prepares<Behaviour>) return Behaviour::prepare(*this, at);
    if constexpr (effects::Immediate<Behaviour>) Behaviour::act(*this, at);
    return Asking<Behaviour>;
  });
  if (!ask) return;
  Task question = at.task;
  question.step = Step::ask;
  question.amount = static_cast<std::uint16_t>(at.amount());
  table_.push(question);
}

void Referee::ask_again(Task task) {
  if (task.amount <= 1) return;
  --task.amount;
  table_.push(task);
}

void Referee::answer_effect(const Task& task, Move move) {
  const Scene at(state_, task);
  with_behaviour(at.effect.op, [&]<class Behaviour>(Behaviour) {
    if constexpr (Asking<Behaviour>) Behaviour::answer(*this, at, move);
  });
}

void Referee::decline_effect(const Task& task) {
  const Scene at(state_, task);
  with_behaviour(at.effect.op, [&]<class Behaviour>(Behaviour) {
    if constexpr (effects::Declines<Behaviour>) Behaviour::decline(*this, at);
  });
}

}  // namespace swdb
