#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/error.h"

namespace swdb::server {

/// The database cannot be read or written.
class StorageError : public Error {
 public:
  StorageError(const std::string& cause, bool full) : Error(cause), disk_full(full) {}

  bool disk_full;
};

class FolderInUse : public Error {
 public:
  using Error::Error;
};

/// A game in the texts that are stored of it.
struct StoredGame {
  std::string id{};
  std::string cards{};  ///< The card file; empty for the core set. Only the first save needs it.
  std::string seating{};
  std::string head{};
  bool awaits_bot = false;
  /// `moves` stand in for all that were stored from this one on.
  std::size_t first_move = 0;
  std::vector<std::string> moves{};
};

/// The games, in one SQLite file. Any thread may call it, and each call may throw StorageError.
class Store {
 public:
  /// Makes the folder and the database if need be, and brings an older database up to date.
  /// Throws Error if it cannot, or if another server uses them.
  explicit Store(const std::filesystem::path& folder);
  ~Store();

  // These two return once the change is synced to the disk. Changes from many threads share a sync.
  void save(const StoredGame& game);
  void erase(const std::string& id);

  enum class Parts : std::uint8_t { all, without_moves };
  std::optional<StoredGame> load(const std::string& id, Parts parts = Parts::all);
  std::vector<std::string> games_awaiting_bots();

 private:
  class Writer;
  struct Reader;
  struct FolderLock;

  std::unique_ptr<FolderLock> lock_;
  std::unique_ptr<Writer> writer_;
  std::unique_ptr<Reader> reader_;
};

std::filesystem::path database_path(const std::filesystem::path& folder);

/// Copies the database as it is at one instant, while a server may be running, to a new file.
/// Throws Error.
void back_up(const std::filesystem::path& folder, const std::filesystem::path& copy);

}  // namespace swdb::server
