#include "wasm/browser_host.h"

#include "cards/card_file.h"

namespace swdb::wasm {
namespace {

using service::HttpStatus;

constexpr auto kIdle = std::chrono::minutes(5);

std::string text_in(const json::object& order, std::string_view key) {
  return std::string(order.at(key).as_string());
}

service::Request request_in(const json::object& order) {
  service::Request request{.method = text_in(order, "method"),
                           .target = text_in(order, "target"),
                           .headers = {},
                           .body = text_in(order, "body"),
                           .address = {},
                           .websocket = order.contains("socket")};
  for (const auto& header : order.at("headers").as_object()) {
    request.headers.emplace(header.key(), header.value().as_string());
  }
  return request;
}

}  // namespace

BrowserHost::BrowserHost() : service_(*this, core_set()) {}

std::string BrowserHost::carry_out(std::string_view order) {
  const json::object given = parse_json(order).as_object();
  const std::string type = text_in(given, "type");
  if (const json::value* uptime = given.if_contains("uptime")) {
    uptime_ = service::Duration(uptime->as_int64());
  }
  json::object outcome;
  try {
    if (type == "request") outcome["reply"] = answer(given);
    if (type == "say") hear(given.at("socket").as_int64(), text_in(given, "text"));
    if (type == "close") sockets_.erase(given.at("socket").as_int64());
    if (type == "update") update(given);
    if (type == "work") run_next_job();
    if (type == "tick") service_.clocks.check_all();
  } catch (const MovesNotRead& game) {
    outcome["needs"] = game.id;
  }
  outcome["changes"] = store_.take_changes();
  outcome["messages"] = std::exchange(messages_, {});
  outcome["problems"] = std::exchange(problems_, {});
  outcome["has_work"] = !jobs_.empty();
  outcome["clock_runs"] = service_.clocks.next_flag().has_value();
  return to_text(std::move(outcome));
}

void BrowserHost::run_later(service::Work work, const std::string& /*lane*/,
                            std::function<void()> job) {
  jobs_.emplace(work, std::move(job));
}

json::object BrowserHost::answer(const json::object& order) {
  service_.tidy(kIdle);
  const service::Request request = request_in(order);
  const std::size_t limit = service::demands_of(request).body_limit;
  const service::Response response =
      request.body.size() <= limit ? service_.handle(request)
                                   : refusal_reply(request, {HttpStatus::too_large, "too_large",
                                                             std::to_string(limit >> 10)});
  if (response.conversation) sockets_[order.at("socket").as_int64()] = response.conversation;
  json::object headers;
  for (const auto& [name, value] : response.headers) headers[name] = value;
  return {{"status", static_cast<int>(response.status)},
          {"headers", std::move(headers)},
          {"body", response.body}};
}

void BrowserHost::hear(std::int64_t socket, std::string_view message) {
  const auto open = sockets_.find(socket);
  const service::Sender send = [this, socket](const std::string& text) {
    messages_.push_back(json::object{{"socket", socket}, {"text", text}});
  };
  if (open != sockets_.end() && !open->second->hear(message, send)) sockets_.erase(open);
}

void BrowserHost::update(const json::object& order) {
  for (const json::value& entry : order.at("games").as_array()) {
    const json::object& game = entry.as_object();
    const std::string id = text_in(game, "id");
    if (game.contains("erased")) {
      store_.forget(id);
    } else {
      store_.mirror(game);
      if (!game.contains("moves")) {
        service_.clocks.watch_stored(id,
                                     store_.load(id, MirrorStore::Parts::without_moves)->seating);
        continue;
      }
    }
    try {
      service_.rooms.reload(id);
    } catch (const service::DamagedGame& error) {
      log_problem(error.what());
    }
  }
}

void BrowserHost::run_next_job() {
  if (!jobs_.empty()) jobs_.extract(jobs_.begin()).mapped()();
}

}  // namespace swdb::wasm
