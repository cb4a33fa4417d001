#pragma once

#include <mutex>
#include <set>

#include "service/rooms.h"

namespace swdb::service {

/// Plays the bots' turns in short slices. Each level queues apart, so that `easy` does not wait
/// behind every game of `master`. Any thread may call it.
class BotTurns {
 public:
  BotTurns(Host& host, Rooms& rooms) : host_(host), rooms_(rooms) {}

  /// Sets the bot going if it must move and is not at it already.
  void wake(const Room& room);
  /// The same for a game that may not be in memory.
  void resume(const std::string& id);
  /// Resumes the games whose moves could not be saved.
  void retry();

 private:
  void think(const std::string& id);
  void save(const std::string& id, std::int64_t seq, const std::vector<Move>& moves);
  /// Does a part of a game's work. If that fails, the game is no longer busy.
  void attempt(const std::string& id, const std::function<void()>& work);

  Host& host_;
  Rooms& rooms_;
  std::mutex mutex_;
  std::set<std::string> busy_;
  std::set<std::string> stalled_;
};

}  // namespace swdb::service
