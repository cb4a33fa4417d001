#pragma once

#include <chrono>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "game/game.h"
#include "service/lockers.h"
#include "service/store.h"

// All that the service asks of whatever runs it: a server on a network, or a browser's worker.

namespace swdb::service {

using Time = std::chrono::system_clock::time_point;
using Duration = std::chrono::milliseconds;

/// Ids, tokens and hashes are made of letters, digits, '-' and '_', so they are safe in a link.
class Tokens {
 public:
  virtual ~Tokens() = default;

  /// Knowing a game's id is what lets one watch it.
  virtual std::string new_game_id() const = 0;
  /// For a seat or an invitation.
  virtual std::string new_token() const = 0;
  /// A token for another game that only the holder of `token` can work out.
  virtual std::string derive(std::string_view token, std::string_view game_id) const = 0;

  /// What is stored in a token's stead. Never empty.
  virtual std::string hash(std::string_view token) const = 0;
  /// An empty hash matches nothing.
  virtual bool matches(std::string_view hash, std::string_view token) const = 0;
};

/// How other devices reach a host.
class Network {
 public:
  virtual ~Network() = default;

  /// For links that are given to others.
  virtual std::string shared_origin() const = 0;
  /// Whether another device can follow those links, as things are set up.
  virtual bool is_shared() const = 0;
  /// The rows of the QR code of `text`, with '1' for a dark module and '0' for a light one.
  virtual std::vector<std::string> qr_code(std::string_view text) const = 0;
};

/// What a job does, the most urgent first.
enum class Work : std::uint8_t { saving, thinking, reviewing };

class Host {
 public:
  virtual ~Host() = default;

  virtual Store& store() = 0;
  virtual const Tokens& tokens() const = 0;
  /// Null where the host serves only the person at it.
  virtual const Network* network() const = 0;
  /// Likewise.
  virtual Lockers* lockers() { return nullptr; }

  /// Runs `job` some time after returning, unless the host closes first. The lanes of one kind of
  /// work take turns. A job is short: long work posts itself again.
  virtual void run_later(Work work, const std::string& lane, std::function<void()> job) = 0;

  virtual Time now() const { return std::chrono::system_clock::now(); }
  /// For how long games could be played here, over all the host's runs. The games' clocks go by it.
  virtual Duration uptime() = 0;
  virtual Seed new_seed() = 0;

  /// Counts new games against a client's allowance, if they fit in it.
  virtual bool admit_games(const std::string& client, int games) = 0;
  /// Tells the operator. Never pass a token, a seed or a hidden card.
  virtual void log_problem(std::string_view message) = 0;
};

}  // namespace swdb::service
