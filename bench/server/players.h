#pragma once

#include <algorithm>
#include <chrono>
#include <mutex>
#include <thread>
#include <vector>

#include "base/random.h"
#include "client.h"

// What the drills have in common.

namespace swdb::drill {

using Clock = std::chrono::steady_clock;

inline double milliseconds_since(Clock::time_point start) {
  return std::chrono::duration<double, std::milli>(Clock::now() - start).count();
}

/// Numbers that many threads add to.
class Samples {
 public:
  void add(double value) {
    const std::lock_guard lock(mutex_);
    values_.push_back(value);
  }

  std::size_t count() const { return values_.size(); }
  std::string summary() {
    if (values_.empty()) return "none";
    std::sort(values_.begin(), values_.end());
    const auto at = [&](std::size_t percent) { return values_[(count() - 1) * percent / 100]; };
    return fmt::format("{}, median {:.2f} ms, 99% within {:.2f} ms, slowest {:.2f} ms", count(),
                       at(50), at(99), at(100));
  }

 private:
  std::mutex mutex_;
  std::vector<double> values_;
};

/// Calls `work(0)` to `work(count - 1)`, each on a thread, and returns what they threw.
template <class Work>
std::vector<std::string> in_parallel(int count, Work work) {
  std::vector<std::string> failures(count);
  std::vector<std::thread> threads;
  threads.reserve(count);
  for (int index = 0; index < count; ++index) {
    threads.emplace_back([&, index] {
      try {
        work(index);
      } catch (const std::exception& error) {
        failures[index] = error.what();
      }
    });
  }
  for (std::thread& thread : threads) thread.join();
  std::erase(failures, "");
  return failures;
}

/// One of a reply's legal moves; "end" only if there is no other, so that the game gets somewhere.
inline std::string pick_move(const json::object& game, Random& random) {
  std::vector<std::string> moves;
  for (const json::value& move : game.at("legal").as_array()) {
    if (move != "end") moves.emplace_back(move.as_string());
  }
  return moves.empty() ? "end" : moves[random.below(static_cast<int>(moves.size()))];
}

/// The body of a request for /gestures that makes one such move.
inline json::object pick_gesture(const json::object& game, Random& random) {
  return {{"seq", game.at("seq")},
          {"kind", "moves"},
          {"moves", json::array{json::value(pick_move(game, random))}}};
}

}  // namespace swdb::drill
