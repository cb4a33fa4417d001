#include "service/balance_checks.h"

#include <fmt/format.h>

#include <algorithm>

#include "service/message.h"

namespace swdb::service {
namespace {

constexpr int kMaxChecksPerClient = 2;
/// Each holds a net that is fitted to its cards.
constexpr int kMaxChecks = 32;
constexpr auto kTrialSlice = std::chrono::milliseconds(20);
constexpr std::chrono::duration<double> kTrialBudget = std::chrono::seconds(20);
/// A browser may let a hidden tab ask only once a minute.
constexpr auto kUnaskedLifetime = std::chrono::seconds(90);

}  // namespace

/// The work on one check. Only its one pending job touches it.
struct BalanceChecks::Task {
  std::string id;
  std::string client;
  CardSetPtr cards;
  Rules rules;
  std::uint64_t seed;
  std::shared_ptr<workshop::Trial> trial{};
  Time::duration spent{};
};

std::string BalanceChecks::start(CardSetPtr cards, const Rules& rules, const std::string& client) {
  const std::lock_guard lock(mutex_);
  int under_way = 0;
  int all_under_way = 0;
  for (const auto& [its_id, other] : entries_) {
    if (other.progress.finished || other.failed) continue;
    ++all_under_way;
    if (other.client == client) ++under_way;
  }
  if (under_way >= kMaxChecksPerClient) throw Refusal(HttpStatus::too_many_requests, "busy");
  if (all_under_way >= kMaxChecks) throw Refusal(HttpStatus::unavailable, "too_many_checks");
  std::string id = host_.tokens().new_game_id();
  entries_.emplace(id, Entry{client, host_.now()});
  continue_later(
      std::make_shared<Task>(Task{id, client, std::move(cards), rules, host_.new_seed().low}));
  return id;
}

BalanceChecks::Progress BalanceChecks::ask(const std::string& id) {
  Progress progress;
  const bool there = update(id, [&](Entry& entry) {
    if (entry.failed) throw Refusal(HttpStatus::fault, "fault");
    entry.asked = host_.now();
    progress = entry.progress;
  });
  if (!there) throw Refusal(HttpStatus::not_found, "no_balance_check");
  return progress;
}

void BalanceChecks::drop(const std::string& id) {
  const std::lock_guard lock(mutex_);
  entries_.erase(id);
}

void BalanceChecks::evict() {
  const Time cutoff = host_.now() - kUnaskedLifetime;
  const std::lock_guard lock(mutex_);
  std::erase_if(entries_, [&](const auto& entry) { return entry.second.asked < cutoff; });
}

void BalanceChecks::continue_later(std::shared_ptr<Task> task) {
  const std::string lane = task->client;
  host_.run_later(Work::reviewing, lane, [this, task = std::move(task)] { work(task); });
}

void BalanceChecks::work(const std::shared_ptr<Task>& task) {
  try {
    if (!task->trial) {
      task->trial = std::make_shared<workshop::Trial>(task->cards, task->rules, task->seed);
    }
    workshop::Trial& trial = *task->trial;
    const Time start = host_.now();
    do {
      trial.step();
    } while (!trial.done() && host_.now() < start + kTrialSlice);
    task->spent += host_.now() - start;

    Progress progress{std::clamp(task->spent / kTrialBudget, trial.share_done(), 1.0)};
    if (progress.share == 1) {
      progress.finished = std::make_shared<const workshop::Comparison>(
          workshop::Comparison{trial.custom(), trial.original()});
    }
    const bool wanted = update(task->id, [&](Entry& entry) { entry.progress = progress; });
    if (wanted && !progress.finished) continue_later(task);
  } catch (const std::exception& error) {
    host_.log_problem(fmt::format("A balance check failed: {}", error.what()));
    update(task->id, [](Entry& entry) { entry.failed = true; });
  }
}

bool BalanceChecks::update(const std::string& id, const std::function<void(Entry&)>& edit) {
  const std::lock_guard lock(mutex_);
  const auto found = entries_.find(id);
  if (found != entries_.end()) edit(found->second);
  return found != entries_.end();
}

}  // namespace swdb::service
