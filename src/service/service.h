#pragma once

#include "service/balance_checks.h"
#include "service/bot_turns.h"
#include "service/live.h"
#include "service/paces.h"
#include "service/reviews.h"
#include "service/timekeeper.h"

namespace swdb::service {

inline constexpr std::string_view kApi = "/api/";
inline constexpr std::size_t kMaxBodyBytes = 16 << 10;

/// A host should let a slow request yield to the quick ones.
enum class Pace : std::uint8_t { quick, slow };

/// What a host may want to know of a request before it reads the body.
struct Demands {
  Pace pace = Pace::quick;
  std::size_t body_limit = kMaxBodyBytes;
};
Demands demands_of(const Request& head);

/// The reply that says no, in the request's language.
Response refusal_reply(const Request& head, const Refusal& refusal);

/// The routes and the games behind them, from plain requests to plain replies. It starts no thread
/// and opens nothing, but guards what it shares, so a host may call it from many threads.
class Service {
 public:
  /// New games are played with `set`. The host must drop its jobs before the service ends.
  Service(Host& its_host, CardSetPtr set);

  Response handle(const Request& request);

  /// To be called every second or so: lets go of what has not been used for `idle`, and retries
  /// what could not be saved. True if that freed a game's memory.
  bool tidy(std::chrono::seconds idle);

  Host& host;
  const CardSetPtr cards;
  Live live;
  Rooms rooms;
  BotTurns bots;
  Timekeeper clocks;
  Reviews reviews;
  BalanceChecks balance_checks;
  Paces paces;
};

}  // namespace swdb::service
