#include "server/sqlite_store.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <sqlite3.h>
#include <sys/file.h>
#include <unistd.h>

#include <atomic>
#include <condition_variable>
#include <functional>
#include <future>
#include <span>
#include <thread>

#include "server/game_rows.h"
#include "server/locker_rows.h"
#include "service/seating.h"

namespace swdb::server {
namespace {

namespace fs = std::filesystem;

StorageError storage_error(const SQLite::Exception& error) {
  using Kind = StorageError::Kind;
  switch (error.getErrorCode()) {
    case SQLITE_FULL: return {error.what(), Kind::disk_full};
    case SQLITE_BUSY: return {error.what(), Kind::locked};
    default: return {error.what(), Kind::failed};
  }
}

/// Makes a file that only its owner can read, as seeds are secret, and returns its descriptor.
int open_private(const fs::path& path, int flags) {
  const int file = open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC | flags, S_IRUSR | S_IWUSR);
  if (file < 0) {
    throw Error(tr("cannot write {}: {}", path.string(), system_cause(errno)));
  }
  return file;
}

bool unchanged_since(const std::string& seating, std::int64_t time) {
  try {
    return service::parse_seating(seating).updated < time;
  } catch (const Error&) {
    return false;  // What is damaged is left as it is.
  }
}

}  // namespace

/// Two servers on one database would each overwrite the other's moves.
struct SqliteStore::FolderLock {
  explicit FolderLock(const fs::path& folder) : file(open_private(folder / "server.lock", 0)) {
    if (flock(file, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK) return;
    close(file);
    throw FolderInUse(tr("another swdb server is using {}", folder.string()));
  }
  ~FolderLock() { close(file); }

  int file;
};

/// Writes all the changes that came in during one sync as the next transaction.
class SqliteStore::Writer {
 public:
  using Change = std::function<void(Database&)>;

  explicit Writer(fs::path path) : path_(std::move(path)), database_(path_) {
    database_->migrate();
    thread_ = std::thread([this] { work(); });
  }

  ~Writer() {
    {
      const std::lock_guard lock(mutex_);
      stopping_ = true;
    }
    wanted_.notify_one();
    thread_.join();
  }

  void write(Change change) {
    std::future<Outcome> outcome;
    {
      const std::lock_guard lock(mutex_);
      waiting_.push_back({std::move(change), {}});
      outcome = waiting_.back().outcome.get_future();
    }
    wanted_.notify_one();
    if (const Outcome failure = outcome.get()) throw StorageError(failure->cause, failure->kind);
  }

  bool is_failing() const { return failing_; }

 private:
  struct Failure {
    std::string cause;
    StorageError::Kind kind;
  };
  using Outcome = std::optional<Failure>;
  struct Waiting {
    Change change;
    std::promise<Outcome> outcome;
  };

  void work() {
    while (true) {
      std::vector<Waiting> batch;
      {
        std::unique_lock lock(mutex_);
        wanted_.wait(lock, [&] { return stopping_ || !waiting_.empty(); });
        if (waiting_.empty()) return;
        batch.swap(waiting_);
      }
      const Outcome failure = commit(batch);
      // One damaged game must not fail the others that happened to share its transaction.
      const bool singly =
          failure && batch.size() > 1 && failure->kind != StorageError::Kind::locked;
      for (Waiting& one : batch) one.outcome.set_value(singly ? commit({&one, 1}) : failure);
    }
  }

  Outcome commit(std::span<Waiting> batch) {
    try {
      if (!database_) database_.emplace(path_);
      database_->require_in_place();
      database_->run("BEGIN IMMEDIATE");
      for (const Waiting& one : batch) one.change(*database_);
      database_->run("COMMIT");
      failing_ = false;
      return std::nullopt;
    } catch (const SQLite::Exception& error) {
      // Closing rolls back, and a new connection will find the disk as it is once mended.
      database_.reset();
      failing_ = true;
      return Failure{error.what(), storage_error(error).kind};
    }
  }

  const fs::path path_;
  std::optional<Database> database_;
  std::mutex mutex_;
  std::condition_variable wanted_;
  std::vector<Waiting> waiting_;
  bool stopping_ = false;
  std::atomic<bool> failing_ = false;
  std::thread thread_;
};

struct SqliteStore::Reader {
  explicit Reader(const fs::path& path) : database(path) {}

  template <class Read>
  void read(Read read) {
    const std::lock_guard lock(mutex);
    try {
      const SQLite::Transaction snapshot(database.connection());
      read(database);
    } catch (const SQLite::Exception& error) {
      throw storage_error(error);
    }
  }

