#pragma once

#include <bit>
#include <cstdint>
#include <string>
#include <string_view>
#include <type_traits>

#include "base/error.h"

// Binary files, little-endian on every platform.

namespace swdb {

class ByteWriter {
 public:
  template <class Integer>
  void put(Integer value) {
    for (std::size_t byte = 0; byte < sizeof value; ++byte) {
      bytes_.push_back(static_cast<char>(static_cast<std::uint64_t>(value) >> (8 * byte)));
    }
  }
  void put(float value) { put(std::bit_cast<std::uint32_t>(value)); }
  void put_raw(std::string_view bytes) { bytes_ += bytes; }
  void put_text(std::string_view text) {
    put(static_cast<std::uint32_t>(text.size()));
    put_raw(text);
  }
  template <class Range>
  void put_all(const Range& values) {
    for (const auto value : values) put(value);
  }

  const std::string& bytes() const { return bytes_; }

 private:
  std::string bytes_;
};

/// Throws Error at the end of the bytes.
class ByteReader {
 public:
  explicit ByteReader(std::string_view bytes) : rest_(bytes) {}

  template <class Number>
  Number get() {
    if constexpr (std::is_same_v<Number, float>) {
      return std::bit_cast<float>(get<std::uint32_t>());
    } else {
      std::uint64_t value = 0;
      int shift = 0;
      for (const char byte : get_raw(sizeof(Number))) {
        value |= std::uint64_t{static_cast<unsigned char>(byte)} << shift;
        shift += 8;
      }
      return static_cast<Number>(value);
    }
  }
  std::string_view get_raw(std::size_t count) {
    if (count > rest_.size()) throw Error(tr("the file ends too soon"));
    const std::string_view bytes = rest_.substr(0, count);
    rest_.remove_prefix(count);
    return bytes;
  }
  std::string get_text() { return std::string(get_raw(get<std::uint32_t>())); }
  template <class Range>
  void get_all(Range& values) {
    for (auto& value : values) value = get<typename Range::value_type>();
  }

  bool done() const { return rest_.empty(); }

 private:
  std::string_view rest_;
};

/// FNV-1a, to notice damage.
constexpr std::uint64_t checksum(std::string_view bytes) {
  std::uint64_t hash = 0xcbf29ce484222325;
  for (const char byte : bytes) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
  return hash;
}

/// `content` in an envelope that says what kind of file it is and shows damage.
inline std::string sealed(std::string_view kind, std::uint32_t version, std::string_view content) {
  ByteWriter writer;
  writer.put_raw(kind);
  writer.put(version);
  writer.put(checksum(content));
  writer.put_raw(content);
  return writer.bytes();
}

/// The content of such a file. Throws Error if it is of another kind, newer or damaged.
inline std::string_view unsealed(std::string_view kind, std::uint32_t newest,
                                 std::string_view bytes) {
  if (!bytes.starts_with(kind)) throw Error(tr(R"(it is not a file of the kind "{}")", kind));
  ByteReader reader(bytes.substr(kind.size()));
  const auto version = reader.get<std::uint32_t>();
  if (version > newest) {
    throw Error(tr("it is of version {} and needs a newer swdb", version));
  }
  const auto expected = reader.get<std::uint64_t>();
  const std::string_view content = bytes.substr(kind.size() + sizeof version + sizeof expected);
  if (checksum(content) != expected) throw Error(tr("it is damaged or cut short"));
  return content;
}

}  // namespace swdb
