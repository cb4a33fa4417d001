#include "server/tokens.h"

#include <sodium.h>

#include <array>
#include <span>
#include <stdexcept>

namespace swdb::server {
namespace {

constexpr std::size_t kIdBytes = 9;
constexpr std::size_t kTokenBytes = 24;

void prepare_sodium() {
  static const bool ready = sodium_init() >= 0;
  if (!ready) throw std::runtime_error("libsodium cannot start");
}

std::string url_safe_text(std::span<const unsigned char> bytes) {
  constexpr int kVariant = sodium_base64_VARIANT_URLSAFE_NO_PADDING;
  std::string text(sodium_base64_encoded_len(bytes.size(), kVariant), '\0');
  sodium_bin2base64(text.data(), text.size(), bytes.data(), bytes.size(), kVariant);
  text.pop_back();
  return text;
}

template <std::size_t Bytes>
std::string random_text() {
  prepare_sodium();
  std::array<unsigned char, Bytes> bytes{};
  randombytes_buf(bytes.data(), bytes.size());
  return url_safe_text(bytes);
}

/// Tokens are too long to guess, so a quick hash with no salt is enough.
std::string digest(const std::string& text) {
  prepare_sodium();
  std::array<unsigned char, kTokenBytes> bytes{};
  crypto_generichash(bytes.data(), bytes.size(),
                     reinterpret_cast<const unsigned char*>(text.data()), text.size(), nullptr, 0);
  return url_safe_text(bytes);
}

}  // namespace

std::string SecretTokens::new_game_id() const { return random_text<kIdBytes>(); }

std::string SecretTokens::new_token() const { return random_text<kTokenBytes>(); }

std::string SecretTokens::derive(std::string_view token, std::string_view game_id) const {
  return digest(std::string("derive ").append(game_id).append(" ").append(token));
}

std::string SecretTokens::hash(std::string_view token) const {
  return digest(std::string("hash ").append(token));
}

bool SecretTokens::matches(std::string_view hash, std::string_view token) const {
  const std::string given = this->hash(token);
  return hash.size() == given.size() && sodium_memcmp(hash.data(), given.data(), hash.size()) == 0;
}

}  // namespace swdb::server
