#include "bots/child_process.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <mutex>
#include <thread>

#include "base/error.h"
#include "base/spawn.h"
#include "bots/stop.h"

namespace swdb {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

constexpr auto kTimeToExit = 1s;
constexpr auto kLongestWait = 100ms;  // Between two looks at whether to stop.

struct Pipe {
  Descriptor reading;
  Descriptor writing;
};

Pipe open_pipe() {
  std::array<int, 2> ends{};
  if (pipe(ends.data()) != 0) throw Error(tr("cannot start a command: {}", system_cause(errno)));
  return {Descriptor(ends[0]), Descriptor(ends[1])};
}

bool should_retry() { return errno == EINTR || errno == EAGAIN; }

}  // namespace

ChildProcess::ChildProcess(const std::string& command) {
  // Another thread's child must not start between the making of these pipes and their marking.
  static std::mutex starting;
  const std::lock_guard lock(starting);
  std::signal(SIGPIPE, SIG_IGN);  // A child's death is an error to report, not ours to share.

  Pipe down = open_pipe();
  Pipe up = open_pipe();
  id_ = spawn({"/bin/sh", "-c", command},
              {down.reading.number(), up.writing.number(), STDERR_FILENO});
  input_ = std::move(down.writing);
  output_ = std::move(up.reading);
  fcntl(input_.number(), F_SETFL, O_NONBLOCK);
}

ChildProcess::~ChildProcess() {
  input_ = {};
  if (!exits_soon()) {
    kill(-id_, SIGKILL);
    waitpid(id_, nullptr, 0);
  }
}

std::string ChildProcess::exchange(std::string line, std::chrono::milliseconds patience) {
  const Clock::time_point deadline = Clock::now() + patience;
  line += '\n';
  while (!line.empty() || received_.find('\n') == std::string::npos) {
    stop_if_asked();
    const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline - Clock::now());
    if (left <= 0ms) {
      throw Error(tr("gave no answer in {:g} s (does it flush each line?)",
                     std::chrono::duration<double>(patience).count()));
    }
    pollfd ready =
        line.empty() ? pollfd{output_.number(), POLLIN, 0} : pollfd{input_.number(), POLLOUT, 0};
    if (poll(&ready, 1, static_cast<int>(std::min(left, kLongestWait).count())) <= 0) continue;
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
  const ssize_t count = write(input_.number(), unsent.data(), unsent.size());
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
  const ssize_t count = read(output_.number(), buffer.data(), buffer.size());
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
