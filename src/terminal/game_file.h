#pragma once

#include <optional>
#include <vector>

#include "notation/record.h"
#include "terminal/held_file.h"

namespace swdb::terminal {

/// The file of the game that is being played, which no other terminal can open meanwhile. Its
/// moves come before all that changes with them, so saving a move costs the same however long the
/// game is.
class GameFile {
 public:
  /// Nothing is written until the first save.
  explicit GameFile(std::filesystem::path path);

  const std::filesystem::path& path() const { return path_; }

  /// The game that the file holds, to go on with; none if another terminal has it open. Throws
  /// Error as load_record does.
  std::optional<Record> open();

  /// To be called after every gesture and every undo. If someone else has written the file, theirs
  /// stays and path() becomes a new one. Throws Error.
  void save(const Record& record);

 private:
  bool write(const Record& record);

  std::filesystem::path path_;
  std::optional<HeldFile> file_;
  std::vector<std::size_t> ends_;  ///< Where the text before the moves ends, and then each move.
};

}  // namespace swdb::terminal
