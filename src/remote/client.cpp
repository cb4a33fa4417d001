#include "remote/client.h"

#include <boost/asio/connect.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/ssl.hpp>
#include <boost/beast/core/buffers_to_string.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/string_body.hpp>
#include <boost/beast/http/write.hpp>
#include <boost/beast/websocket/stream.hpp>
#include <functional>
#include <optional>

namespace swdb::remote {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
using asio::ip::tcp;
using boost::system::error_code;
using boost::system::system_error;

/// A server pings a quiet WebSocket well within this.
constexpr auto kSilence = std::chrono::seconds(60);
constexpr std::size_t kLongestMessage = 4096;

/// A blocking stream with a time limit, which Beast's own have only when used asynchronously. As
/// one type for plain and secure connections, it also halves what there is to compile.
class Wire {
 public:
  using executor_type = asio::io_context::executor_type;

  Wire(const Origin& origin, asio::ssl::context& tls) : stream_(io_, tls), secure_(origin.secure) {
    const auto endpoints = tcp::resolver(io_).resolve(origin.host, origin.port);
    must([&](const Done& done) {
      asio::async_connect(socket(), endpoints,
                          [done](error_code error, const tcp::endpoint&) { done(error, 0); });
    });
    socket().set_option(tcp::no_delay(true));
    if (!secure_) return;
    SSL_set_tlsext_host_name(stream_.native_handle(), origin.host.c_str());
    stream_.set_verify_mode(asio::ssl::verify_peer);
    stream_.set_verify_callback(asio::ssl::host_name_verification(origin.host));
    must([&](const Done& done) {
      stream_.async_handshake(asio::ssl::stream_base::client,
                              [done](error_code error) { done(error, 0); });
    });
  }

  executor_type get_executor() { return io_.get_executor(); }
  tcp::socket& socket() { return stream_.next_layer(); }

  template <class Buffers>
  std::size_t read_some(const Buffers& buffers, error_code& error) {
    return await(reading(beast::buffers_front(buffers)), error);
  }
  template <class Buffers>
  std::size_t read_some(const Buffers& buffers) {
    return must(reading(beast::buffers_front(buffers)));
  }
  template <class Buffers>
  std::size_t write_some(const Buffers& buffers, error_code& error) {
    return await(writing(beast::buffers_to_string(buffers)), error);
  }
  template <class Buffers>
  std::size_t write_some(const Buffers& buffers) {
    return must(writing(beast::buffers_to_string(buffers)));
  }

 private:
  using Done = std::function<void(error_code, std::size_t)>;
  using Operation = std::function<void(const Done&)>;

  Operation reading(asio::mutable_buffer buffer) {
    return [this, buffer](const Done& done) {
      secure_ ? stream_.async_read_some(buffer, done) : socket().async_read_some(buffer, done);
    };
  }
  Operation writing(std::string bytes) {
    return [this, bytes = std::move(bytes)](const Done& done) {
      const asio::const_buffer buffer = asio::buffer(bytes);
      secure_ ? stream_.async_write_some(buffer, done) : socket().async_write_some(buffer, done);
    };
  }

  std::size_t await(const Operation& start, error_code& error) {
    std::size_t bytes = 0;
    start([&](error_code outcome, std::size_t count) {
      error = outcome;
      bytes = count;
    });
    io_.restart();
    io_.run_for(kSilence);
    if (io_.stopped()) return bytes;
    socket().close();
    io_.run();
    error = asio::error::timed_out;
    return 0;
  }
  std::size_t must(const Operation& start) {
    error_code error;
    const std::size_t bytes = await(start, error);
    if (error) throw system_error(error);
    return bytes;
  }

  asio::io_context io_;
  asio::ssl::stream<tcp::socket> stream_;
  bool secure_;
};

/// How Beast ends a WebSocket that the server has closed.
void teardown(beast::role_type /*role*/, Wire& wire, error_code& /*error*/) {
  wire.socket().close();
}

template <class Work>
auto on_the_network(Work work) {
  try {
    return work();
  } catch (const system_error& error) {
    throw Unreachable(error.code().message());
  }
}

}  // namespace

struct Client::Parts {
  Origin origin;
  asio::ssl::context tls{asio::ssl::context::tls_client};
  std::optional<beast::websocket::stream<Wire, false>> socket{};
};

Client::Client(Origin origin) : parts_(std::make_unique<Parts>(Parts{std::move(origin)})) {
  if (parts_->origin.secure) parts_->tls.set_default_verify_paths();
}

Client::~Client() = default;

Reply Client::request(const std::string& target, std::string_view token, std::string body) {
  http::request<http::string_body> sent(body.empty() ? http::verb::get : http::verb::post, target,
                                        11);
  sent.set(http::field::host, parts_->origin.authority);
  sent.set(http::field::content_type, "application/json");
  if (!token.empty()) sent.set(http::field::authorization, "Bearer " + std::string(token));
  sent.keep_alive(false);
  sent.body() = std::move(body);
  sent.prepare_payload();
  return on_the_network([&] {
    Wire wire(parts_->origin, parts_->tls);
    http::write(wire, sent);
    beast::flat_buffer buffer;
    http::response<http::string_body> reply;
    http::read(wire, buffer, reply);
    return Reply{static_cast<int>(reply.result_int()), std::move(reply.body())};
  });
}

void Client::subscribe(const std::string& target, std::string_view greeting) {
  on_the_network([&] {
    auto& socket = parts_->socket.emplace(parts_->origin, parts_->tls);
    socket.read_message_max(kLongestMessage);
    socket.handshake(parts_->origin.authority, target);
    socket.write(asio::buffer(greeting.data(), greeting.size()));
  });
}

std::string Client::listen() {
  return on_the_network([&] {
    beast::flat_buffer buffer;
    parts_->socket->read(buffer);
    return beast::buffers_to_string(buffer.data());
  });
}

}  // namespace swdb::remote
