#include "terminal/held_file.h"

#include <sys/file.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>

#include "base/files.h"

namespace swdb::terminal {
namespace {

namespace fs = std::filesystem;

/// A file system that has no locks does not keep anyone from playing.
bool lock(const Descriptor& file) {
  return ::flock(file.number(), LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

}  // namespace

HeldFile::HeldFile(const fs::path& path)
    : path_(final_target(path)),
      spare_path_(path_.parent_path() / ("." + path_.filename().string() + ".spare")) {}

HeldFile::~HeldFile() {
  if (spare_.file.is_at(spare_path_)) ::unlink(spare_path_.c_str());
}

bool HeldFile::take() {
  Descriptor file(path_, O_RDONLY);
  if (!file.is_open()) fail_to_read(path_, errno);
  // Its holder may have put the other copy in its place since it was opened.
  if (!lock(file) || !file.is_at(path_)) return false;
  shown_.file = std::move(file);
  shown_stamp_ = stamp();
  return true;
}

bool HeldFile::replace_from(std::size_t kept, std::string_view rest) {
  content_.replace(kept, std::string::npos, rest);
  for (Copy* copy : {&shown_, &spare_}) copy->good = std::min(copy->good, kept);
  if (!open_spare() || is_someone_elses()) return false;
  update_spare();
  show_spare();
  return true;
}

HeldFile::Stamp HeldFile::stamp() const {
  std::error_code ignored;
  return {fs::file_size(path_, ignored), fs::last_write_time(path_, ignored)};
}

bool HeldFile::is_someone_elses() const {
  std::error_code ignored;
  return fs::exists(path_, ignored) && (!shown_.file.is_at(path_) || stamp() != shown_stamp_);
}

/// Its lock also decides between two processes that set out to make the same file.
bool HeldFile::open_spare() {
  if (spare_.file.is_at(spare_path_)) return true;
  std::error_code error;
  fs::create_directories(path_.parent_path(), error);
  if (error) fail_to_write(path_, error.value());
  Descriptor file(spare_path_, O_WRONLY | O_CREAT | O_NOFOLLOW);
  if (!file.is_open()) fail_to_write(path_, errno);
  if (!lock(file)) return false;
  spare_ = {.file = std::move(file), .writable = true};
  return true;
}

void HeldFile::update_spare() {
  const Descriptor& file = spare_.file;
  file.take_mode_of(path_);
  if (::lseek(file.number(), static_cast<off_t>(spare_.good), SEEK_SET) < 0 ||
      !file.write(std::string_view(content_).substr(spare_.good)) ||
      ::ftruncate(file.number(), static_cast<off_t>(content_.size())) != 0 ||
      ::fsync(file.number()) != 0) {
    fail_to_write(path_, errno);
  }
  spare_.good = content_.size();
}

void HeldFile::show_spare() {
  // The old copy needs a second name to outlive the renaming. Without one, the next change starts a
  // new spare, as it must if the old copy has another name already, which may be a backup.
  const fs::path parked = spare_path_.string() + "~";
  std::error_code ignored;
  fs::remove(parked, ignored);
  if (shown_.writable && fs::hard_link_count(path_, ignored) == 1) {
    fs::create_hard_link(path_, parked, ignored);
  }
  if (::rename(spare_path_.c_str(), path_.c_str()) != 0) fail_to_write(path_, errno);
  fs::rename(parked, spare_path_, ignored);
  sync_folder(path_.parent_path());
  std::swap(shown_, spare_);
  shown_stamp_ = stamp();
}

}  // namespace swdb::terminal
