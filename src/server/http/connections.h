#pragma once

#include <boost/asio/ip/tcp.hpp>
#include <map>
#include <set>

#include "server/http/listener.h"

namespace swdb::server {

/// Connections beyond a limit that may be waiting for their refusal; more are just closed.
inline constexpr int kMaxUnwelcome = 64;

class Connection;

/// What the connections have in common. Only the network thread touches it.
struct OpenConnections {
  /// Serves a socket that has just been accepted, or turns it away if there are too many.
  void admit(boost::asio::ip::tcp::socket socket);
  /// Closes each connection, once it has sent the reply that it owes.
  void close();

  ConnectionLimits limits;
  Handler* handler = nullptr;
  std::set<Connection*> connections;
  std::map<std::string, int> open_by_address;
  int large_bodies = 0;
  bool closing = false;
};

}  // namespace swdb::server
