#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

// HTTP and WebSocket as plain values, so that requests can be handled without a socket.

namespace swdb::service {

enum class HttpStatus : short {
  ok = 200,
  not_modified = 304,
  bad_request = 400,
  unauthorized = 401,
  forbidden = 403,
  not_found = 404,
  wrong_method = 405,
  conflict = 409,
  too_large = 413,
  too_many_requests = 429,
  headers_too_large = 431,
  fault = 500,
  unavailable = 503,
  storage_failed = 507,
};

struct Request {
  std::string method = "GET";
  std::string target;  ///< The path and the query.
  /// By name in lower case.
  std::map<std::string, std::string, std::less<>> headers;
  std::string body;
  std::string address;       ///< Of the other end of the connection.
  std::string client{};      ///< Whom limits count it against.
  bool websocket = false;    ///< It asks for an upgrade.
  bool takes_parts = false;  ///< The host can send a reply that has a `rest`.

  /// The method, with HEAD taken for GET.
  std::string_view action() const;
  std::string_view path() const;
  /// Empty if it is absent.
  std::string_view header(std::string_view name) const;
  /// As it was sent: no value that the server takes needs escaping.
  std::optional<std::string_view> parameter(std::string_view name) const;
};

/// Sends a message to the client of a WebSocket. Any thread may call it, and it never waits.
using Sender = std::function<void(std::string)>;

/// The server's end of a WebSocket, destroyed when the socket closes.
class Conversation {
 public:
  virtual ~Conversation() = default;
  /// Whether to go on listening. It is called on the network thread, so it must not wait.
  virtual bool hear(std::string_view message, const Sender& send) = 0;
};

struct Response {
  HttpStatus status = HttpStatus::ok;
  std::map<std::string, std::string, std::less<>> headers;
  std::string body;
  std::shared_ptr<Conversation> conversation;  ///< Accepts an upgrade.
  /// Makes the next part of a long reply, of which only `body` and `rest` count. It is slow work.
  std::function<Response()> rest;
};

/// Says no to a request. what() is a key under `server.` in the locale files, and the text there
/// may have a place for `{detail}`.
class Refusal : public std::runtime_error {
 public:
  Refusal(HttpStatus code, const char* key, std::string particulars = {})
      : std::runtime_error(key), status(code), detail(std::move(particulars)) {}

  HttpStatus status;
  std::string detail;
};

/// The parts of `text` between each `separator`, empty ones too.
std::vector<std::string_view> split(std::string_view text, char separator);
std::string lower_case(std::string_view text);

}  // namespace swdb::service
