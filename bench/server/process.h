#pragma once

#include <fcntl.h>
#include <fmt/format.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <filesystem>
#include <stdexcept>
#include <string>
#include <vector>

extern char** environ;  // NOLINT(readability-redundant-declaration): macOS does not declare it.

namespace swdb::drill {

/// A new folder under $TMPDIR, removed with all that is in it.
class ScratchFolder {
 public:
  ScratchFolder() {
    std::string pattern = std::filesystem::temp_directory_path() / "swdb-XXXXXX";
    if (mkdtemp(pattern.data()) == nullptr) throw std::runtime_error("cannot make " + pattern);
    path = pattern;
  }
  ~ScratchFolder() { std::filesystem::remove_all(path); }
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;

  std::filesystem::path path;
};

/// `swdb serve` on loopback, by default on a free port, with no limit on new games. It is ready
/// once made.
class ServerProcess {
 public:
  ServerProcess(const std::string& program, const std::filesystem::path& data, int on_port = 0) {
    std::vector<std::string> words{program,
                                   "serve",
                                   "--port=" + std::to_string(on_port),
                                   "--data=" + data.string(),
                                   "--games-per-minute=100000000",
                                   "--max-connections=8192"};
    std::vector<char*> arguments(words.size() + 1);
    for (std::size_t index = 0; index < words.size(); ++index)
      arguments[index] = words[index].data();

    std::array<int, 2> output{};
    if (pipe(output.data()) != 0) throw std::runtime_error("cannot make a pipe");
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, output[1], STDOUT_FILENO);
    const int failure =
        posix_spawn(&id_, program.c_str(), &files, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&files);
    close(output[1]);

    // The greeting comes in one piece, and its first line ends in the address.
    std::string greeting(4096, '\0');
    const bool greeted = failure == 0 && read(output[0], greeting.data(), greeting.size()) > 0;
    close(output[0]);
    if (!greeted) throw std::runtime_error("cannot start " + program);
    port = std::stoi(greeting.substr(greeting.rfind(':', greeting.find('\n')) + 1));
  }
  ~ServerProcess() { stop(SIGKILL); }
  ServerProcess(const ServerProcess&) = delete;
  ServerProcess& operator=(const ServerProcess&) = delete;

  /// Whether it exited of its own accord, with status 0.
  bool stop(int signal) {
    if (id_ == 0) return false;
    kill(id_, signal);
    int status = 0;
    wait4(id_, &status, 0, &usage_);
    id_ = 0;
    return status == 0;
  }

  /// The most memory that it ever had; known once it has stopped.
  double peak_megabytes() const {
#ifdef __APPLE__
    return static_cast<double>(usage_.ru_maxrss) / 1e6;
#else
    return static_cast<double>(usage_.ru_maxrss) * 1024 / 1e6;
#endif
  }

  /// Of the processor, in its own code and the system's; known once it has stopped.
  double seconds() const {
    return static_cast<double>(usage_.ru_utime.tv_sec + usage_.ru_stime.tv_sec) +
           static_cast<double>(usage_.ru_utime.tv_usec + usage_.ru_stime.tv_usec) / 1e6;
  }

  int port = 0;

 private:
  pid_t id_ = 0;
  rusage usage_{};
};

}  // namespace swdb::drill
