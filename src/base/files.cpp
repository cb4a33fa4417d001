#include "base/files.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>
#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <cstdlib>
#include <system_error>

#include "base/error.h"

namespace swdb {
namespace {

namespace fs = std::filesystem;
using namespace std::string_view_literals;

/// An open file, closed on leaving the scope.
class Descriptor {
 public:
  Descriptor(const fs::path& path, int flags)
      : number_(::open(path.c_str(), flags | O_CLOEXEC, 0666)) {}
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;
  ~Descriptor() {
    if (is_open()) ::close(number_);
  }

  bool is_open() const { return number_ >= 0; }
  int number() const { return number_; }

 private:
  int number_;
};

[[noreturn]] void fail_to_read(const fs::path& path, int code) {
  throw Error(tr("cannot read {}: {}", path.string(), system_cause(code)));
}

[[noreturn]] void fail_to_write(const fs::path& path, int code) {
  throw Error(tr("cannot write {}: {}", path.string(), system_cause(code)));
}

bool write_all(const Descriptor& file, std::string_view content) {
  while (!content.empty()) {
    const ssize_t written = ::write(file.number(), content.data(), content.size());
    if (written < 0 && errno != EINTR) return false;
    if (written > 0) content.remove_prefix(written);
  }
  return true;
}

[[noreturn]] void fail_to_decode(std::string_view text_so_far, std::string_view encoding) {
  throw Error(tr("line {} is not {} text: save the file as UTF-8",
                 std::count(text_so_far.begin(), text_so_far.end(), '\n') + 1, encoding));
}

std::string from_utf16(std::string_view bytes, bool big_endian) {
  std::string text;
  const auto next_unit = [&] {
    if (bytes.size() < 2) fail_to_decode(text, "UTF-16");
    const int first = static_cast<unsigned char>(bytes[0]);
    const int second = static_cast<unsigned char>(bytes[1]);
    bytes.remove_prefix(2);
    return big_endian ? first << 8 | second : second << 8 | first;
  };
  while (!bytes.empty()) {
    int code = next_unit();
    if ((code & 0xfc00) == 0xd800) {
      const int low = next_unit();
      if ((low & 0xfc00) != 0xdc00) fail_to_decode(text, "UTF-16");
      code = 0x10000 + ((code & 0x3ff) << 10) + (low & 0x3ff);
    }
    std::array<utf8proc_uint8_t, 4> encoded{};
    text.append(encoded.begin(), encoded.begin() + utf8proc_encode_char(code, encoded.data()));
  }
  return text;
}

/// Without a byte-order mark, UTF-16 shows by the zero half of an opening ASCII character.
std::string to_utf8(std::string_view bytes) {
  const bool two_bytes = bytes.size() >= 2;
  if (bytes.starts_with("\xfe\xff") || (two_bytes && bytes[0] == 0 && bytes[1] != 0)) {
    return from_utf16(bytes, true);
  }
  if (bytes.starts_with("\xff\xfe") || (two_bytes && bytes[0] != 0 && bytes[1] == 0)) {
    return from_utf16(bytes, false);
  }
  return std::string(bytes);
}

}  // namespace

std::string read_file(const fs::path& path, std::size_t limit) {
  const Descriptor file(path, O_RDONLY);
  if (!file.is_open()) fail_to_read(path, errno);
  std::string content;
  std::array<char, 16384> block{};
  while (const ssize_t count = ::read(file.number(), block.data(), block.size())) {
    if (count < 0 && errno != EINTR) fail_to_read(path, errno);
    if (count > 0) content.append(block.data(), count);
    if (content.size() > limit) {
      throw Error(tr("{} is too large: the limit is {} bytes", path.string(), limit));
    }
  }
  return content;
}

void write_file(const fs::path& path, std::string_view content) {
  std::error_code error;
  // Renaming would put a plain file in the place of a device or a pipe, such as /dev/stdout.
  if (fs::is_other(path, error)) {
    const Descriptor device(path, O_WRONLY);
    if (!device.is_open() || !write_all(device, content)) fail_to_write(path, errno);
    return;
  }
  const fs::path target = fs::is_symlink(path, error) ? fs::weakly_canonical(path, error) : path;
  const fs::path folder = target.has_parent_path() ? target.parent_path() : ".";
  fs::create_directories(folder, error);
  if (error) fail_to_write(path, error.value());

  static std::atomic<unsigned> drafts = 0;
  const fs::path draft = folder / fmt::format(".swdb-{}-{}.tmp", ::getpid(), drafts++);
  const Descriptor file(draft, O_WRONLY | O_CREAT | O_TRUNC);
  if (!file.is_open() || !write_all(file, content) || ::fsync(file.number()) != 0 ||
      ::rename(draft.c_str(), target.c_str()) != 0) {
    const int cause = errno;
    ::unlink(draft.c_str());
    fail_to_write(path, cause);
  }
  // The new name is safe from a power cut only once its folder is on disk too.
  if (const Descriptor parent(folder, O_RDONLY); parent.is_open()) ::fsync(parent.number());
}

std::string decode_text(std::string_view bytes) {
  const std::string utf8 = to_utf8(bytes);
  std::string_view rest = utf8;
  constexpr auto kByteOrderMark = "\xef\xbb\xbf"sv;
  while (rest.starts_with(kByteOrderMark)) rest.remove_prefix(kByteOrderMark.size());

  std::string text;
  text.reserve(rest.size());
  while (!rest.empty()) {
    utf8proc_int32_t code = 0;
    const auto length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(rest.data()),
                                         static_cast<utf8proc_ssize_t>(rest.size()), &code);
    if (length <= 0 || code == 0) fail_to_decode(text, "UTF-8");
    if (!rest.starts_with("\r\n")) text += code == '\r' ? "\n"sv : rest.substr(0, length);
    rest.remove_prefix(length);
  }
  return text;
}

fs::path data_folder() {
  // The XDG specification says to ignore a relative path.
  if (const char* data = std::getenv("XDG_DATA_HOME"); data && fs::path(data).is_absolute()) {
    return fs::path(data) / "swdb";
  }
  const char* home = std::getenv("HOME");
  if (!home || *home == '\0') throw Error(tr("nowhere to keep games: set HOME or XDG_DATA_HOME"));
  return fs::path(home) / ".local/share/swdb";
}

}  // namespace swdb
