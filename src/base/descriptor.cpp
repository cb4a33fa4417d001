#include "base/descriptor.h"

#include <sys/stat.h>

#include <cerrno>
#include <tuple>

#include "base/error.h"

namespace swdb {

bool Descriptor::write(std::string_view content) const {
  while (!content.empty()) {
    const ssize_t written = ::write(number_, content.data(), content.size());
    if (written < 0 && errno != EINTR) return false;
    if (written > 0) content.remove_prefix(written);
  }
  return true;
}

bool Descriptor::is_at(const std::filesystem::path& path) const {
  struct stat own{};
  struct stat other{};
  return ::fstat(number_, &own) == 0 && ::stat(path.c_str(), &other) == 0 &&
         own.st_dev == other.st_dev && own.st_ino == other.st_ino;
}

void Descriptor::take_mode_of(const std::filesystem::path& path) const {
  struct stat model{};
  if (::stat(path.c_str(), &model) != 0) return;
  std::ignore = ::fchown(number_, model.st_uid, model.st_gid);
  ::fchmod(number_, model.st_mode & 0777);
}

void sync_folder(const std::filesystem::path& folder) {
  if (const Descriptor names(folder, O_RDONLY); names.is_open()) ::fsync(names.number());
}

void fail_to_read(const std::filesystem::path& path, int code) {
  throw Error(tr("cannot read {}: {}", path.string(), system_cause(code)));
}

void fail_to_write(const std::filesystem::path& path, int code) {
  throw Error(tr("cannot write {}: {}", path.string(), system_cause(code)));
}

}  // namespace swdb
