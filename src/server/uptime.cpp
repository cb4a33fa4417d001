#include "server/uptime.h"

#include <utility>

namespace swdb::server {

Uptime::Uptime(SqliteStore& store, Source source)
    : store_(store),
      source_(std::move(source)),
      saved_(store.load_uptime()),
      last_read_(source_()),
      total_(saved_) {}

Uptime::Duration Uptime::read() {
  const std::lock_guard lock(mutex_);
  const auto now = source_();
  const auto silence = now - std::exchange(last_read_, now);
  if (silence <= kLongestSilence && !store_.is_failing()) total_ += silence;
  return std::chrono::duration_cast<Duration>(total_);
}

void Uptime::keep(std::optional<Duration> next_flag) {
  using namespace std::chrono_literals;
  const Duration unsaved = read() - saved_;
  if (!next_flag) return;
  // Only a write can show that a failing disk has been mended.
  if (store_.is_failing() || *next_flag <= 1h || unsaved >= 1min) save();
}

void Uptime::save() {
  const Duration now = read();
  try {
    store_.save_uptime(now);
    saved_ = now;
  } catch (const StorageError&) {
    return;  // The next move that fails reports the cause.
  }
}

}  // namespace swdb::server
