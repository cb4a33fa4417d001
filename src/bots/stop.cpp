#include "bots/stop.h"

#include <utility>

namespace swdb {
namespace {

thread_local const StopScope* innermost_stop = nullptr;

}  // namespace

StopScope::StopScope(std::function<bool()> wanted)
    : wanted_(std::move(wanted)), outer_(std::exchange(innermost_stop, this)) {}

StopScope::~StopScope() { innermost_stop = outer_; }

void stop_if_asked() {
  for (const StopScope* scope = innermost_stop; scope != nullptr; scope = scope->outer_) {
    if (scope->wanted_()) throw Stopped();
  }
}

}  // namespace swdb
