#include "server/workers.h"

#include <gtest/gtest.h>

#include <ctime>
#include <future>

#include "bots/stop.h"

namespace swdb::server {
namespace {

void work_for_a_tenth_of_a_second() {
  const auto nanoseconds = [] {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return time.tv_sec * 1'000'000'000LL + time.tv_nsec;
  };
  for (const auto end = nanoseconds() + 100'000'000; nanoseconds() < end;) continue;
}

/// The order in which one thread takes a job in each of these lanes. Those of 'L' are long.
std::string order_of(const std::string& lanes) {
  std::promise<void> posted;
  std::promise<void> done;
  std::string order;
  Workers workers(1, Workers::Priority::normal);
  workers.post("gate", [&] { posted.get_future().wait(); });
  for (const char lane : lanes) {
    workers.post({lane}, [&, lane] {
      if (lane == 'L') work_for_a_tenth_of_a_second();
      order += lane;
      if (order.size() == lanes.size()) done.set_value();
    });
  }
  posted.set_value();
  done.get_future().wait();
  return order;
}

TEST(Workers, TakeTheLanesInTurn) { EXPECT_EQ(order_of("aaabbc"), "abcaba"); }

TEST(Workers, CountALongJobAsSeveralTurns) { EXPECT_EQ(order_of("LLaaaa"), "LaaaaL"); }

TEST(Workers, CutThinkingShortWhenTheyStop) {
  std::promise<void> begun;
  bool later_job_ran = false;
  Workers workers(1, Workers::Priority::normal);
  workers.post("a", [&] {
    begun.set_value();
    while (true) stop_if_asked();
  });
  workers.post("a", [&] { later_job_ran = true; });
  begun.get_future().wait();
  workers.stop();
  EXPECT_FALSE(later_job_ran);
}

}  // namespace
}  // namespace swdb::server
