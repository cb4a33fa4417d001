#include "server/service.h"

#include <fmt/format.h>

#include "server/api/call.h"
#include "server/log.h"

namespace swdb::server {
namespace {

constexpr std::string_view kApi = "/api/";
/// Slow requests that one client may have waiting.
constexpr std::size_t kMaxBacklog = 16;

struct Match {
  const Route* route = nullptr;
  std::string_view id;
  std::string other_methods;  ///< Those that the path has, if the request's is not among them.
};

/// Whether the path fits the pattern, in which case it sets `id` to what stands for "ID".
bool fits(std::string_view pattern, std::string_view path, std::string_view& id) {
  const std::size_t mark = pattern.find("ID");
  if (mark == std::string_view::npos) return pattern == path;
  if (!path.starts_with(pattern.substr(0, mark))) return false;
  id = path.substr(mark, path.find('/', mark) - mark);
  return path.substr(mark + id.size()) == pattern.substr(mark + 2);
}

std::string_view method_of(const Request& request) {
  return request.method == "HEAD" ? "GET" : std::string_view(request.method);
}

Match find_route(const Request& request) {
  Match match;
  if (!request.path().starts_with(kApi)) return match;
  const std::string_view path = request.path().substr(kApi.size());
  for (const auto routes : {
           general_routes(),
           lobby_routes(),
           play_routes(),
           study_routes(),
           tutorial_routes(),
       }) {
    for (const Route& route : routes) {
      if (!fits(route.pattern, path, match.id)) continue;
      if (route.method == method_of(request)) return {&route, match.id, {}};
      match.other_methods.append(match.other_methods.empty() ? "" : ", ").append(route.method);
    }
  }
  return match;
}

const Locale& locale_of(const Request& request) {
  const std::string_view preferred = request.header("accept-language");
  return Locale::nearest(
      request.parameter("lang").value_or(preferred.substr(0, preferred.find_first_of(",;"))));
}

/// What to tell the client of the exception being handled. What goes wrong on the server's side is
/// for the operator's eyes alone, since the cause could name a hidden card.
Refusal explain_exception() {
  try {
    throw;
  } catch (const Refusal& refusal) {
    return refusal;
  } catch (const StorageError& error) {
    log_problem(fmt::format("The database failed: {}", error.what()));
    return {HttpStatus::storage_failed, error.disk_full ? "disk_full" : "storage_failed"};
  } catch (const DamagedGame& error) {
    log_problem(error.what());
    return {HttpStatus::fault, "damaged_game"};
  } catch (const Error& error) {
    return {HttpStatus::bad_request, "bad_request", error.what()};
  } catch (const std::exception& error) {
    log_problem(fmt::format("A request failed: {}", error.what()));
    return {HttpStatus::fault, "fault"};
  }
}

}  // namespace

Service::Service(const Options& options, const Site& site)
    : assets_(embedded_files()), backend_(std::make_unique<Backend>(options, site)) {}

Service::~Service() = default;

Response Service::handle(const Request& request) {
  const MessageScope language(locale_of(request).error_messages());
  try {
    Response response = answer(request);
    add_security_headers(response);
    return response;
  } catch (const std::exception&) {
    return refuse(request, explain_exception());
  }
}

Response Service::answer(const Request& request) {
  backend_->site.check(request);
  if (!request.path().starts_with(kApi)) {
    if (method_of(request) != "GET") throw Refusal(HttpStatus::wrong_method, "wrong_method", "GET");
    return assets_.serve(request);
  }
  const Match match = find_route(request);
  if (!match.route) {
    if (match.other_methods.empty()) throw Refusal(HttpStatus::not_found, "no_route");
    throw Refusal(HttpStatus::wrong_method, "wrong_method", match.other_methods);
  }
  Response response =
      match.route->answer(Call(*backend_, request, locale_of(request), std::string(match.id)));
  compress(request, response);
  return response;
}

std::size_t Service::body_limit(const Request& head) const {
  const Route* route = find_route(head).route;
  return route ? route->body_limit : kMaxBodyBytes;
}

void Service::submit(Request request, std::function<void(Response)> reply) {
  const Route* route = find_route(request).route;
  const bool slow = route && route->pace == Pace::slow;
  const std::string client = backend_->site.client_of(request);
  if (slow && backend_->thinkers.backlog(client) >= kMaxBacklog) {
    return reply(refuse(request, {HttpStatus::too_many_requests, "busy"}));
  }
  (slow ? backend_->thinkers : backend_->clerks)
      .post(client, [this, request = std::move(request), reply = std::move(reply)] {
        reply(handle(request));
      });
}

Response Service::refuse(const Request& head, const Refusal& refusal) const {
  const std::string key = std::string("server.") + refusal.what();
  Response response = json_reply({{"error", locale_of(head)(key, {{"detail", refusal.detail}})}});
  response.status = refusal.status;
  switch (refusal.status) {
    case HttpStatus::unauthorized: response.headers["WWW-Authenticate"] = "Bearer"; break;
    case HttpStatus::wrong_method: response.headers["Allow"] = refusal.detail; break;
    case HttpStatus::too_many_requests:
    case HttpStatus::unavailable: response.headers["Retry-After"] = "5"; break;
    default: break;
  }
  add_security_headers(response);
  return response;
}

}  // namespace swdb::server
