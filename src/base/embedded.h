#pragma once

#include <optional>
#include <span>
#include <string_view>

namespace swdb {

/// A file built into the program: data/X is named "X", and the built client's X is "web/X".
struct EmbeddedFile {
  std::string_view name;
  std::string_view content;
};

std::span<const EmbeddedFile> embedded_files();
std::optional<std::string_view> embedded_file(std::string_view name);

std::string_view program_version();

}  // namespace swdb
