#include "bots/child_process.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <mutex>
#include <system_error>
#include <thread>

#include "base/error.h"

extern char** environ;  // NOLINT(readability-redundant-declaration): macOS has it in no header.

namespace swdb {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

constexpr auto kTimeToExit = 1s;

/// Returns 0 or an error number. The child leads a process group, so that all that the shell starts
/// can be ended with it.
int spawn_shell(pid_t& id, std::string command, int input, int output) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);

  sigset_t restored;
  sigemptyset(&restored);
  sigaddset(&restored, SIGPIPE);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setsigdefault(&attributes, &restored);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);

  std::string shell = "/bin/sh";
  std::string flag = "-c";
  const std::array<char*, 4> arguments{shell.data(), flag.data(), command.data(), nullptr};
  const int failure =
      posix_spawn(&id, shell.c_str(), &actions, &attributes, arguments.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  return failure;
}

bool should_retry() { return errno == EINTR || errno == EAGAIN; }

}  // namespace

ChildProcess::ChildProcess(const std::string& command) {
  // macOS has no pipe2, so no other child may start before these pipes are marked close-on-exec.
  static std::mutex starting;
  const std::lock_guard lock(starting);
  std::signal(SIGPIPE, SIG_IGN);  // A child's death is an error to report, not ours to share.

  std::array<int, 2> down{-1, -1};
  std::array<int, 2> up{-1, -1};
  int failure = pipe(down.data()) == 0 && pipe(up.data()) == 0 ? 0 : errno;
  if (failure == 0) {
    for (const int end : {down[0], down[1], up[0], up[1]}) fcntl(end, F_SETFD, FD_CLOEXEC);
    failure = spawn_shell(id_, command, down[0], up[1]);
  }
  close(down[0]);
  close(up[1]);
  input_ = down[1];
  output_ = up[0];
  if (failure != 0) {
    close(input_);
    close(output_);
    throw Error(tr("cannot start a command: {}", system_cause(failure)));
  }
  fcntl(input_, F_SETFL, O_NONBLOCK);
}

ChildProcess::~ChildProcess() {
  close(input_);
  if (!exits_soon()) {
    kill(-id_, SIGKILL);
    waitpid(id_, nullptr, 0);
  }
  close(output_);
}

std::string ChildProcess::exchange(std::string line, std::chrono::milliseconds patience) {
  const Clock::time_point deadline = Clock::now() + patience;
  line += '\n';
  while (!line.empty() || received_.find('\n') == std::string::npos) {
    const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline - Clock::now());
    if (left <= 0ms) {
      throw Error(tr("gave no answer in {:g} s (does it flush each line?)",
                     std::chrono::duration<double>(patience).count()));
    }
    pollfd ready = line.empty() ? pollfd{output_, POLLIN, 0} : pollfd{input_, POLLOUT, 0};
    if (poll(&ready, 1, static_cast<int>(left.count())) <= 0) continue;
    if (line.empty()) {
      receive_some();
    } else {
      send_some(line);
    }
  }
  const std::size_t end = received_.find('\n');
  std::string answer = received_.substr(0, end);
  received_.erase(0, end + 1);
  return answer;
}

void ChildProcess::send_some(std::string& unsent) {
  const ssize_t count = write(input_, unsent.data(), unsent.size());
  if (count >= 0) {
    unsent.erase(0, count);
  } else if (!should_retry()) {
    unsent.clear();  // It reads no more, but what it wrote before may still say why.
  }
}

void ChildProcess::receive_some() {
  if (received_.size() > kMaxLineBytes) {
    throw Error(tr("wrote a line longer than {} bytes", kMaxLineBytes));
  }
  std::array<char, 4096> buffer;
  const ssize_t count = read(output_, buffer.data(), buffer.size());
  if (count > 0) {
    received_.append(buffer.data(), count);
  } else if (count == 0 || !should_retry()) {
    report_end();
  }
}

bool ChildProcess::exits_soon() {
  const Clock::time_point deadline = Clock::now() + kTimeToExit;
  while (!status_ && Clock::now() < deadline) {
    int status = 0;
    if (waitpid(id_, &status, WNOHANG) == 0) {
      std::this_thread::sleep_for(2ms);
    } else {
      status_ = status;
    }
  }
  return status_.has_value();
}

void ChildProcess::report_end() {
  if (!exits_soon()) throw Error(tr("closed its output without answering"));
  if (WIFSIGNALED(*status_)) {
    throw Error(tr("was killed by signal {} before it answered", WTERMSIG(*status_)));
  }
  throw Error(tr("exited with status {} before it answered", WEXITSTATUS(*status_)));
}

}  // namespace swdb
