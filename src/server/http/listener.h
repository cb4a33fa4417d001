#pragma once

#include <chrono>
#include <memory>
#include <string>

#include "base/error.h"
#include "server/http/handler.h"

namespace swdb::server {

struct ConnectionLimits {
  int connections = 4096;
  int connections_per_address = 256;  ///< Loopback is exempt: a proxy speaks for many.
  /// To send a request or a WebSocket's first message, and to take a reply.
  std::chrono::milliseconds patience = std::chrono::seconds(20);
  /// Between requests, and for a WebSocket to answer a ping.
  std::chrono::milliseconds silence = std::chrono::seconds(60);
};

inline constexpr std::size_t kMaxHeaderBytes = 16 << 10;
/// Only a few bodies longer than this are read at a time, and they get more time to come.
inline constexpr std::size_t kLargeBodyBytes = 4 << 20;
inline constexpr int kMaxLargeBodies = 2;
inline constexpr std::size_t kMaxMessageBytes = 1 << 10;
inline constexpr std::size_t kMaxUnsentMessages = 256;

class PortInUse : public Error {
 public:
  using Error::Error;
};

/// Speaks HTTP and WebSocket on one port, on one thread.
class Listener {
 public:
  /// Listens at once; port 0 picks a free one. Throws Error if it cannot.
  Listener(const std::string& host, int port, const ConnectionLimits& limits);
  ~Listener();

  int port() const;
  std::string address() const;

  /// Makes SIGINT and SIGTERM call stop().
  void stop_on_signals();
  /// Serves until stop(). Whatever holds a reply or a Sender must let go of it before the listener
  /// is destroyed.
  void run(Handler& handler);
  /// Answers the requests already taken and closes every connection. Any thread may call it.
  void stop();

 private:
  struct Network;
  std::unique_ptr<Network> network_;
};

}  // namespace swdb::server
