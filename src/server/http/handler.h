#pragma once

#include "service/message.h"

namespace swdb::server {

using service::Conversation;
using service::HttpStatus;
using service::lower_case;
using service::Refusal;
using service::Request;
using service::Response;
using service::Sender;
using service::split;

/// What a Listener hands its requests to. It is called on the network thread and must not wait.
class Handler {
 public:
  virtual ~Handler() = default;

  /// The longest body to read for a request with this head.
  virtual std::size_t body_limit(const Request& head) const = 0;
  /// `reply` may be called from any thread.
  virtual void submit(Request request, std::function<void(Response)> reply) = 0;
  virtual Response refuse(const Request& head, const Refusal& refusal) const = 0;
};

}  // namespace swdb::server
