#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace swdb::server {

/// Compresses one stream, in as many parts as suits.
class Gzip {
 public:
  /// From 1, the quickest, to 9. Gzip's format has no place for a `dictionary`, so with one the
  /// stream is in zlib's.
  explicit Gzip(int level, std::string_view dictionary = {});
  ~Gzip();
  Gzip(const Gzip&) = delete;
  Gzip& operator=(const Gzip&) = delete;

  /// The stream's next bytes, which may be none unless `text` is the `last`.
  std::string add(std::string_view text, bool last);

 private:
  struct Stream;
  std::unique_ptr<Stream> stream_;
};

/// The text in `packed`, or at least its first line if that is all that is wanted. None if it is
/// damaged, or was made with another dictionary.
std::optional<std::string> gunzip(std::string_view packed, std::string_view dictionary = {},
                                  bool first_line_only = false);

}  // namespace swdb::server
