#pragma once

#include <sys/types.h>

#include <array>
#include <string>
#include <vector>

namespace swdb {

/// Stands for /dev/null among a program's streams.
inline constexpr int kNoStream = -1;

/// Starts the program `arguments[0]`, with no shell. `streams` become its standard input, output
/// and errors, and it inherits no other descriptor. It leads a process group, out of the reach of
/// this terminal's Ctrl-C. Throws Error if it cannot be started.
pid_t spawn(std::vector<std::string> arguments, std::array<int, 3> streams);

}  // namespace swdb
