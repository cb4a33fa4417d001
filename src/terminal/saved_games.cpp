#include "terminal/saved_games.h"

#include <fmt/chrono.h>

#include <algorithm>
#include <ctime>

#include "base/error.h"
#include "base/files.h"
#include "game/game.h"

namespace swdb::terminal {

namespace fs = std::filesystem;

fs::path new_game_path() {
  // The random part keeps apart two games that start in the same minute.
  const std::time_t seconds = std::time(nullptr);
  std::tm now{};
  localtime_r(&seconds, &now);
  for (std::error_code error;;) {
    fs::path path = data_folder() / "games" /
                    fmt::format("{:%Y-%m-%d-%H%M}-{:04x}.json", now, random_seed().low & 0xffff);
    if (!fs::exists(path, error)) return path;
  }
}

std::vector<fs::path> saved_games() {
  std::vector<std::pair<fs::file_time_type, fs::path>> dated;
  std::error_code error;
  for (const auto& entry : fs::directory_iterator(data_folder() / "games", error)) {
    if (entry.path().extension() == ".json")
      dated.emplace_back(entry.last_write_time(error), entry);
  }
  std::sort(dated.rbegin(), dated.rend());
  std::vector<fs::path> paths;
  paths.reserve(dated.size());
  for (auto& [time, path] : dated) paths.push_back(std::move(path));
  return paths;
}

std::optional<fs::path> last_game(const std::function<bool(const Record&)>& wanted,
                                  std::vector<std::string>& damage) {
  for (const fs::path& path : saved_games()) {
    try {
      if (wanted(load_record(path))) return path;
    } catch (const Error& error) {
      damage.emplace_back(error.what());
    }
  }
  return std::nullopt;
}

std::string shell_word(const fs::path& path) {
  std::string text = path.string();
  if (text.find_first_of(" \t\n\"'\\$`&|;<>()*?[]{}#~!") == std::string::npos) return text;
  std::string quoted = "'";
  for (const char letter : text) quoted += letter == '\'' ? "'\\''" : std::string(1, letter);
  return quoted + "'";
}

}  // namespace swdb::terminal
