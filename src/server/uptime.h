#pragma once

#include <functional>
#include <mutex>

#include "server/sqlite_store.h"

namespace swdb::server {

/// For how long games could be played on this database, over all the runs of a server. It stands
/// still while the machine sleeps and while the disk fails. Any thread may read it.
class Uptime {
 public:
  using Duration = service::Duration;
  using Source = std::function<std::chrono::steady_clock::time_point()>;

  /// It is read every second, so a longer silence than this was an outage.
  static constexpr std::chrono::seconds kLongestSilence{5};

  Uptime(SqliteStore& store, Source source);

  Duration read();

  /// To be called every second, by one thread. A crash gives back what was not saved: a second, or
  /// a minute while no flag is within an hour. With no clock running it writes nothing.
  void keep(std::optional<Duration> next_flag);
  void save();

 private:
  SqliteStore& store_;
  const Source source_;
  Duration saved_;

  std::mutex mutex_;
  std::chrono::steady_clock::time_point last_read_;
  std::chrono::steady_clock::duration total_;
};

}  // namespace swdb::server
