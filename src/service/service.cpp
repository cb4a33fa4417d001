#include "service/service.h"

#include <fmt/format.h>

#include "service/routes/call.h"

namespace swdb::service {
namespace {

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

Match find_route(const Request& request) {
  Match match;
  if (!request.path().starts_with(kApi)) return match;
  const std::string_view path = request.path().substr(kApi.size());
  for (const auto routes : {
           general_routes(),
           lobby_routes(),
           seat_routes(),
           play_routes(),
           study_routes(),
           career_routes(),
           restore_routes(),
           recovery_routes(),
           tutorial_routes(),
           workshop_routes(),
           challenge_routes(),
           board_routes(),
           puzzle_routes(),
       }) {
    for (const Route& route : routes) {
      if (!fits(route.pattern, path, match.id)) continue;
      if (route.method == request.action()) return {&route, match.id, {}};
      match.other_methods.append(match.other_methods.empty() ? "" : ", ").append(route.method);
    }
  }
  return match;
}

const Locale& locale_of(const Request& request) {
  return Locale::nearest(request.parameter("lang").value_or(request.header("accept-language")));
}

/// What to tell the client of the exception being handled. What goes wrong on the host's side is
/// for the operator's eyes alone, since the cause could name a hidden card.
Refusal explain_exception(Host& host) {
  try {
    throw;
  } catch (const Refusal& refusal) {
    return refusal;
  } catch (const StorageError& error) {
    host.log_problem(fmt::format("The database failed: {}", error.what()));
    using Kind = StorageError::Kind;
    if (error.kind == Kind::locked) return {HttpStatus::unavailable, "database_locked"};
    return {HttpStatus::storage_failed,
            error.kind == Kind::disk_full ? "disk_full" : "storage_failed"};
  } catch (const DamagedGame& error) {
    host.log_problem(error.what());
    return {HttpStatus::fault, "damaged_game"};
  } catch (const Error& error) {
    return {HttpStatus::bad_request, "bad_request", error.what()};
  } catch (const std::exception& error) {
    host.log_problem(fmt::format("A request failed: {}", error.what()));
    return {HttpStatus::fault, "fault"};
  }
}

Response answer(const Route& route, const Call& call) {
  // Deleting shows nothing, and must work for a game that cannot be read.
  if (route.pattern.starts_with("games/ID") && route.method != "DELETE") {
    call.service.clocks.check(call.id);
    note_arrival(call);
  }
  Response response = route.answer(call);
  while (response.rest && !call.request.takes_parts) {
    Response part = response.rest();
    response.body += part.body;
    response.rest = std::move(part.rest);
  }
  return response;
}

}  // namespace

Demands demands_of(const Request& head) {
  const Route* route = find_route(head).route;
  return route ? Demands{route->pace, route->body_limit} : Demands{};
}

Response refusal_reply(const Request& head, const Refusal& refusal) {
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
  return response;
}

Service::Service(Host& its_host, CardSetPtr set)
    : host(its_host),
      cards(std::move(set)),
      live(host.tokens()),
      rooms(host,
            [this](const std::string& id, const Room* room) {
              live.announce(id, room ? &room->seating : nullptr);
              clocks.watch(id, room ? &room->seating : nullptr);
              if (room) {
                bots.wake(*room);
              } else {
                reviews.drop(id);
              }
            }),
      bots(host, rooms),
      clocks(host, rooms),
      reviews(host),
      balance_checks(host),
      paces(host) {}

Response Service::handle(const Request& request) {
  const Locale& locale = locale_of(request);
  const MessageScope language(locale.error_messages());
  try {
    const Match match = find_route(request);
    if (match.route) return answer(*match.route, {*this, request, locale, std::string(match.id)});
    if (match.other_methods.empty()) throw Refusal(HttpStatus::not_found, "no_route");
    throw Refusal(HttpStatus::wrong_method, "wrong_method", match.other_methods);
  } catch (const std::exception&) {
    return refusal_reply(request, explain_exception(host));
  }
}

bool Service::tidy(std::chrono::seconds idle) {
  const Time cutoff = host.now() - idle;
  reviews.evict(cutoff);
  balance_checks.evict();
  paces.evict(cutoff);
  bots.retry();
  return rooms.evict(cutoff);
}

}  // namespace swdb::service
