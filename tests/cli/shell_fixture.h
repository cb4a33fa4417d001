#pragma once

#include <fmt/format.h>
#include <gtest/gtest.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/files.h"

namespace swdb {

/// Runs the real program, in English, in a scratch folder that is its data folder too.
class Shell : public testing::Test {
 protected:
  Shell() { std::filesystem::create_directories(folder); }
  ~Shell() override { std::filesystem::remove_all(folder); }

  /// Returns the script's output and errors together.
  std::string run(std::string_view script, int expected_status = 0) {
    const std::string command = fmt::format(
        "cd '{}' && export LANGUAGE=en XDG_DATA_HOME=\"$PWD\" && swdb() {{ \"$SWDB\" \"$@\"; }} && "
        "({}) </dev/null >output 2>&1",
        folder.string(), script);
    const int status = std::system(command.c_str());
    EXPECT_EQ(WEXITSTATUS(status), expected_status) << script << '\n' << file("output");
    return file("output");
  }

  std::string file(std::string_view name) const { return read_file(folder / name, 1 << 24); }

  std::filesystem::path folder =
      std::filesystem::temp_directory_path() / fmt::format("swdb-shell-{}", getpid());
};

}  // namespace swdb
