#include "server/locker_rows.h"

#include <sodium.h>

#include "server/tokens.h"
#include "service/store.h"

namespace swdb::server {
namespace {

constexpr std::size_t kSealBytes = crypto_secretbox_NONCEBYTES + crypto_secretbox_MACBYTES;

unsigned char* bytes_of(std::string& text) { return reinterpret_cast<unsigned char*>(text.data()); }
const unsigned char* bytes_of(const std::string& text) {
  return reinterpret_cast<const unsigned char*>(text.data());
}

/// Its 32 characters hold the key's 192 bits, and cannot be worked out from the stored hash.
std::string cipher_key(std::string_view key) { return SecretTokens().derive(key, "locker"); }
static_assert(crypto_secretbox_KEYBYTES == 32);

}  // namespace

SealedLocker seal_locker(std::string_view key, const service::Locker& locker) {
  const std::string secret = cipher_key(key);
  std::string box(kSealBytes + locker.content.size(), '\0');
  unsigned char* nonce = bytes_of(box);
  randombytes_buf(nonce, crypto_secretbox_NONCEBYTES);
  crypto_secretbox_easy(nonce + crypto_secretbox_NONCEBYTES, bytes_of(locker.content),
                        locker.content.size(), nonce, bytes_of(secret));
  return {SecretTokens().hash(key), locker.revision, {std::move(box)}};
}

service::Locker unseal_locker(std::string_view key, const SealedLocker& sealed) {
  const std::string& box = sealed.content.bytes;
  const unsigned char* nonce = bytes_of(box);
  std::string content(box.size() - std::min(box.size(), kSealBytes), '\0');
  if (box.size() < kSealBytes ||
      crypto_secretbox_open_easy(bytes_of(content), nonce + crypto_secretbox_NONCEBYTES,
                                 box.size() - crypto_secretbox_NONCEBYTES, nonce,
                                 bytes_of(cipher_key(key))) != 0) {
    throw service::StorageError("a locker is damaged", service::StorageError::Kind::failed);
  }
  return {sealed.revision, std::move(content)};
}

std::optional<SealedLocker> read_locker(Database& database, std::string_view key) {
  const std::string hash = SecretTokens().hash(key);
  std::optional<SealedLocker> sealed;
  database.query(
      "SELECT revision, content FROM lockers WHERE hash = ?",
      [&](SQLite::Statement& row) {
        sealed = {hash, row.getColumn(0).getInt64(), {row.getColumn(1).getString()}};
      },
      hash);
  return sealed;
}

bool write_locker(Database& database, const SealedLocker& sealed) {
  database.run(sealed.revision == 1 ? "INSERT OR IGNORE INTO lockers VALUES (?1, ?2, ?3)"
                                    : "UPDATE lockers SET revision = ?2, content = ?3 "
                                      "WHERE hash = ?1 AND revision = ?2 - 1",
               sealed.hash, sealed.revision, sealed.content);
  return database.connection().getChanges() == 1;
}

void delete_locker(Database& database, std::string_view key) {
  database.run("DELETE FROM lockers WHERE hash = ?", SecretTokens().hash(key));
}

}  // namespace swdb::server
