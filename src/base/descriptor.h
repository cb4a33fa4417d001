#pragma once

#include <fcntl.h>
#include <unistd.h>

#include <filesystem>
#include <string_view>
#include <utility>

namespace swdb {

/// An open file, closed on leaving the scope. Where something fails, errno has the cause.
class Descriptor {
 public:
  Descriptor() = default;
  explicit Descriptor(int number) : number_(number) {}
  Descriptor(const std::filesystem::path& path, int flags)
      : number_(::open(path.c_str(), flags | O_CLOEXEC, 0666)) {}
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor() {
    if (is_open()) ::close(number_);
  }

  bool is_open() const { return number_ >= 0; }
  int number() const { return number_; }

  bool write(std::string_view content) const;
  /// Whether `path` leads to this very file.
  bool is_at(const std::filesystem::path& path) const;
  /// Takes the permissions of the file at `path`, if there is one, and its owner where allowed.
  void take_mode_of(const std::filesystem::path& path) const;

 private:
  int number_ = -1;
};

/// Makes the names in a folder safe from a power cut.
void sync_folder(const std::filesystem::path& folder);

[[noreturn]] void fail_to_read(const std::filesystem::path& path, int code);
[[noreturn]] void fail_to_write(const std::filesystem::path& path, int code);

}  // namespace swdb
