#pragma once

#include "server/database.h"
#include "service/lockers.h"

// A locker holds seats' tokens, which the database must not give away. So it is found by its key's
// hash, and sealed with the key itself. Each call may throw SQLite::Exception.

namespace swdb::server {

struct SealedLocker {
  std::string hash;
  std::int64_t revision = 0;
  Blob content;
};

SealedLocker seal_locker(std::string_view key, const service::Locker& locker);
service::Locker unseal_locker(std::string_view key, const SealedLocker& sealed);

std::optional<SealedLocker> read_locker(Database& database, std::string_view key);
/// False unless it follows the stored revision, or is a new locker's first.
bool write_locker(Database& database, const SealedLocker& sealed);
void delete_locker(Database& database, std::string_view key);

}  // namespace swdb::server
