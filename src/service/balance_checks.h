#pragma once

#include <map>
#include <mutex>

#include "service/host.h"
#include "workshop/trial.h"

namespace swdb::service {

/// Runs the workshop's balance checks in short slices, taking clients in turn. A check stops when
/// it has had its budget of time, and is dropped once nobody asks after it. Any thread may call it.
class BalanceChecks {
 public:
  struct Progress {
    double share = 0;
    std::shared_ptr<const workshop::Comparison> finished{};  ///< Null until it is.
  };

  explicit BalanceChecks(Host& host) : host_(host) {}

  /// Returns its id. Throws a Refusal if the client, or all together, have too many under way.
  std::string start(CardSetPtr cards, const Rules& rules, const std::string& client);
  /// Throws a Refusal for a check that has failed or is not there.
  Progress ask(const std::string& id);
  void drop(const std::string& id);
  /// Drops those that nobody has asked after of late.
  void evict();

 private:
  struct Entry {
    std::string client;
    Time asked;
    Progress progress{};
    bool failed = false;
  };
  struct Task;

  void continue_later(std::shared_ptr<Task> task);
  void work(const std::shared_ptr<Task>& task);
  /// False if the entry is gone.
  bool update(const std::string& id, const std::function<void(Entry&)>& edit);

  Host& host_;
  std::mutex mutex_;
  std::map<std::string, Entry> entries_;
};

}  // namespace swdb::service
