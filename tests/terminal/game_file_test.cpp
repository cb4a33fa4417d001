#include "terminal/game_file.h"

#include <gtest/gtest.h>
#include <sys/resource.h>

#include <csignal>
#include <cstdlib>
#include <fstream>

#include "base/error.h"
#include "base/files.h"
#include "cards/card_file.h"
#include "game/game.h"

namespace swdb::terminal {
namespace {

namespace fs = std::filesystem;

class SavedGame : public testing::Test {
 protected:
  SavedGame() { setenv("XDG_DATA_HOME", folder.c_str(), 1); }
  ~SavedGame() override { fs::remove_all(folder); }

  void move_and_save(GameFile& file, int moves = 1) {
    for (; moves > 0; --moves) {
      game.play(game.legal()[0]);
      file.save(game.record());
    }
  }

  bool holds_game(const fs::path& file) const {
    return record_text(load_record(file)) == record_text(game.record());
  }

  const fs::path folder = fs::temp_directory_path() / ("swdb-saved-" + std::to_string(getpid()));
  const fs::path path = folder / "game.json";
  Game game{GameSetup{.cards = core_set(), .seed = {5}, .bot_seed = 5}};
};

TEST_F(SavedGame, IsTheWholeRecordAfterEveryMoveAndUndo) {
  {
    GameFile file(path);
    for (int step = 1; step <= 60; ++step) {
      move_and_save(file);
      ASSERT_TRUE(holds_game(path)) << step;
      if (step % 7 != 0) continue;
      game.undo(game.record().moves.back().seat);
      file.save(game.record());
      ASSERT_TRUE(holds_game(path)) << step;
    }
  }
  EXPECT_EQ(std::distance(fs::directory_iterator(folder), {}), 1);
}

TEST_F(SavedGame, IsNotWrittenAgainFromItsStart) {
  GameFile file(path);
  move_and_save(file, 5);
  std::fstream(folder / ".game.json.spare") << '?';
  move_and_save(file);
  EXPECT_EQ(read_file(path, kMaxRecordBytes).front(), '?');
}

TEST_F(SavedGame, OpensInOneTerminalAtATimeByAnyName) {
  std::optional<GameFile> first(path);
  for (int moves = 0; moves < 3; ++moves) {
    move_and_save(*first);
    EXPECT_FALSE(GameFile(path).open());
  }
  fs::create_symlink(path, folder / "link");
  EXPECT_FALSE(GameFile(folder / "link").open());

  ASSERT_TRUE(first.emplace(folder / "link").open());
  EXPECT_FALSE(GameFile(path).open());
  move_and_save(*first);
  EXPECT_TRUE(fs::is_symlink(folder / "link"));
  EXPECT_TRUE(holds_game(path));
}

TEST_F(SavedGame, MovesAsideForWhatSomeoneElseWrote) {
  GameFile file(path);
  GameFile rival(path);
  move_and_save(file, 3);
  move_and_save(rival);
  EXPECT_EQ(load_record(path).moves.size(), 3);
  EXPECT_TRUE(holds_game(rival.path()));

  std::ofstream(path) << "edited";
  move_and_save(file);
  EXPECT_EQ(read_file(path, 100), "edited");
  EXPECT_TRUE(holds_game(file.path()));
}

TEST_F(SavedGame, KeepsItsModeAndLeavesABackupAlone) {
  constexpr auto kPrivate = fs::perms::owner_read | fs::perms::owner_write;
  GameFile file(path);
  move_and_save(file, 3);
  fs::permissions(path, kPrivate);
  fs::create_hard_link(path, folder / "backup.json");
  move_and_save(file, 3);
  EXPECT_EQ(fs::status(path).permissions(), kPrivate);
  EXPECT_EQ(load_record(folder / "backup.json").moves.size(), 3);
  EXPECT_TRUE(holds_game(path));
}

TEST_F(SavedGame, StaysWholeWhenAWriteIsCutShortAndThenCatchesUp) {
  GameFile file(path);
  move_and_save(file, 3);
  rlimit usual{};
  getrlimit(RLIMIT_FSIZE, &usual);
  const rlimit tight{fs::file_size(path) - 100, usual.rlim_max};
  std::signal(SIGXFSZ, SIG_IGN);
  setrlimit(RLIMIT_FSIZE, &tight);
  EXPECT_THROW(move_and_save(file), Error);
  setrlimit(RLIMIT_FSIZE, &usual);
  EXPECT_EQ(load_record(path).moves.size(), 3);
  move_and_save(file);
  EXPECT_TRUE(holds_game(path));
}

}  // namespace
}  // namespace swdb::terminal