  std::mutex mutex;
  Database database;
};

SqliteStore::SqliteStore(const fs::path& folder) {
  std::error_code failure;
  fs::create_directories(folder, failure);
  if (failure)
    throw Error(tr("cannot make {}: {}", folder.string(), system_cause(failure.value())));
  lock_ = std::make_unique<FolderLock>(folder);
  const fs::path path = database_path(folder);
  close(open_private(path, 0));
  try {
    writer_ = std::make_unique<Writer>(path);
    reader_ = std::make_unique<Reader>(path);
  } catch (const std::runtime_error& error) {
    throw Error(tr("cannot use {}: {}", path.string(), error.what()));
  }
}

SqliteStore::~SqliteStore() = default;

void SqliteStore::save(const StoredGame& game) {
  // It is packed on this thread, so that the one that writes keeps nobody waiting for that.
  const std::optional<Blob> packed = game.at_rest ? pack(game) : std::nullopt;
  writer_->write([&](Database& database) {
    packed ? write_packed_game(database, game, *packed) : write_game(database, game);
  });
}

void SqliteStore::erase(const std::string& id) {
  writer_->write([&](Database& database) { erase_game(database, id); });
}

std::optional<StoredGame> SqliteStore::load(const std::string& id, Parts parts) {
  std::optional<StoredGame> game;
  reader_->read([&](Database& database) { game = read_game(database, id, parts); });
  return game;
}

void SqliteStore::pack_some(service::Time unchanged) {
  constexpr int kLookedAt = 32;
  std::vector<std::string> ids;
  const std::int64_t first = std::exchange(last_swept_, 0);
  reader_->read([&](Database& database) {
    database.query(
        "SELECT number, id, seating FROM games WHERE packed IS NULL AND number > ? "
        "ORDER BY number LIMIT ?",
        [&](SQLite::Statement& row) {
          last_swept_ = row.getColumn(0).getInt64();
          if (unchanged_since(row.getColumn(2).getString(),
                              std::chrono::system_clock::to_time_t(unchanged))) {
            ids.push_back(row.getColumn(1).getString());
          }
        },
        first, kLookedAt);
  });
  for (const std::string& id : ids) {
    const std::optional<StoredGame> game = load(id, Parts::all);
    const std::optional<Blob> packed = game ? pack(*game) : std::nullopt;
    if (!packed) continue;
    writer_->write([&](Database& database) {
      const auto now = read_game(database, id, Parts::without_moves);
      if (now && now->seating == game->seating) write_packed_game(database, *game, *packed);
    });
  }
}

std::vector<std::string> SqliteStore::games_awaiting_bots() {
  std::vector<std::string> ids;
  reader_->read([&](Database& database) {
    database.query("SELECT id FROM games WHERE awaits_bot",
                   [&](SQLite::Statement& row) { ids.push_back(row.getColumn(0).getString()); });
  });
  return ids;
}

std::vector<StoredGame> SqliteStore::games_on_the_clock() {
  std::vector<StoredGame> games;
  reader_->read([&](Database& database) {
    database.query("SELECT id, seating FROM games WHERE clock_runs", [&](SQLite::Statement& row) {
      games.push_back(
          {.id = row.getColumn(0).getString(), .seating = row.getColumn(1).getString()});
    });
  });
  return games;
}

service::Duration SqliteStore::load_uptime() {
  std::int64_t count = 0;
  reader_->read([&](Database& database) {
    database.query("SELECT milliseconds FROM uptime",
                   [&](SQLite::Statement& row) { count = row.getColumn(0).getInt64(); });
  });
  return service::Duration(count);
}

void SqliteStore::save_uptime(service::Duration uptime) {
  writer_->write([&](Database& database) {
    database.run("UPDATE uptime SET milliseconds = ?", std::int64_t{uptime.count()});
  });
}

bool SqliteStore::is_failing() const { return writer_->is_failing(); }

std::optional<service::Locker> SqliteStore::open_locker(std::string_view key) {
  std::optional<SealedLocker> sealed;
  reader_->read([&](Database& database) { sealed = read_locker(database, key); });
  return sealed ? std::optional(unseal_locker(key, *sealed)) : std::nullopt;
}

bool SqliteStore::fill_locker(std::string_view key, const service::Locker& locker) {
  const SealedLocker sealed = seal_locker(key, locker);
  bool written = false;
  writer_->write([&](Database& database) { written = write_locker(database, sealed); });
  return written;
}

void SqliteStore::erase_locker(std::string_view key) {
  writer_->write([&](Database& database) { delete_locker(database, key); });
}

fs::path database_path(const fs::path& folder) { return folder / "server.db"; }

void back_up(const fs::path& folder, const fs::path& copy) {
  const fs::path path = database_path(folder);
  close(open_private(copy, O_EXCL));
  try {
    // An absolute path cannot be mistaken for a URI.
    Database(path).run("VACUUM INTO ?", fs::absolute(copy).string());
  } catch (const SQLite::Exception& error) {
    fs::remove(copy);
    throw Error(tr("cannot copy {} to {}: {}", path.string(), copy.string(), error.what()));
  }
}

}  // namespace swdb::server
