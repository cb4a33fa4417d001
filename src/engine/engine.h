#pragma once

#include "engine/event.h"
#include "engine/state.h"

namespace swdb {

/// Sets up a game. `cards` must outlive it and every copy.
State new_game(const CardSet& cards, const Rules& rules, Seed seed, Events* events = nullptr);

/// Who must answer, which is not always the player on turn. Nobody once the game is over.
std::optional<Seat> to_move(const State& state);

/// Replaces `moves` with the legal ones, interchangeable copies once. It also works on the table
/// of a view, for the seat that must answer.
void legal_moves(const State& state, MoveList& moves);
MoveList legal_moves(const State& state);

/// Whether `move` is listed, or names a copy that is interchangeable with a listed one.
bool is_legal(const State& state, Move move);

/// Makes a legal move and runs on until somebody must choose, adding what happened to `events`.
void apply(State& state, Move move, Events* events = nullptr);

/// The same, but it stops short of chance, so that the outcome can be judged without peeking: an
/// unknown card to be drawn stays in the deck and is counted in Player::owed, an emptied row slot
/// stays empty, and what hangs on any other unknown card is left out. "end" stops after the
/// clean-up, with the opponent on turn and their turn not yet begun.
void apply_blind(State& state, Move move);

/// Runs the pending tasks of a position put together by hand until somebody must choose.
void settle(State& state);

}  // namespace swdb
