#pragma once

#include <SQLiteCpp/SQLiteCpp.h>

#include <filesystem>
#include <map>

namespace swdb::server {

/// Bytes that are not text.
struct Blob {
  std::string bytes;
};

/// One connection to the server's database, for one thread at a time.
class Database {
 public:
  /// The file must exist. Throws SQLite::Exception.
  explicit Database(const std::filesystem::path& path);

  /// Applies the migrations that the file lacks. Throws Error for a newer or a foreign file.
  void migrate();

  /// Throws SQLite::Exception if the file has been moved or deleted, since SQLite would go on
  /// writing to it, and the next server would not find what it wrote.
  void require_in_place();

  SQLite::Database& connection() { return connection_; }

  /// Runs `sql`, a literal, with `values` for its parameters, and calls `take` with each row.
  template <class Take, class... Values>
  void query(const char* sql, Take take, const Values&... values) {
    SQLite::Statement& statement = prepared_.try_emplace(sql, connection_, sql).first->second;
    const Reset reset{statement};
    [[maybe_unused]] int index = 0;
    (bind(statement, ++index, values), ...);
    while (statement.executeStep()) take(statement);
  }

  template <class... Values>
  void run(const char* sql, const Values&... values) {
    query(sql, [](SQLite::Statement&) {}, values...);
  }

 private:
  template <class Value>
  static void bind(SQLite::Statement& statement, int index, const Value& value) {
    statement.bind(index, value);
  }
  static void bind(SQLite::Statement& statement, int index, const Blob& blob) {
    statement.bind(index, blob.bytes.data(), static_cast<int>(blob.bytes.size()));
  }

  /// A statement left half done would hold its lock.
  struct Reset {
    SQLite::Statement& statement;
    ~Reset() { statement.tryReset(); }
  };

  SQLite::Database connection_;
  std::map<const char*, SQLite::Statement> prepared_;
};

}  // namespace swdb::server
