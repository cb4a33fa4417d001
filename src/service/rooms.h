#pragma once

#include <functional>
#include <map>
#include <mutex>
#include <unordered_map>

#include "service/room.h"

namespace swdb::service {

/// What is stored of a game cannot be read.
class DamagedGame : public Error {
 public:
  DamagedGame(const StoredGame& stored, std::string_view cause);

  /// Whether the token is one of the game's, as far as what is left of its seating tells.
  bool has_seat(const Tokens& tokens, std::string_view token) const;

 private:
  std::string seating_;
};

/// A game without its moves, which is quick to read.
struct Glimpse {
  Seating seating;
  Record record;
};

/// Every game: in the store, and in memory while it is in use. Nobody sees a change before it is
/// stored. Any thread may call it. A call may throw StorageError, DamagedGame or, for an unknown
/// id, a Refusal.
class Rooms {
 public:
  /// Told of each room that is made or changed, and with null of one that is deleted. No other
  /// change to that room begins meanwhile.
  using Observer = std::function<void(const std::string& id, const Room* room)>;

  Rooms(Host& host, Observer observer) : host_(host), observer_(std::move(observer)) {}

  void create(Room room);
  /// For an untimed game whose id is not a new one. False if a game has that id.
  bool create_if_free(const Room& room);
  /// It does not wait for a change that is under way.
  RoomPtr get(const std::string& id);
  std::optional<Glimpse> glimpse(const std::string& id);

  /// Lets `edit` change a copy of the room, and saves that. If `edit` throws, nothing has changed.
  /// An edit that leaves the seating and the record as they were is not saved. A room that
  /// everybody has left is deleted. A flag that has fallen ends the game first, whatever `edit`
  /// then does.
  RoomPtr change(const std::string& id, const std::function<void(Room&)>& edit);
  /// Calls `look` with the room, or null if there is none, while nothing can change it.
  void hold(const std::string& id, const std::function<void(const Room*)>& look);
  /// Deletes a game without reading it.
  void discard(const std::string& id);
  /// Reads again a game that somebody else has changed in the store, and tells the observer.
  void reload(const std::string& id);

  /// Lets go of the rooms unused since `cutoff`, and of the longest unused if memory is short.
  /// True if there were any.
  bool evict(Time cutoff);
  std::size_t in_memory();

 private:
  struct Slot {
    std::mutex changing;
    RoomPtr room;  ///< With `used`, under Rooms::mutex_. Null until it is read.
    Time used;
  };
  using SlotPtr = std::shared_ptr<Slot>;

  SlotPtr slot_of(const std::string& id);
  RoomPtr room_in(const Slot& slot);
  void put(Slot& slot, RoomPtr room);
  RoomPtr fill(Slot& slot, const std::string& id);
  RoomPtr catch_up(Slot& slot, RoomPtr room, Duration now);
  RoomPtr save(Slot& slot, Room room, const Room* before);
  void erase(Slot& slot, const std::string& id);
  Glimpse parse(const StoredGame& stored, Store::Parts parts);
  CardSetPtr card_set(const std::string& source);

  Host& host_;
  const Observer observer_;
  std::mutex mutex_;
  std::unordered_map<std::string, SlotPtr> slots_;
  /// By their source, so that the games of one set share it.
  std::map<std::string, std::weak_ptr<const CardSet>> card_sets_;
};

}  // namespace swdb::service
