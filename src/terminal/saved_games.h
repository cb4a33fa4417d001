#pragma once

#include <filesystem>
#include <string>
#include <vector>

// The terminal keeps a file for each game, in the folder "games" of the data folder.

namespace swdb::terminal {

/// Named after the date and time. No file has it yet.
std::filesystem::path new_game_path();

/// The last one played comes first.
std::vector<std::filesystem::path> saved_games();

/// A path as it can be pasted into a shell.
std::string shell_word(const std::filesystem::path& path);

}  // namespace swdb::terminal
