#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "notation/record.h"

// The terminal keeps a file for each game, in the folder "games" of the data folder.

namespace swdb::terminal {

/// Named after the date and time. No file has it yet.
std::filesystem::path new_game_path();

/// The last one played comes first.
std::vector<std::filesystem::path> saved_games();

/// The last game played that is `wanted`. It passes over damaged files, but adds their errors to
/// `damage`: one may be the game that was meant.
std::optional<std::filesystem::path> last_game(const std::function<bool(const Record&)>& wanted,
                                               std::vector<std::string>& damage);

/// A path as it can be pasted into a shell.
std::string shell_word(const std::filesystem::path& path);

}  // namespace swdb::terminal
