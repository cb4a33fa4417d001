#pragma once

#include <mutex>
#include <unordered_map>

#include "service/message.h"
#include "service/seating.h"

namespace swdb::service {

/// The open WebSockets. They carry no cards, only the news that a game has changed, and they do
/// not keep it in memory. Any thread may call it.
class Live {
 public:
  explicit Live(const Tokens& tokens) : tokens_(tokens) {}

  /// The server's end of a new socket. `seating` is null if there is no such game.
  std::shared_ptr<Conversation> follow(const std::string& id, const Seating* seating);
  /// Tells a game's followers that it has changed, or with null that it is gone.
  void announce(const std::string& id, const Seating* seating);

  /// The seats that have a socket open.
  PerSeat<bool> connected(const std::string& id);

 private:
  class Follower;
  struct Channel {
    std::optional<Seating> seating;
    std::vector<Follower*> followers;

    PerSeat<bool> connected() const;
    std::string news(bool only_moves = false) const;
    void broadcast(bool only_moves = false) const;
  };

  const Tokens& tokens_;
  std::mutex mutex_;
  std::unordered_map<std::string, Channel> channels_;
};

}  // namespace swdb::service
