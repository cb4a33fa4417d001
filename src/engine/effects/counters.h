#pragma once

#include "engine/effects/behaviour.h"

// Effects on resources, the Force, attack and damage.

namespace swdb::effects {

struct GainResources {
  static bool would_act(const Scene& /*at*/) { return true; }
  static void act(Referee& referee, const Scene& at) {
    if (at.task.off_turn) return referee.table().keep_resources(at.seat, at.amount(), at.source());
    referee.table().gain_resources(at.amount(), at.source());
  }
};

struct GainForce {
  static bool would_act(const Scene& at) { return at.state.force_of(at.seat) < kForceEnd; }
  static void act(Referee& referee, const Scene& at) {
    referee.table().gain_force(at.seat, at.amount(), at.source());
  }
};

struct Balance {
  static bool would_act(const Scene& at) { return at.state.force != 0; }
  static bool hurts(const Scene& at) { return at.state.force_of(at.seat) > 0; }
  static void act(Referee& referee, const Scene& at) {
    referee.table().balance(at.seat, at.amount(), at.source());
  }
};

struct GainAttack {
  static bool would_act(const Scene& /*at*/) { return true; }
  static void act(Referee& referee, const Scene& at) {
    referee.table().gain_attack(at.task.slot, at.amount());
  }
};

struct Repair {
  static bool would_act(const Scene& at) { return at.player().damage > 0; }
  static void act(Referee& referee, const Scene& at) {
    referee.table().repair(at.seat, at.amount(), at.source());
  }
};

struct DamageBase {
  static bool would_act(const Scene& at) { return at.rival().base != Card::none; }
  static void act(Referee& referee, const Scene& at) {
    referee.table().damage_base(opponent(at.seat), at.amount());
  }
};

struct DamageOwnBase {
  static bool would_act(const Scene& at) { return at.player().base != Card::none; }
  static void act(Referee& referee, const Scene& at) {
    referee.table().damage_base(at.seat, at.amount());
  }
};

struct DamageShip : NeverSkipped {
  static void offer(const Scene& at, MoveList& moves) { add_enemy_ships(at.state, moves); }
  static void answer(Referee& referee, const Scene& at, Move move) {
    referee.table().damage_ship(move.index, at.amount());
  }
};

/// To the base or a ship.
struct Damage : NeverSkipped {
  static void offer(const Scene& at, MoveList& moves) {
    if (DamageBase::would_act(at)) moves.push_back(Move::choose(Word::enemy_base));
    DamageShip::offer(at, moves);
  }
  static void answer(Referee& referee, const Scene& at, Move move) {
    move.is_word() ? DamageBase::act(referee, at) : DamageShip::answer(referee, at, move);
  }
};

struct DestroyShip : NeverSkipped {
  static void offer(const Scene& at, MoveList& moves) {
    add_enemy_ships(at.state, moves);
    if (!at.effect.from.has(Zone::row)) return;
    add_choices(at.state.row, Zone::row, moves,
                [&](Card card) { return is_ship(at.state, card) && at.fits(card); });
  }
  static void answer(Referee& referee, const Scene& at, Move move) {
    if (move.zone == Zone::row) return referee.discard_from_row(move.index);
    referee.table().destroy_ship(opponent(at.seat), move.index);
  }
};

}  // namespace swdb::effects
