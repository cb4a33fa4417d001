#include "server/workers.h"

#include <pthread.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <ctime>
#include <tuple>
#include <utility>

#include "bots/stop.h"
#include "server/log.h"

namespace swdb::server {
namespace {

/// Where a thread cannot have a priority of its own, it keeps that of the process.
void yield_to_others([[maybe_unused]] Workers::Priority priority) {
  [[maybe_unused]] const bool lowest = priority == Workers::Priority::lowest;
#if defined(__linux__)
  std::ignore = nice(lowest ? 19 : 10);  // On Linux this concerns the calling thread alone.
#elif defined(__APPLE__)
  pthread_set_qos_class_self_np(lowest ? QOS_CLASS_BACKGROUND : QOS_CLASS_UTILITY, 0);
#endif
}

constexpr auto kTurn = std::chrono::milliseconds(20);

std::chrono::nanoseconds thread_time() {
  timespec time{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
  return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
}

/// Runs the job, lets go of what it holds, and returns the processor time that this took.
std::chrono::nanoseconds run_timed(Workers::Job& job) {
  const auto start = thread_time();
  try {
    std::exchange(job, nullptr)();
  } catch (const Stopped&) {
    return {};
  } catch (const std::exception& error) {
    log_problem(error.what());
  }
  return thread_time() - start;
}

}  // namespace

Workers::Workers(int threads, Priority priority) {
  for (int count = 0; count < threads; ++count) {
    threads_.emplace_back([this, priority, &bell = bells_.emplace_back()] {
      if (priority != Priority::normal) yield_to_others(priority);
      const StopScope stop([this] { return stopping_.load(); });
      while (run_next_job(bell)) continue;
    });
  }
}

void Workers::post(const std::string& lane, Job job) {
  std::unique_lock lock(mutex_);
  if (stopping_) return;
  auto found = lanes_.find(lane);
  if (found == lanes_.end()) {
    // A newcomer starts level with whichever lane has had the least.
    const auto least =
        std::ranges::min_element(lanes_, {}, [](const auto& other) { return other.second.turns; });
    found = lanes_.emplace(lane, Lane{.turns = lanes_.empty() ? 0 : least->second.turns}).first;
  }
  if (found->second.jobs.empty()) waiting_.push_back(found);
  found->second.jobs.push_back(std::move(job));
  if (resting_.empty()) return;
  std::condition_variable* const bell = resting_.back();
  resting_.pop_back();
  lock.unlock();
  bell->notify_one();
}

std::size_t Workers::backlog(const std::string& lane) {
  const std::lock_guard lock(mutex_);
  const auto found = lanes_.find(lane);
  return found == lanes_.end() ? 0 : found->second.jobs.size();
}

bool Workers::run_next_job(std::condition_variable& bell) {
  std::unique_lock lock(mutex_);
  while (!stopping_ && waiting_.empty()) {
    resting_.push_back(&bell);
    bell.wait(lock);
    std::erase(resting_, &bell);  // Still there if nobody rang.
  }
  if (stopping_) return false;
  const auto next =
      std::ranges::min_element(waiting_, {}, [](auto entry) { return entry->second.turns; });
  const Lanes::iterator entry = *next;
  waiting_.erase(next);
  Lane& lane = entry->second;
  Job job = std::move(lane.jobs.front());
  lane.jobs.pop_front();
  if (!lane.jobs.empty()) waiting_.push_back(entry);
  ++lane.turns;
  ++lane.running;

  lock.unlock();
  const auto time = run_timed(job);
  lock.lock();
  lane.turns += time / kTurn;
  if (--lane.running == 0 && lane.jobs.empty()) lanes_.erase(entry);
  return true;
}

void Workers::use_idle_time_only() {
#ifdef __linux__
  const sched_param none{};
  for (std::thread& thread : threads_) {
    pthread_setschedparam(thread.native_handle(), SCHED_IDLE, &none);
  }
#endif
}

void Workers::stop() {
  {
    const std::lock_guard lock(mutex_);
    stopping_ = true;
  }
  for (std::condition_variable& bell : bells_) bell.notify_one();
  for (std::thread& thread : threads_) thread.join();
  threads_.clear();
  Lanes dropped;
  const std::lock_guard lock(mutex_);
  waiting_.clear();
  dropped.swap(lanes_);
}

}  // namespace swdb::server
