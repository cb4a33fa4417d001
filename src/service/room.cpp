#include "service/room.h"

#include "notation/move_text.h"
#include "service/message.h"

namespace swdb::service {

std::optional<Seat> Room::open_seat() const {
  if (game.winner()) return std::nullopt;
  // The vacant seat of a rematch has no invitation: it is kept for the same opponent.
  if (seating.invite.empty()) return seating.awaited;
  return seating.is_vacant(Seat::first) ? Seat::first : Seat::second;
}

void Room::admit(std::string token_hash, std::string name) {
  const Seat seat = open_seat().value();
  seating.invite.clear();
  seating.second_invite.clear();
  seating.tokens[seat] = std::move(token_hash);
  seating.awaited = seat;
  game.set_player(seat, {.name = std::move(name)});
}

void Room::play(Seat seat, std::span<const std::string> moves, bool joined) {
  bool first = true;
  for (const std::string& text : moves) {
    // Or else "draw, then play Luke" would tell by its refusal, and for free, what the deck holds.
    if (!first && game.record().moves.back().tells(seat)) {
      throw Refusal(HttpStatus::bad_request, "gesture_past_news");
    }
    require_turn(seat);
    // Read against the view, a move cannot be refused for a cause that is a secret.
    game.play(parse_move(view_of(game.state(), seat).table, text), joined || !first);
    first = false;
  }
}

void Room::play_all(Seat seat) {
  require_turn(seat);
  game.play_all();
}

UndoState Room::undo_state(Seat seat) const {
  const UndoState state = game.undo_state(seat);
  // Or else one could use up the opponent's time by asking again and again.
  const bool barred = seating.clock && seating.clock->turned_down[seat];
  return state == UndoState::consent && barred ? UndoState::none : state;
}

void Room::undo(Seat seat) {
  const UndoState state = undo_state(seat);
  if (state == UndoState::none) {
    throw Refusal(HttpStatus::conflict, game.undo_loss(seat) ? "undo_asked" : "nothing_to_undo");
  }
  if (seating.undo_asked_by == opponent(seat)) throw Refusal(HttpStatus::conflict, "undo_pending");
  if (state == UndoState::consent && seating.mode == Mode::human) {
    seating.undo_asked_by = seat;
  } else {
    game.undo(seat);
  }
}

void Room::answer_undo(Seat seat, bool grant) {
  // Whoever asked may withdraw the request, but not grant it.
  if (!seating.undo_asked_by || (grant && seating.undo_asked_by == seat)) {
    throw Refusal(HttpStatus::conflict, "no_undo_request");
  }
  if (grant) {
    game.undo(*seating.undo_asked_by);
  } else if (seating.clock && !seating.clock->control.per_turn) {
    seating.clock->turned_down[*seating.undo_asked_by] = true;
  }
  seating.undo_asked_by.reset();
}

void Room::resign(Seat seat) {
  require_unfinished();
  game.resign(seat);
}

void Room::leave(Seat seat) {
  if (!game.winner()) game.resign(seat);
  seating.tokens[seat].clear();
  seating.left[seat] = true;
}

void Room::require_unfinished() const {
  if (game.winner()) throw Refusal(HttpStatus::conflict, "game_over");
}

void Room::require_finished() const {
  if (!game.winner()) throw Refusal(HttpStatus::conflict, "not_finished");
}

void Room::require_turn(Seat seat) const {
  require_unfinished();
  if (game.to_move() != seat) throw Refusal(HttpStatus::conflict, "not_your_turn");
}

void Room::require_seq(std::int64_t seq) const {
  if (seq != seating.seq) throw Refusal(HttpStatus::conflict, "stale");
}

void Room::count_changes(const Game& before) {
  if (game.move_count() > before.move_count()) {
    const auto made = game.record().moves.from(before.move_count());
    seating.seq += std::ssize(made);
    if (seating.undo_asked_by == made.front().seat) seating.undo_asked_by.reset();
  } else if (game.move_count() < before.move_count() || game.winner() != before.winner()) {
    seating.only_moves_since = ++seating.seq;
  }
  if (game.winner()) seating.undo_asked_by.reset();
}

void Room::keep_time(const Game& before, Duration now) {
  const bool seated = !seating.is_vacant(Seat::first) && !seating.is_vacant(Seat::second);
  if (seating.clock) seating.clock->follow(before, game, seated, now);
}

}  // namespace swdb::service
