#include "base/embedded.h"

namespace swdb {

std::optional<std::string_view> embedded_file(std::string_view name) {
  for (const EmbeddedFile& file : embedded_files()) {
    if (file.name == name) return file.content;
  }
  return std::nullopt;
}

std::string_view program_version() { return SWDB_VERSION; }

}  // namespace swdb
