#include "server/workers.h"

#include <pthread.h>
#include <sys/resource.h>
#include <unistd.h>

#include <tuple>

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

}  // namespace

Workers::Workers(int threads, Priority priority) {
  for (int count = 0; count < threads; ++count) {
    threads_.emplace_back([this, priority, &bell = bells_.emplace_back()] {
      if (priority != Priority::normal) yield_to_others(priority);
      const StopScope stop([this] { return stopping_.load(); });
      while (const Job job = next_job(bell)) {
        try {
          job();
        } catch (const Stopped&) {
          return;
        } catch (const std::exception& error) {
          log_problem(error.what());
        }
      }
    });
  }
}

void Workers::post(const std::string& lane, Job job) {
  std::unique_lock lock(mutex_);
  if (stopping_) return;
  std::deque<Job>& jobs = lanes_[lane];
  if (jobs.empty()) turns_.push_back(lane);
  jobs.push_back(std::move(job));
  if (resting_.empty()) return;
  std::condition_variable* const bell = resting_.back();
  resting_.pop_back();
  lock.unlock();
  bell->notify_one();
}

std::size_t Workers::backlog(const std::string& lane) {
  const std::lock_guard lock(mutex_);
  const auto found = lanes_.find(lane);
  return found == lanes_.end() ? 0 : found->second.size();
}

Workers::Job Workers::next_job(std::condition_variable& bell) {
  std::unique_lock lock(mutex_);
  while (!stopping_ && turns_.empty()) {
    resting_.push_back(&bell);
    bell.wait(lock);
    std::erase(resting_, &bell);  // Still there if nobody rang.
  }
  if (stopping_) return nullptr;
  const auto lane = lanes_.find(turns_.front());
  turns_.pop_front();
  Job job = std::move(lane->second.front());
  lane->second.pop_front();
  if (lane->second.empty()) {
    lanes_.erase(lane);
  } else {
    turns_.push_back(lane->first);
  }
  return job;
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
  decltype(lanes_) dropped;
  {
    const std::lock_guard lock(mutex_);
    stopping_ = true;
    dropped.swap(lanes_);
  }
  for (std::condition_variable& bell : bells_) bell.notify_one();
  for (std::thread& thread : threads_) thread.join();
  threads_.clear();
}

}  // namespace swdb::server
