#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "base/descriptor.h"

namespace swdb::terminal {

/// A file that one process at a time may keep changing at its end. Each change is whole, even after
/// a kill or a power cut, and yet costs only what has changed: there are two copies, and the hidden
/// one is brought up to date and then trades names with the other.
class HeldFile {
 public:
  explicit HeldFile(const std::filesystem::path& path);
  ~HeldFile();
  HeldFile(const HeldFile&) = delete;
  HeldFile& operator=(const HeldFile&) = delete;

  /// Takes over the file that is there, unless another process holds it. Throws Error if there is
  /// none to read.
  bool take();

  /// Makes the content its first `kept` bytes and then `rest`. Returns false, and leaves the file
  /// alone, if someone else has written it. After an Error the file is as it was, and the next call
  /// catches up.
  bool replace_from(std::size_t kept, std::string_view rest);

 private:
  struct Copy {
    Descriptor file;       ///< Locked.
    std::size_t good = 0;  ///< How many of its first bytes are those of the content.
    bool writable = false;
  };
  using Stamp = std::pair<std::uintmax_t, std::filesystem::file_time_type>;

  Stamp stamp() const;
  bool is_someone_elses() const;
  bool open_spare();
  void update_spare();
  void show_spare();

  std::filesystem::path path_;
  std::filesystem::path spare_path_;
  std::string content_;
  Copy shown_;
  Copy spare_;
  Stamp shown_stamp_;
};

}  // namespace swdb::terminal
