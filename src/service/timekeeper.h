#pragma once

#include <map>
#include <mutex>

#include "service/rooms.h"

namespace swdb::service {

/// Ends the games whose time has run out, whether or not anybody is at them. It knows each running
/// clock without keeping its game in memory. Any thread may call it.
class Timekeeper {
 public:
  Timekeeper(Host& host, Rooms& rooms) : host_(host), rooms_(rooms) {}

  /// Takes note of a game's seating, or with null that the game is gone.
  void watch(const std::string& id, const Seating* seating);
  /// The same for a game that has only been found in the store.
  void watch_stored(const std::string& id, std::string_view seating);

  /// Brings one game up to the present, if its clock calls for that.
  void check(const std::string& id);
  /// The same for every game. To be called every second or so.
  void check_all();

  /// How soon a flag could fall; none while no clock runs.
  std::optional<Duration> next_flag();

 private:
  Host& host_;
  Rooms& rooms_;
  std::mutex mutex_;
  std::map<std::string, GameClock> running_;
};

}  // namespace swdb::service
