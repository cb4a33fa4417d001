#pragma once

#include <arpa/inet.h>
#include <fmt/format.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <stdexcept>

#include "notation/json.h"

// Blocking clients for a server on loopback. They share no code with the server, so they check it,
// and they let a test send what no library would.

namespace swdb::drill {

/// The connection failed, closed or stayed silent.
struct Disconnected : std::runtime_error {
  using std::runtime_error::runtime_error;
};

class Socket {
 public:
  explicit Socket(int port) : file_(socket(AF_INET, SOCK_STREAM, 0)) {
    const int yes = 1;
    const timeval patience{.tv_sec = 30, .tv_usec = 0};
    setsockopt(file_, IPPROTO_TCP, TCP_NODELAY, &yes, sizeof yes);
    setsockopt(file_, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
    sockaddr_in address{};
    address.sin_family = AF_INET;
    address.sin_port = htons(port);
    address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    if (connect(file_, reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0) {
      close(file_);
      throw Disconnected("cannot connect");
    }
  }
  ~Socket() { close(file_); }
  Socket(const Socket&) = delete;
  Socket& operator=(const Socket&) = delete;

  void write(std::string_view bytes) const {
    while (!bytes.empty()) {
      const ssize_t sent = send(file_, bytes.data(), bytes.size(), MSG_NOSIGNAL);
      if (sent <= 0) throw Disconnected("cannot send");
      bytes.remove_prefix(sent);
    }
  }

  std::string read(std::size_t count) {
    while (unread_.size() < count) fill();
    std::string bytes = unread_.substr(0, count);
    unread_.erase(0, count);
    return bytes;
  }

  std::string read_through(std::string_view end) {
    while (unread_.find(end) == std::string::npos) fill();
    return read(unread_.find(end) + end.size());
  }

  /// Skips what the server sends. False if it then falls silent without hanging up.
  bool is_dropped() {
    while (receive() > 0) unread_.clear();
    return !silent_;
  }

 private:
  ssize_t receive() {
    std::array<char, 16384> bytes;
    const ssize_t count = recv(file_, bytes.data(), bytes.size(), 0);
    silent_ = count < 0 && errno == EAGAIN;
    if (count > 0) unread_.append(bytes.data(), count);
    return count;
  }

  void fill() {
    if (receive() <= 0) throw Disconnected(silent_ ? "no answer" : "the server hung up");
  }

  int file_;
  std::string unread_;
  bool silent_ = false;
};

struct Reply {
  int status = 0;
  std::string body;

  void require_success() const {
    if (status != 200) throw std::runtime_error(fmt::format("status {}: {}", status, body));
  }
  json::object accepted() const {
    require_success();
    return std::move(parse_json(body).as_object());
  }
};

inline std::string text_at(const json::object& object, std::string_view key) {
  return std::string(object.at(key).as_string());
}

class Http : public Socket {
 public:
  using Socket::Socket;

  Reply get(std::string_view route, std::string_view token = {}) {
    return call("GET", route, token, "");
  }
  Reply post(std::string_view route, const json::object& body, std::string_view token = {}) {
    return call("POST", route, token, to_text(body));
  }

  Reply read_reply() {
    constexpr std::string_view kLength = "Content-Length: ";
    const std::string head = read_through("\r\n\r\n");
    const int status = std::stoi(head.substr(head.find(' ')));
    if (head.find("Transfer-Encoding: chunked") != std::string::npos)
      return {status, read_chunks()};
    const std::size_t mark = head.find(kLength);
    return {status,
            read(mark == std::string::npos ? 0 : std::stoul(head.substr(mark + kLength.size())))};
  }

 private:
  std::string read_chunks() {
    std::string body;
    while (true) {
      const std::size_t size = std::stoul(read_through("\r\n"), nullptr, 16);
      body += read(size);
      read_through("\r\n");
      if (size == 0) return body;
    }
  }

  Reply call(std::string_view method, std::string_view route, std::string_view token,
             std::string_view body) {
    write(fmt::format("{} /api/{} HTTP/1.1\r\nHost: localhost\r\n{}Content-Length: {}\r\n\r\n{}",
                      method, route,
                      token.empty() ? "" : fmt::format("Authorization: Bearer {}\r\n", token),
                      body.size(), body));
    return read_reply();
  }
};

class WebSocket : public Http {
 public:
  WebSocket(int port, std::string_view game, std::string_view more_headers = {}) : Http(port) {
    write(
        fmt::format("GET /api/games/{}/live HTTP/1.1\r\nHost: localhost\r\nUpgrade: websocket\r\n"
                    "Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
                    "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n{}\r\n",
                    game, more_headers));
    status = read_reply().status;
  }

  void say(const json::object& message) { write_frame(kText, to_text(message)); }
  void hello(std::string_view token) { say({{"type", "hello"}, {"token", token}}); }

  json::object listen() {
    while (true) {
      const std::string head = read(2);
      const std::string payload = read(head[1]);  // The server's messages are all short.
      if (head[0] == kText) return parse_json(payload).as_object();
      if (head[0] != kPing) throw Disconnected("the server closed the WebSocket");
      write_frame(kPong, payload);
    }
  }

  void await_seq(std::int64_t seq) {
    while (listen().at("seq").as_int64() < seq) continue;
  }

  int status = 0;

 private:
  static constexpr char kText = '\x81';
  static constexpr char kPing = '\x89';
  static constexpr char kPong = '\x8a';

  void write_frame(char kind, const std::string& payload) {
    constexpr std::size_t kLong = 126;
    const std::size_t size = payload.size();
    std::string frame{kind, static_cast<char>(0x80 | std::min(size, kLong))};
    if (size >= kLong) frame += {static_cast<char>(size >> 8), static_cast<char>(size)};
    write(frame + std::string(4, '\0') + payload);  // A mask of zeros.
  }
};

/// A game between two people, with both their tokens.
struct Duel {
  /// A new game, or one that goes on from the text of a record.
  explicit Duel(Http& http, std::string_view record = {}) {
    json::object lineup{{"seat", "empire"}, {"opponent", "human"}};
    if (!record.empty()) lineup["record"] = record;
    const json::object ticket = http.post(record.empty() ? "games" : "records", lineup).accepted();
    id = text_at(ticket, "id");
    tokens[0] = text_at(ticket, "token");
    tokens[1] =
        text_at(http.post(route("/join"), {{"invite", ticket.at("invite")}}).accepted(), "token");
  }

  std::string route(std::string_view rest = {}) const {
    return fmt::format("games/{}{}", id, rest);
  }
  /// Into `tokens`, for a reply about an unfinished game.
  static int mover(const json::object& game) { return game.at("to_move") == "empire" ? 0 : 1; }

  std::string id;
  std::array<std::string, 2> tokens;
};

}  // namespace swdb::drill
