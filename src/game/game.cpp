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
          .started = std::chrono::duration_cast<std::chrono::seconds>(now).count(),
          .challenge = setup.challenge};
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
  line_ = Line(0, state());
  written_ = written_size(record_);
}

Game::Game(const GameSetup& setup, const State& start) : record_(empty_record(setup)) {
  record_.rules = start.rules;
  record_.seed = start.seed;
  record_.start = std::make_shared<const State>(start);
  record_.position = start;
  line_ = Line(0, start);
  written_ = written_size(record_);
}

Game::Game(Record record) : record_(std::move(record)), written_(written_size(record_)) {
  if (std::optional<Line> line = last_line(record_)) {
    line_ = std::move(*line);
    return;
  }
  resumed_from_position_ = true;
  line_ = Line(move_count(), state());
  if (record_.moves.empty()) {
    record_.start = std::make_shared<const State>(state());
    return;
  }
  RecordedMove last = record_.moves.back();
  last.checkpoint = std::make_shared<const State>(state());
  record_.moves.replace(move_count() - 1, std::move(last));
}

std::optional<Seat> Game::to_move() const {
  return winner() ? std::nullopt : swdb::to_move(state());
}

MoveList Game::legal() const { return winner() ? MoveList{} : legal_moves(state()); }

void Game::set_player(Seat seat, Participant player) {
  if (player.bot != record_.players[seat].bot) record_.challenge.reset();
  record_.players[seat] = std::move(player);
}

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
    if (record_.winner_at(after)) throw Error(tr("the game is over"));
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
  std::size_t written = written_;
  for (const RecordedMove& entry : entries) written += written_size(*cards(), entry);
  check_length(move_count() + moves.size(), written);

  for (RecordedMove& entry : entries) record_.moves.push_back(std::move(entry));
  for (const Move move : moves) line_.add(move);
  written_ = written;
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

std::optional<UndoLoss> Game::undo_loss(Seat seat) const {
  if (winner()) return std::nullopt;
  UndoLoss loss{.seat = seat, .first = move_count()};
  while (loss.first > line_.first()) {
    const RecordedMove& move = record_.moves[--loss.first];
    ++(move.seat == seat ? loss.own_moves : loss.other_moves);
    loss.learnt = loss.learnt || move.tells(seat);
    if (move.seat == seat && !move.joined) {
      loss.turn_number = line_.state_after(loss.first).turn_number;
      return loss;
    }
  }
  return std::nullopt;
}

UndoState Game::undo_state(Seat seat) const {
  const std::optional<UndoLoss> loss = undo_loss(seat);
  if (!loss) return UndoState::none;
  return loss->learnt || loss->other_moves > 0 ? UndoState::consent : UndoState::free;
}

void Game::undo(Seat seat) {
  const std::optional<UndoLoss> loss = undo_loss(seat);
  if (!loss) throw Error(tr("there is nothing to undo"));
  if (undo_state(seat) == UndoState::consent) record_.assisted = true;
  for (const RecordedMove& move : record_.moves.from(loss->first)) {
    written_ -= written_size(*cards(), move);
  }
  record_.position = line_.state_after(loss->first);
  record_.moves.keep_first(loss->first);
  line_.cut_to(loss->first);
}

void Game::resign(Seat seat) {
  if (winner()) throw Error(tr("the game is over"));
  record_.resigned = seat;
}

void Game::lose_on_time(Seat seat) {
  resign(seat);
  record_.out_of_time = true;
}

bool Game::bot_to_move() const {
  const std::optional<Seat> seat = to_move();
  return seat && !player(*seat).is_person();
}

BotTurn Game::bot_turn() const {
  if (winner()) throw Error(tr("the game is over"));
  return bot_turn_at(state(), move_count());
}

BotTurn Game::bot_turn_at(const State& state, std::size_t moves) const {
  return {.view = view_of(state, swdb::to_move(state)),
          .legal = legal_moves(state),
          .seed = derive_seed(record_.bot_seed, moves)};
}

std::vector<Move> Game::plan_bot(Bot& bot, const std::function<bool(Move)>& go_on) const {
  if (winner()) throw Error(tr("the game is over"));
  std::vector<Move> moves;
  State now = state();
  do {
    const Move move = bot_turn_at(now, move_count() + moves.size()).ask(bot);
    if (!is_legal(now, move)) throw Error(tr("that move is not legal now"));
    apply(now, moves.emplace_back(move));
  } while (swdb::to_move(now) == to_move() && !record_.winner_at(now) && go_on(moves.back()));
  return moves;
}

void Game::require_moves(std::size_t moves) const {
  if (moves > move_count()) throw Error(tr("the game has only {} moves", move_count()));
}

std::vector<Moment> Game::moments_since(std::size_t first) const {
  require_moves(first);
  std::vector<Moment> moments;
  if (first < line_.first()) {
    moments = replay(record_);
    moments.erase(moments.begin(), moments.begin() + static_cast<std::ptrdiff_t>(first));
    return moments;
  }
  State then = line_.state_after(first);
  for (std::size_t number = first; number < line_.end(); ++number) {
    moments.push_back({.state = then, .next = line_[number]});
    apply(then, line_[number]);
  }
  moments.push_back({.state = then});
  return moments;
}

Moment Game::moment_at(std::size_t moves) const {
  require_moves(moves);
  if (moves == move_count()) return {.state = state()};
  if (moves >= line_.first()) return {.state = line_.state_after(moves), .next = line_[moves]};
  Replayer replayer(record_);
  for (std::size_t skipped = 0; skipped < moves; ++skipped) replayer.next();
  return replayer.next();
}

Game Game::retry_from(std::size_t moves, const PerSeat<Participant>& players) const {
  if (!winner()) throw Error(tr("a game can be tried again only once it is over"));
  const Moment moment = moment_at(moves);
  if (!moment.exact) {
    throw Error(
        tr("the table at that point is not known: a card or rule has changed since the game"));
  }
  if (moment.state.winner) throw Error(tr("the game is already over at that point"));
  return {{.cards = cards(), .players = players}, moment.state};
}

}  // namespace swdb
