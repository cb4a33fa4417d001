#include "base/spawn.h"

#include <fcntl.h>
#include <spawn.h>
#include <unistd.h>

#include <charconv>
#include <csignal>
#include <filesystem>

#include "base/error.h"

extern char** environ;  // NOLINT(readability-redundant-declaration): macOS has it in no header.

namespace swdb {
namespace {

/// Libraries open sockets and files without this mark, and so may whoever started us.
void mark_all_close_on_exec() {
  std::error_code ignored;
  for (const auto& entry : std::filesystem::directory_iterator("/dev/fd", ignored)) {
    const std::string name = entry.path().filename().string();
    int number = 0;
    std::from_chars(name.data(), name.data() + name.size(), number);
    if (number > STDERR_FILENO) fcntl(number, F_SETFD, FD_CLOEXEC);
  }
}

}  // namespace

pid_t spawn(std::vector<std::string> arguments, std::array<int, 3> streams) {
  mark_all_close_on_exec();
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for (int number = 0; number < std::ssize(streams); ++number) {
    if (streams[number] == kNoStream) {
      posix_spawn_file_actions_addopen(&actions, number, "/dev/null", O_RDWR, 0);
    } else if (streams[number] != number) {
      posix_spawn_file_actions_adddup2(&actions, streams[number], number);
    }
  }

  // The signals that we ignore would stay ignored.
  sigset_t restored;
  sigemptyset(&restored);
  for (const int signal : {SIGPIPE, SIGXFSZ}) sigaddset(&restored, signal);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setsigdefault(&attributes, &restored);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);

  std::vector<char*> words;
  words.reserve(arguments.size() + 1);
  for (std::string& argument : arguments) words.push_back(argument.data());
  words.push_back(nullptr);
  pid_t id = 0;
#ifdef __EMSCRIPTEN__
  const int failure = ENOSYS;
#else
  const int failure =
      posix_spawnp(&id, arguments.at(0).c_str(), &actions, &attributes, words.data(), environ);
#endif
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  if (failure != 0) throw Error(tr("cannot start a command: {}", system_cause(failure)));
  return id;
}

}  // namespace swdb
