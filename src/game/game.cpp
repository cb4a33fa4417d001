#include "game/game.h"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <random>

#include "base/error.h"
#include "bots/bot.h"
#include "engine/engine.h"
#include "engine/queries.h"
#include "notation/move_text.h"

namespace swdb {
namespace {

Record empty_record(const GameSetup& setup) {
  const auto now = std::chrono::system_clock::now().time_since_epoch();
  return {.cards = setup.cards,
          .rules = setup.rules,
          .seed = setup.seed,
          .players = setup.players,
          .bot_seed = setup.bot_seed,
          .started = std::chrono::duration_cast<std::chrono::seconds>(now).count()};
}

/// The card that "play all" plays next, if any.
std::optional<Move> next_play(const State& state) {
  if (prompt_of(state)) return std::nullopt;
  std::optional<Move> asking;
  for (const Move move : legal_moves(state)) {
    if (move.verb != Verb::play) continue;
    State after = state;
    apply_blind(after, move);
    if (!prompt_of(after)) return move;
    if (!asking) asking = move;
  }
  return asking;
}

/// Whether having no other answer than `move` says something about cards that the opponent cannot
/// see: that they are all alike.
bool betrays_secret(const State& state, Move move) {
  return move.zone == Zone::galaxy_deck ||
         (move.zone == Zone::hand && state.players[*to_move(state)].hand.size() > 1);
}

}  // namespace

Seed random_seed() {
  // Without the token, some libraries read a processor's generator instead of the system's.
  std::random_device system("/dev/urandom");
  const auto word = [&] { return std::uint64_t{system()} << 32 | system(); };
  return {.low = word(), .high = word()};
}

Move BotTurn::ask(Bot& bot) const { return bot.choose(view, legal, seed); }

Game::Game(const GameSetup& setup) : record_(empty_record(setup)) {
  record_.position = new_game(*setup.cards, setup.rules, setup.seed, &record_.opening);
  line_.start = record_.position;
}

Game::Game(const GameSetup& setup, const State& start) : record_(empty_record(setup)) {
  record_.rules = start.rules;
  record_.seed = start.seed;
  record_.start = std::make_shared<const State>(start);
  record_.position = start;
  line_.start = start;
}

Game::Game(Record record) : record_(std::move(record)) {
  if (std::optional<Line> line = last_line(record_)) {
    line_ = std::move(*line);
    return;
  }
  resumed_from_position_ = true;
  auto& checkpoint = record_.moves.empty() ? record_.start : record_.moves.back().checkpoint;
  checkpoint = std::make_shared<const State>(state());
  line_ = {.first = move_count(), .start = state()};
}

std::optional<Seat> Game::to_move() const {
  return record_.resigned ? std::nullopt : swdb::to_move(state());
}

MoveList Game::legal() const { return record_.resigned ? MoveList{} : legal_moves(state()); }

/// Plays what `next_move(state, count so far)` gives until it gives nothing, on a copy, and keeps
/// the outcome only if every move was good.
template <class NextMove>
void Game::play_gesture(bool joined, NextMove next_move) {
  const std::optional<Seat> seat = to_move();
  if (!seat) throw Error(tr("the game is over"));

  State after = state();
  std::vector<Move> moves;
  std::vector<RecordedMove> entries;
  Events events;
  while (const std::optional<Move> move = next_move(after, moves.size())) {
    if (swdb::to_move(after) != seat)
      throw Error(tr("those moves are not all for one seat to make"));
    if (!is_legal(after, *move)) throw Error(tr("that move is not legal now"));
    std::string text = move_text(after, *move);
    events.clear();
    apply(after, *move, &events);
    entries.push_back({.seat = *seat,
                       .joined = !moves.empty() || (joined && move_count() > 0),
                       .text = std::move(text),
                       .events = events});
    moves.push_back(*move);
  }
  if (moves.empty()) throw Error(tr("there is no move to make"));
  if (move_count() + moves.size() > kMaxRecordMoves) {
    throw Error(tr("a game cannot go past {} moves", kMaxRecordMoves));
  }

  std::move(entries.begin(), entries.end(), std::back_inserter(record_.moves));
  line_.moves.insert(line_.moves.end(), moves.begin(), moves.end());
  record_.position = after;
}

void Game::play(std::span<const Move> moves, bool joined) {
  play_gesture(joined, [&](const State&, std::size_t made) {
    return made < moves.size() ? std::optional(moves[made]) : std::nullopt;
  });
}

void Game::play_texts(std::span<const std::string> moves, bool joined) {
  play_gesture(joined, [&](const State& now, std::size_t made) {
    return made < moves.size() ? std::optional(parse_move(now, moves[made])) : std::nullopt;
  });
}

void Game::play_all() {
  play_gesture(false, [](const State& now, std::size_t) { return next_play(now); });
}

std::optional<Move> Game::automatic_answer() const {
  const MoveList moves = legal();
  if (moves.size() != 1 || !prompt_of(state())) return std::nullopt;
  const bool watched = player(opponent(*to_move())).is_person();
  if (watched && betrays_secret(state(), moves[0])) return std::nullopt;
  return moves[0];
}

void Game::answer_automatically(Seat seat) {
  while (to_move() == seat) {
    const std::optional<Move> answer = automatic_answer();
    if (!answer) return;
    play(*answer, true);
  }
}

std::optional<std::size_t> Game::last_gesture(Seat seat) const {
  if (winner()) return std::nullopt;
  for (std::size_t index = move_count(); index-- > line_.first;) {
    if (record_.moves[index].seat == seat && !record_.moves[index].joined) return index;
  }
  return std::nullopt;
}

UndoState Game::undo_state(Seat seat) const {
  const std::optional<std::size_t> first = last_gesture(seat);
  if (!first) return UndoState::none;
  for (const RecordedMove& move : std::span(record_.moves).subspan(*first)) {
    if (move.tells(seat) || move.seat != seat) return UndoState::consent;
  }
  return UndoState::free;
}

void Game::undo(Seat seat) {
  const std::optional<std::size_t> first = last_gesture(seat);
  if (!first) throw Error(tr("there is nothing to undo"));
  if (undo_state(seat) == UndoState::consent) record_.assisted = true;
  record_.position = state_after(*first);
  record_.moves.resize(*first);
  line_.moves.resize(*first - line_.first);
}

void Game::resign(Seat seat) {
  if (winner()) throw Error(tr("the game is over"));
  record_.resigned = seat;
}

bool Game::bot_to_move() const {
  const std::optional<Seat> seat = to_move();
  return seat && !player(*seat).is_person();
}

BotTurn Game::bot_turn() const {
  if (winner()) throw Error(tr("the game is over"));
  return {.view = view_of(state(), to_move()),
          .legal = legal(),
          .seed = derive_seed(record_.bot_seed, move_count())};
}

State Game::state_after(std::size_t moves) const {
  State then = line_.start;
  for (const Move move : std::span(line_.moves).first(moves - line_.first)) apply(then, move);
  return then;
}

std::vector<Moment> Game::moments_since(std::size_t first) const {
  if (first > move_count()) {
    throw Error(tr("the game has only {} moves", move_count()));
  }
  std::vector<Moment> moments;
  if (first < line_.first) {
    moments = replay(record_);
    moments.erase(moments.begin(), moments.begin() + static_cast<std::ptrdiff_t>(first));
    return moments;
  }
  State then = state_after(first);
  for (const Move move : std::span(line_.moves).subspan(first - line_.first)) {
    moments.push_back({.state = then, .next = move});
    apply(then, move);
  }
  moments.push_back({.state = then});
  return moments;
}

Game Game::retry_from(std::size_t moves, const PerSeat<Participant>& players) const {
  if (!winner()) throw Error(tr("a game can be tried again only once it is over"));
  const Moment moment = moments_since(moves).front();
  if (!moment.exact) {
    throw Error(
        tr("the table at that point is not known: a card or rule has changed since the game"));
  }
  if (moment.state.winner) throw Error(tr("the game is already over at that point"));
  return {{.cards = cards(), .players = players}, moment.state};
}

}  // namespace swdb
