#include "service/bot_turns.h"

#include <fmt/format.h>

#include "bots/bot.h"
#include "service/message.h"

namespace swdb::service {
namespace {

/// A slice ends with the first play after this long, as an attack is planned only once. Its length
/// changes no move.
constexpr auto kSlice = std::chrono::milliseconds(50);

const std::string& level_to_move(const Game& game) { return game.player(*game.to_move()).bot; }

/// Custom cards can make a bot slow, which only games with such cards should have to wait for.
std::string lane_of(const Game& game) {
  return (game.cards()->source.empty() ? "bot " : "custom ") + level_to_move(game);
}

std::vector<Move> play_slice(const Host& host, const Game& game) {
  const auto end = host.now() + kSlice;
  if (!game.bot_to_move()) return {};
  if (!is_built_in_bot(level_to_move(game))) throw Error("its bot is not one of this program's");
  return game.plan_bot(*make_bot(level_to_move(game), game.cards()),
                       [&](Move last) { return host.now() < end || last.verb == Verb::commit; });
}

}  // namespace

void BotTurns::wake(const Room& room) {
  if (!room.game.bot_to_move()) return;
  const std::lock_guard lock(mutex_);
  if (!busy_.insert(room.id).second) return;
  host_.run_later(Work::thinking, lane_of(room.game),
                  [this, id = room.id] { attempt(id, [&] { think(id); }); });
}

void BotTurns::resume(const std::string& id) {
  host_.run_later(Work::thinking, "resume",
                  [this, id] { attempt(id, [&] { wake(*rooms_.get(id)); }); });
}

void BotTurns::retry() {
  const std::lock_guard lock(mutex_);
  for (const std::string& id : std::exchange(stalled_, {})) resume(id);
}

void BotTurns::think(const std::string& id) {
  const RoomPtr room = rooms_.get(id);
  std::vector<Move> moves = play_slice(host_, room->game);
  host_.run_later(Work::saving, "bots", [this, id, seq = room->seating.seq, moves] {
    attempt(id, [&] { save(id, seq, moves); });
  });
}

void BotTurns::save(const std::string& id, std::int64_t seq, const std::vector<Move>& moves) {
  if (!moves.empty()) {
    rooms_.change(id, [&](Room& room) {
      if (room.seating.seq != seq) return;  // The game has been undone or has ended meanwhile.
      for (const Move move : moves) room.game.play(move);
    });
  }
  {
    const std::lock_guard lock(mutex_);
    busy_.erase(id);
  }
  wake(*rooms_.get(id));
}

void BotTurns::attempt(const std::string& id, const std::function<void()>& work) {
  bool worth_retrying = false;
  try {
    return work();
  } catch (const Refusal&) {
    worth_retrying = false;  // The game has been deleted.
  } catch (const StorageError& error) {
    host_.log_problem(fmt::format("The database failed: {}", error.what()));
    worth_retrying = true;
  } catch (const std::exception& error) {
    host_.log_problem(fmt::format("The bot of game {} cannot move: {}", id, error.what()));
  }
  const std::lock_guard lock(mutex_);
  busy_.erase(id);
  if (worth_retrying) stalled_.insert(id);
}

}  // namespace swdb::service
