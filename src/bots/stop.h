#pragma once

#include <functional>

// Dropping a bot's move, a hint or a review in mid-thought. It changes no move that is finished.

namespace swdb {

/// It is no std::exception, so that nothing on its way takes it for a failure.
struct Stopped {};

/// While it lasts, thinking on this thread asks `wanted` every millisecond or so, and throws
/// Stopped if that says yes.
class StopScope {
 public:
  explicit StopScope(std::function<bool()> wanted);
  ~StopScope();
  StopScope(const StopScope&) = delete;
  StopScope& operator=(const StopScope&) = delete;

 private:
  friend void stop_if_asked();

  std::function<bool()> wanted_;
  const StopScope* outer_;
};

/// Throws Stopped if a scope of this thread wants it.
void stop_if_asked();

}  // namespace swdb
