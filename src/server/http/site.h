#pragma once

#include <string>
#include <vector>

#include "server/http/handler.h"

namespace swdb::server {

/// `--public-url` as a browser would send it in Origin. Throws Error if it is no such address.
std::string parse_origin(std::string_view url);

/// The names under which the server is reached, and so which requests come from its own pages.
class Site {
 public:
  /// `host` is what --host said and `address` what that came to. `public_url` may be empty.
  Site(std::string_view host, const std::string& address, int port, std::string_view public_url);

  /// For a browser on this machine.
  const std::string& local_origin() const { return local_origin_; }
  /// For links that are given to others.
  const std::string& shared_origin() const { return shared_origin_; }
  /// Whether another device can follow those links.
  bool is_shared() const { return shared_; }

  /// Throws a Refusal if the request is addressed to another site or made by a page of one.
  void check(const Request& request) const;
  /// Whom limits count a request against: its address, or behind a proxy the one that it reports.
  std::string client_of(const Request& request) const;

 private:
  bool loopback_;
  bool shared_;
  std::string public_origin_;
  std::string local_origin_;
  std::string shared_origin_;
  std::vector<std::string> names_;
};

}  // namespace swdb::server
