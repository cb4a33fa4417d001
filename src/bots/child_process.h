#pragma once

#include <sys/types.h>

#include <chrono>
#include <optional>
#include <string>

#include "base/descriptor.h"

namespace swdb {

/// A shell command that answers each line of its input with a line of output.
class ChildProcess {
 public:
  static constexpr std::size_t kMaxLineBytes = std::size_t{64} << 10;

  explicit ChildProcess(const std::string& command);
  /// Closes its input, which tells it to exit, and kills it if it does not.
  ~ChildProcess();
  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;

  /// Throws Error with what went wrong, worded to follow the command's name.
  std::string exchange(std::string line, std::chrono::milliseconds patience);

 private:
  void send_some(std::string& unsent);
  void receive_some();
  bool exits_soon();
  [[noreturn]] void report_end();

  pid_t id_ = 0;
  Descriptor input_;
  Descriptor output_;
  std::string received_;
  std::optional<int> status_;  ///< As waitpid gives it, once the process has ended.
};

}  // namespace swdb
