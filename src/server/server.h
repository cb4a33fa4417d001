#pragma once

#include "server/frontend.h"

namespace swdb::server {

/// The service behind a port. Throws Error if the port or the data folder cannot be used.
struct Server {
  explicit Server(const Options& options)
      : listener(options.host, options.port, options.connections),
        site(options.host, listener.address(), listener.port(), options.public_url),
        frontend(options, site) {}

  void run() { listener.run(frontend); }

  Listener listener;
  const Site site;
  Frontend frontend;
};

}  // namespace swdb::server
