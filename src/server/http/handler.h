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
  /// It may be called from any thread.
  using Reply = std::function<void(Response)>;

  virtual ~Handler() = default;

  /// The longest body to read for a request with this head.
  virtual std::size_t body_limit(const Request& head) const = 0;
  virtual void submit(Request request, Reply reply) = 0;
  /// Has the `rest` of a reply made. A part that is not `ok` means that it failed.
  virtual void submit_rest(const Request& head, std::function<Response()> rest, Reply reply) = 0;
  virtual Response refuse(const Request& head, const Refusal& refusal) const = 0;
  /// No more requests will come, and those that wait should be answered soon.
  virtual void wind_down() = 0;
};

}  // namespace swdb::server
