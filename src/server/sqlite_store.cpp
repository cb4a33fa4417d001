#include "server/sqlite_store.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <sqlite3.h>
#include <sys/file.h>
#include <unistd.h>

#include <condition_variable>
#include <functional>
#include <future>
#include <span>
#include <thread>

#include "server/database.h"
#include "server/tokens.h"

namespace swdb::server {
namespace {

namespace fs = std::filesystem;

StorageError storage_error(const SQLite::Exception& error) {
  return {error.what(), error.getErrorCode() == SQLITE_FULL};
}

/// Makes a file that only its owner can read, as seeds are secret, and returns its descriptor.
int open_private(const fs::path& path, int flags) {
  const int file = open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC | flags, S_IRUSR | S_IWUSR);
  if (file < 0) {
    throw Error(tr("cannot write {}: {}", path.string(), system_cause(errno)));
  }
  return file;
}

void write_game(Database& database, const StoredGame& game) {
  const std::string card_set = game.cards.empty() ? "" : SecretTokens().hash(game.cards);
  if (!card_set.empty()) {
    database.run("INSERT OR IGNORE INTO card_sets VALUES (?, ?)", card_set, game.cards);
  }
  std::int64_t number = 0;
  database.query(
      "INSERT INTO games VALUES (NULL, ?1, nullif(?2, ''), ?3, ?4, ?5) ON CONFLICT (id) "
      "DO UPDATE SET awaits_bot = ?3, seating = ?4, head = ?5 RETURNING number",
      [&](SQLite::Statement& row) { number = row.getColumn(0).getInt64(); }, game.id, card_set,
      int{game.awaits_bot}, game.seating, game.head);
  auto place = static_cast<std::int64_t>(game.first_move);
  database.run("DELETE FROM moves WHERE game = ? AND number >= ?", number, place);
  for (const std::string& move : game.moves) {
    database.run("INSERT INTO moves VALUES (?, ?, ?)", number, place++, move);
  }
}

void erase_game(Database& database, const std::string& id) {
  database.run("DELETE FROM moves WHERE game = (SELECT number FROM games WHERE id = ?)", id);
  database.run(
      "DELETE FROM card_sets WHERE hash = (SELECT card_set FROM games WHERE id = ?1) "
      "AND NOT EXISTS (SELECT 1 FROM games WHERE card_set = hash AND id != ?1)",
      id);
  database.run("DELETE FROM games WHERE id = ?", id);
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
    if (const Outcome failure = outcome.get()) throw StorageError(failure->cause, failure->full);
  }

 private:
  struct Failure {
    std::string cause;
    bool full;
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
      const bool singly = failure && batch.size() > 1 && !busy_;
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
      return std::nullopt;
    } catch (const SQLite::Exception& error) {
      // Closing rolls back, and a new connection will find the disk as it is once mended.
      database_.reset();
      busy_ = error.getErrorCode() == SQLITE_BUSY;
      return Failure{error.what(), storage_error(error).disk_full};
    }
  }

  const fs::path path_;
  std::optional<Database> database_;
  bool busy_ = false;  ///< The last failure was another program's lock.
  std::mutex mutex_;
  std::condition_variable wanted_;
  std::vector<Waiting> waiting_;
  bool stopping_ = false;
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
  writer_->write([&](Database& database) { write_game(database, game); });
}

void SqliteStore::erase(const std::string& id) {
  writer_->write([&](Database& database) { erase_game(database, id); });
}

std::optional<StoredGame> SqliteStore::load(const std::string& id, Parts parts) {
  std::optional<StoredGame> game;
  reader_->read([&](Database& database) {
    std::int64_t number = 0;
    database.query(
        "SELECT number, source, seating, head, awaits_bot "
        "FROM games LEFT JOIN card_sets ON hash = card_set WHERE id = ?",
        [&](SQLite::Statement& row) {
          number = row.getColumn(0).getInt64();
          game = {.id = id,
                  .cards = row.getColumn(1).getString(),
                  .seating = row.getColumn(2).getString(),
                  .head = row.getColumn(3).getString(),
                  .awaits_bot = row.getColumn(4).getInt() != 0};
        },
        id);
    if (!game || parts == Parts::without_moves) return;
    database.query(
        "SELECT move FROM moves WHERE game = ? ORDER BY number",
        [&](SQLite::Statement& row) { game->moves.push_back(row.getColumn(0).getString()); },
        number);
  });
  return game;
}

std::vector<std::string> SqliteStore::games_awaiting_bots() {
  std::vector<std::string> ids;
  reader_->read([&](Database& database) {
    database.query("SELECT id FROM games WHERE awaits_bot",
                   [&](SQLite::Statement& row) { ids.push_back(row.getColumn(0).getString()); });
  });
  return ids;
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
