#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace swdb {

/// The whole of a file. Throws Error if it cannot be read or is longer than `limit` bytes.
std::string read_file(const std::filesystem::path& path, std::size_t limit);

/// Replaces a file in one step, making its folder if need be: after a crash it holds the old
/// content or the new, with the old permissions. Throws Error, and then leaves the old content. A
/// stream is added to instead.
void write_file(const std::filesystem::path& path, std::string_view content);

/// A device, a pipe, or a file that was opened for us, such as a log behind /dev/stdout.
bool is_stream(const std::filesystem::path& path);

/// The absolute path of what `path` names once all links are followed. It need not exist.
std::filesystem::path final_target(const std::filesystem::path& path);
bool is_same_file(const std::filesystem::path& one, const std::filesystem::path& other);

/// UTF-8, or the UTF-16 or UTF-32 that a byte-order mark declares, with any line ending, as plain
/// UTF-8 with LF. Throws Error, naming the line, for anything else.
std::string decode_text(std::string_view bytes);

/// Where games are kept: swdb under $XDG_DATA_HOME, or under ~/.local/share.
std::filesystem::path data_folder();

}  // namespace swdb
