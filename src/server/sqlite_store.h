#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "service/host.h"

namespace swdb::server {

using service::StorageError;
using service::StoredGame;

class FolderInUse : public Error {
 public:
  using Error::Error;
};

/// The games and the lockers, in one SQLite file. Any thread may call it.
class SqliteStore final : public service::Store, public service::Lockers {
 public:
  /// Makes the folder and the database if need be, and brings an older database up to date.
  /// Throws Error if it cannot, or if another server uses them.
  explicit SqliteStore(const std::filesystem::path& folder);
  ~SqliteStore() override;

  // These two return once the change is synced to the disk. Changes from many threads share a sync.
  void save(const StoredGame& game) override;
  void erase(const std::string& id) override;

  std::optional<StoredGame> load(const std::string& id, Parts parts) override;
  std::vector<std::string> games_awaiting_bots();
  /// Only the id and the seating of each.
  std::vector<StoredGame> games_on_the_clock();

  std::optional<service::Locker> open_locker(std::string_view key) override;
  bool fill_locker(std::string_view key, const service::Locker& locker) override;
  void erase_locker(std::string_view key) override;

  service::Duration load_uptime();
  void save_uptime(service::Duration uptime);
  /// Whether the last write failed.
  bool is_failing() const;

  /// Looks at a few more of the games that are not packed, and packs those that have been
  /// `unchanged` since that time. For one thread at a time.
  void pack_some(service::Time unchanged);

 private:
  class Writer;
  struct Reader;
  struct FolderLock;

  std::unique_ptr<FolderLock> lock_;
  std::unique_ptr<Writer> writer_;
  std::unique_ptr<Reader> reader_;
  std::int64_t last_swept_ = 0;
};

std::filesystem::path database_path(const std::filesystem::path& folder);

/// Copies the database as it is at one instant, while a server may be running, to a new file.
/// Throws Error.
void back_up(const std::filesystem::path& folder, const std::filesystem::path& copy);

}  // namespace swdb::server
