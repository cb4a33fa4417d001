#pragma once

#include "server/service.h"

namespace swdb::server {

/// The service behind a port. Throws Error if the port or the data folder cannot be used.
struct Server {
  explicit Server(const Options& options)
      : listener(options.host, options.port, options.connections),
        site(options.host, listener.address(), listener.port(), options.public_url),
        service(options, site) {}

  void run() { listener.run(service); }

  Listener listener;
  const Site site;
  Service service;
};

}  // namespace swdb::server
