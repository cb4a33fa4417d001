#include "server/database.h"

#include <fmt/format.h>
#include <sqlite3.h>

#include <array>

#include "base/error.h"

namespace swdb::server {
namespace {

constexpr int kApplicationId = 0x73776462;  // "swdb"
constexpr int kBusyMilliseconds = 2000;

/// Entry N takes the schema from version N to N + 1. Add entries; never change one.
constexpr std::array kMigrations{R"(
  CREATE TABLE card_sets (
    hash TEXT PRIMARY KEY,
    source TEXT NOT NULL
  );
  CREATE TABLE games (
    number INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    card_set TEXT,
    awaits_bot INTEGER NOT NULL,
    seating TEXT NOT NULL,
    head TEXT NOT NULL
  );
  CREATE INDEX games_awaiting_bots ON games (id) WHERE awaits_bot;
  CREATE INDEX games_by_card_set ON games (card_set) WHERE card_set IS NOT NULL;
  CREATE TABLE moves (
    game INTEGER NOT NULL,
    number INTEGER NOT NULL,
    move TEXT NOT NULL,
    PRIMARY KEY (game, number)
  ) WITHOUT ROWID;
)",
                                 R"(
  ALTER TABLE games ADD COLUMN packed BLOB;
  CREATE INDEX loose_games ON games (number) WHERE packed IS NULL;
  ALTER TABLE games ADD COLUMN clock_runs INTEGER NOT NULL DEFAULT 0;
  CREATE INDEX games_on_the_clock ON games (id) WHERE clock_runs;
  CREATE TABLE uptime (milliseconds INTEGER NOT NULL);
  INSERT INTO uptime VALUES (0);
  CREATE TABLE lockers (
    hash TEXT PRIMARY KEY,
    revision INTEGER NOT NULL,
    content BLOB NOT NULL
  );
)"};

}  // namespace

Database::Database(const std::filesystem::path& path)
    : connection_(path.string(), SQLite::OPEN_READWRITE, kBusyMilliseconds) {
  // On macOS only fullfsync reaches the disk.
  connection_.exec("PRAGMA synchronous = FULL; PRAGMA fullfsync = ON");
}

void Database::require_in_place() {
  int moved = 0;
  sqlite3_file_control(connection_.getHandle(), "main", SQLITE_FCNTL_HAS_MOVED, &moved);
  if (moved != 0) throw SQLite::Exception("its file has been moved or deleted", SQLITE_READONLY);
}

void Database::migrate() {
  const int version = connection_.execAndGet("PRAGMA user_version").getInt();
  const bool empty = connection_.execAndGet("SELECT count(*) FROM sqlite_master").getInt() == 0;
  if (version < 0 ||
      (!empty && connection_.execAndGet("PRAGMA application_id").getInt() != kApplicationId)) {
    throw Error(tr("it is the database of another program"));
  }
  if (version > std::ssize(kMigrations)) {
    throw Error(tr("a newer swdb wrote it (its version is {}, and this one reads up to {})",
                   version, kMigrations.size()));
  }
  // A packed game is a little over 3 KB, and would take a whole page of the usual size.
  if (empty) connection_.exec("PRAGMA page_size = 1024");
  connection_.exec("PRAGMA journal_mode = WAL");
  if (version == std::ssize(kMigrations)) return;

  SQLite::Transaction transaction(connection_);
  for (std::size_t step = version; step < kMigrations.size(); ++step) {
    connection_.exec(kMigrations[step]);
  }
  connection_.exec(fmt::format("PRAGMA user_version = {}; PRAGMA application_id = {}",
                               kMigrations.size(), kApplicationId));
  transaction.commit();
}

}  // namespace swdb::server
