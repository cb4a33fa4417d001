#include "base/files.h"

#include <fmt/format.h>
#include <utf8.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <boost/endian/conversion.hpp>
#include <cerrno>
#include <cstdlib>
#include <iterator>
#include <system_error>

#include "base/descriptor.h"
#include "base/error.h"

namespace swdb {
namespace {

namespace fs = std::filesystem;
using namespace std::string_view_literals;

/// Our own standard output or errors, if `path` leads there.
Descriptor standard_stream_at(const fs::path& path) {
  for (const int number : {STDOUT_FILENO, STDERR_FILENO}) {
    Descriptor stream(::fcntl(number, F_DUPFD_CLOEXEC, 0));
    if (stream.is_at(path)) return stream;
  }
  return {};
}

[[noreturn]] void fail_to_decode(std::string_view text_so_far, std::string_view encoding) {
  throw Error(tr("line {} is not {} text: save the file as UTF-8",
                 std::count(text_so_far.begin(), text_so_far.end(), '\n') + 1, encoding));
}

/// UTF-16 or UTF-32, as `Unit` says, that opens with a byte-order mark.
template <class Unit>
std::string from_wide(std::string_view bytes) {
  const std::string_view encoding = sizeof(Unit) == 2 ? "UTF-16" : "UTF-32";
  std::basic_string<Unit> units(bytes.size() / sizeof(Unit), 0);
  bytes.copy(reinterpret_cast<char*>(units.data()), units.size() * sizeof(Unit));
  if (units.front() != 0xfeff) {
    for (Unit& unit : units) boost::endian::endian_reverse_inplace(unit);
  }
  std::string text;
  try {
    if constexpr (sizeof(Unit) == 2) {
      utf8::utf16to8(units.begin(), units.end(), std::back_inserter(text));
    } else {
      utf8::utf32to8(units.begin(), units.end(), std::back_inserter(text));
    }
  } catch (const utf8::exception&) {
    fail_to_decode(text, encoding);
  }
  if (bytes.size() % sizeof(Unit) != 0) fail_to_decode(text, encoding);
  return text;
}

std::string as_declared(std::string_view bytes) {
  if (bytes.starts_with("\xff\xfe\0\0"sv) || bytes.starts_with("\0\0\xfe\xff"sv)) {
    return from_wide<char32_t>(bytes);
  }
  if (bytes.starts_with("\xff\xfe") || bytes.starts_with("\xfe\xff")) {
    return from_wide<char16_t>(bytes);
  }
  if (bytes.size() >= 2 && (bytes[0] == 0) != (bytes[1] == 0)) {
    throw Error(tr("this looks like UTF-16 with no byte-order mark: save the file as UTF-8"));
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

fs::path final_target(const fs::path& path) {
  constexpr int kMostLinks = 40;
  std::error_code error;
  fs::path target = fs::absolute(path, error);
  // weakly_canonical stops at a link to a file that is not there yet.
  for (int links = 0; links < kMostLinks && fs::is_symlink(target, error); ++links) {
    target = target.parent_path() / fs::read_symlink(target, error);
  }
  const fs::path plain = fs::weakly_canonical(target, error);
  return error ? target : plain;
}

bool is_same_file(const fs::path& one, const fs::path& other) {
  std::error_code error;
  return fs::equivalent(one, other, error) || final_target(one) == final_target(other);
}

bool is_stream(const fs::path& path) {
  std::error_code error;
  return fs::is_other(path, error) || fs::equivalent(path.parent_path(), "/dev/fd", error) ||
         standard_stream_at(path).is_open();
}

void write_file(const fs::path& path, std::string_view content) {
  if (is_stream(path)) {
    Descriptor stream = standard_stream_at(path);
    if (!stream.is_open()) stream = Descriptor(path, O_WRONLY | O_APPEND);
    if (!stream.is_open() || !stream.write(content)) fail_to_write(path, errno);
    return;
  }
  const fs::path target = final_target(path);
  const fs::path folder = target.parent_path();
  std::error_code error;
  fs::create_directories(folder, error);
  if (error) fail_to_write(path, error.value());

  static std::atomic<unsigned> drafts = 0;
  const fs::path draft = folder / fmt::format(".swdb-{}-{}.tmp", ::getpid(), drafts++);
  const Descriptor file(draft, O_WRONLY | O_CREAT | O_TRUNC);
  if (!file.is_open()) fail_to_write(path, errno);
  file.take_mode_of(target);
  if (!file.write(content) || ::fsync(file.number()) != 0 ||
      ::rename(draft.c_str(), target.c_str()) != 0) {
    const int cause = errno;
    ::unlink(draft.c_str());
    fail_to_write(path, cause);
  }
  sync_folder(folder);
}

std::string decode_text(std::string_view bytes) {
  const std::string declared = as_declared(bytes);
  std::string_view rest = declared;
  constexpr auto kByteOrderMark = "\xef\xbb\xbf"sv;
  while (rest.starts_with(kByteOrderMark)) rest.remove_prefix(kByteOrderMark.size());
  const std::size_t flaw = std::min(utf8::find_invalid(rest), rest.find('\0'));

  std::string text;
  text.reserve(rest.size());
  char previous = 0;
  for (const char byte : rest.substr(0, flaw)) {
    if (byte != '\n' || previous != '\r') text += byte == '\r' ? '\n' : byte;
    previous = byte;
  }
  if (flaw != std::string_view::npos) fail_to_decode(text, "UTF-8");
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
