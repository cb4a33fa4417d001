#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace swdb::service {

/// What a player's browsers keep behind a recovery link. The service does not read it.
struct Locker {
  std::int64_t revision = 1;  ///< It counts the writes, so that no device overwrites another's.
  std::string content{};
};

/// Each locker opens to a secret key. Each call may throw StorageError.
class Lockers {
 public:
  virtual ~Lockers() = default;

  virtual std::optional<Locker> open_locker(std::string_view key) = 0;
  /// False, with nothing changed, unless it follows the stored revision or is a new one's first.
  virtual bool fill_locker(std::string_view key, const Locker& locker) = 0;
  virtual void erase_locker(std::string_view key) = 0;
};

}  // namespace swdb::service
