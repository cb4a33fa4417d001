#pragma once

#include <fmt/format.h>

#include <cstdint>
#include <string>
#include <string_view>

namespace swdb {

/// A count and a hash (FNV-1a) of a series of texts. A pinned signature changes only in a commit
/// that means to change that behaviour, and says so.
class Signature {
 public:
  void add(std::string_view text) {
    for (const char letter : text) mix(letter);
    mix('\n');
    ++count_;
  }

  std::int64_t count() const { return count_; }
  std::string text() const { return fmt::format("{} {:016x}", count_, hash_); }

 private:
  void mix(char letter) { hash_ = (hash_ ^ static_cast<unsigned char>(letter)) * 0x100000001b3; }

  std::uint64_t hash_ = 0xcbf29ce484222325;
  std::int64_t count_ = 0;
};

}  // namespace swdb
