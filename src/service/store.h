#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/error.h"

namespace swdb::service {

/// The store cannot be read or written.
class StorageError : public Error {
 public:
  enum class Kind : std::uint8_t { failed, disk_full, locked };

  StorageError(const std::string& cause, Kind its_kind) : Error(cause), kind(its_kind) {}

  Kind kind;
};

/// A game in the texts that are stored of it.
struct StoredGame {
  std::string id{};
  std::string cards{};  ///< The card file; empty for the core set. Only the first save needs it.
  std::string seating{};
  std::string head{};
  bool awaits_bot = false;
  bool clock_runs = false;
  /// It is whole and will hardly change again, so it is worth keeping in less room.
  bool at_rest = false;
  /// `moves` stand in for all that were stored from this one on.
  std::size_t first_move = 0;
  std::vector<std::string> moves{};  ///< A store gives an empty text for one that it has lost.
};

/// Where a host keeps the games. Each call may throw StorageError.
class Store {
 public:
  virtual ~Store() = default;

  // The host lets nobody hear of a change before it is safe.
  virtual void save(const StoredGame& game) = 0;
  virtual void erase(const std::string& id) = 0;

  enum class Parts : std::uint8_t { all, without_moves };
  virtual std::optional<StoredGame> load(const std::string& id, Parts parts) = 0;
};

}  // namespace swdb::service
