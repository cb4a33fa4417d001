#include "server/frontend.h"

#include "server/backend.h"

namespace swdb::server {
namespace {

/// Slow requests that one client may have waiting.
constexpr std::size_t kMaxBacklog = 16;

}  // namespace

Frontend::Frontend(const Options& options, const Site& site)
    : assets_(embedded_files()), backend_(std::make_unique<Backend>(options, site)) {}

Frontend::~Frontend() = default;

Response Frontend::handle(Request request) {
  request.client = backend_->site.client_of(request);
  try {
    Response response = answer(request);
    add_security_headers(response);
    return response;
  } catch (const Refusal& refusal) {
    return refuse(request, refusal);
  }
}

Response Frontend::answer(const Request& request) {
  backend_->site.check(request);
  if (!request.path().starts_with(service::kApi)) {
    if (request.action() != "GET") throw Refusal(HttpStatus::wrong_method, "wrong_method", "GET");
    return assets_.serve(request);
  }
  Response response = backend_->service.handle(request);
  compress(request, response);
  return response;
}

std::size_t Frontend::body_limit(const Request& head) const {
  return service::demands_of(head).body_limit;
}

void Frontend::submit(Request request, Reply reply) {
  const bool slow = service::demands_of(request).pace == service::Pace::slow;
  const std::string client = backend_->site.client_of(request);
  if (slow && backend_->thinkers.backlog(client) >= kMaxBacklog) {
    return reply(refuse(request, {HttpStatus::too_many_requests, "busy"}));
  }
  request.takes_parts = true;
  (slow ? backend_->thinkers : backend_->responders)
      .post(client, [this, slow, request = std::move(request), reply = std::move(reply)]() mutable {
        reply(slow && winding_down_ ? refuse(request, {HttpStatus::unavailable, "stopping"})
                                    : handle(std::move(request)));
      });
}

void Frontend::submit_rest(const Request& head, std::function<Response()> rest, Reply reply) {
  const std::string client = backend_->site.client_of(head);
  backend_->thinkers.post(client, [this, rest = std::move(rest), reply = std::move(reply)] {
    Response part;
    part.status = HttpStatus::unavailable;
    try {
      if (!winding_down_) part = rest();
    } catch (const std::exception& error) {
      backend_->log_problem(error.what());
    }
    reply(std::move(part));
  });
}

Response Frontend::refuse(const Request& head, const Refusal& refusal) const {
  Response response = service::refusal_reply(head, refusal);
  add_security_headers(response);
  return response;
}

}  // namespace swdb::server
