#pragma once

#include <map>
#include <mutex>

#include "challenge/bot_try.h"
#include "challenge/daily.h"
#include "service/host.h"

namespace swdb::service {

/// Plays the pacesetter's games on daily deals, in short slices. One serves all who played that
/// day's deal, and lasts as long as somebody asks after it. Any thread may call it.
class Paces {
 public:
  explicit Paces(Host& host) : host_(host) {}

  /// The finished game; null until then. Starts it if need be.
  std::shared_ptr<const Record> ask(Day day, const std::string& client);
  /// Forgets or cancels those that nobody has asked after since `cutoff`.
  void evict(Time cutoff);

 private:
  struct Entry {
    Day day;
    std::string client;
    Time asked{};
    std::shared_ptr<const Record> finished{};
    std::optional<BotTry> game{};  ///< Only the one pending job touches it.
  };

  void continue_later(const std::shared_ptr<Entry>& entry);
  void work(const std::shared_ptr<Entry>& entry);

  Host& host_;
  std::mutex mutex_;
  std::map<Day, std::shared_ptr<Entry>> entries_;
};

}  // namespace swdb::service
