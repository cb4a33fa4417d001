#include "server/http/connections.h"

#include <boost/asio/steady_timer.hpp>
#include <boost/asio/write.hpp>
#include <boost/beast/core.hpp>
#include <boost/beast/http.hpp>
#include <boost/beast/websocket.hpp>
#include <deque>
#include <sstream>

#include "base/words.h"
#include "server/http/wire.h"

namespace swdb::server {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
namespace websocket = beast::websocket;
using asio::ip::tcp;
using beast::error_code;

constexpr std::chrono::seconds kLinger{2};
constexpr int kLargeBodyPatience = 6;  ///< Times the usual.
constexpr std::size_t kReadBytes = 2048;

}  // namespace

/// One socket: a series of requests, of which the last may make it a WebSocket.
class Connection : public std::enable_shared_from_this<Connection> {
 public:
  Connection(OpenConnections& open, tcp::socket socket, const asio::ip::address& address)
      : open_(open),
        executor_(socket.get_executor()),
        stream_(std::move(socket)),
        deadline_(executor_),
        address_(address.to_string()) {
    open_.connections.insert(this);
    const int from_there = ++open_.open_by_address[address_];
    welcome_ = std::ssize(open_.connections) <= open_.limits.connections &&
               (address.is_loopback() || from_there <= open_.limits.connections_per_address);
    if (from_there > open_.limits.connections_per_address + kMaxUnwelcome && !welcome_) drop();
  }

  ~Connection() {
    set_large_body(false);
    open_.connections.erase(this);
    if (--open_.open_by_address[address_] == 0) open_.open_by_address.erase(address_);
  }

  void start() { read_head(); }

  void finish() {
    if (!answering_) return drop();
    keep_alive_ = false;
    // A reply that is on its way to a client who does not read would hold the server up.
    if (deadline_.expiry() != std::chrono::steady_clock::time_point::max()) allow(kLinger);
  }

 private:
  using Step = void (Connection::*)(error_code);
  /// The one type of completion handler, as Beast is compiled anew for each.
  struct Then {
    std::shared_ptr<Connection> self;
    Step step;
    void operator()(error_code error, std::size_t /*bytes*/ = 0) const { ((*self).*step)(error); }
  };
  Then then(Step step) { return {shared_from_this(), step}; }

  tcp::socket& socket() { return stream_.next_layer(); }

  void drop() {
    error_code ignored;
    std::ignore = socket().close(ignored);
    deadline_.cancel();
    conversation_.reset();
  }

  void allow(std::chrono::milliseconds time) {
    deadline_.expires_after(time);
    deadline_.async_wait([weak = weak_from_this()](error_code error) {
      const auto self = weak.lock();
      if (self && !error && self->deadline_.expiry() <= std::chrono::steady_clock::now()) {
        self->drop();
      }
    });
  }
  void allow_any_time() { deadline_.expires_at(std::chrono::steady_clock::time_point::max()); }

  void await_request() {
    if (buffer_.size() > 0) return read_head();
    allow(open_.limits.silence);
    socket().async_wait(tcp::socket::wait_read, then(&Connection::on_readable));
  }

  void on_readable(error_code error) {
    if (!error) read_head();
  }

  void read_head() {
    allow(welcome_ ? open_.limits.patience : kLinger);
    request_ = {};
    parser_.emplace();
    parser_->header_limit(kMaxHeaderBytes);
    // The real limit depends on the route, so it is set once the head is in.
    parser_->body_limit(std::numeric_limits<std::uint64_t>::max());
    http::async_read_header(socket(), buffer_, *parser_, then(&Connection::on_head));
  }

  Request head() const {
    const auto& fields = parser_->get();
    Request request;
    request.method = fields.method_string();
    request.target = fields.target();
    request.address = address_;
    request.websocket = websocket::is_upgrade(fields);
    for (const auto& field : fields) {
      std::string& value = request.headers[lower_case(field.name_string())];
      value.append(value.empty() ? "" : ", ").append(field.value());
    }
    take_host_from_target(request);
    return request;
  }

  void set_large_body(bool large) {
    open_.large_bodies += int{large} - int{std::exchange(large_body_, large)};
  }

  void on_head(error_code error) {
    if (error) return on_unreadable(error);
    request_ = head();
    if (!welcome_) return refuse({HttpStatus::unavailable, "too_many_connections"});

    const std::size_t limit = open_.handler->body_limit(request_);
    if (parser_->content_length().value_or(0) > limit)
      return on_unreadable(http::error::body_limit);
    parser_->body_limit(limit);
    if (!parser_->is_done() && parser_->content_length().value_or(limit) > kLargeBodyBytes) {
      if (open_.large_bodies == kMaxLargeBodies) {
        return refuse({HttpStatus::unavailable, "too_many_connections"});
      }
      set_large_body(true);
      allow(kLargeBodyPatience * open_.limits.patience);
    }
    if (lower_case(request_.header("expect")) != "100-continue") return read_body({});
    response_ = {http::status::continue_, parser_->get().version()};
    http::async_write(socket(), response_, then(&Connection::read_body));
  }

  void read_body(error_code error) {
    if (error || parser_->is_done()) return on_request(error);
    http::async_read(socket(), buffer_, *parser_, then(&Connection::on_request));
  }

  void on_unreadable(error_code error) {
    if (error == http::error::body_limit) {
      const std::size_t limit = open_.handler->body_limit(request_);
      refuse({HttpStatus::too_large, "too_large", std::to_string(limit >> 10)});
    } else if (error == http::error::header_limit) {
      refuse({HttpStatus::headers_too_large, "too_large", std::to_string(kMaxHeaderBytes >> 10)});
    } else if (error != http::error::end_of_stream && error != http::error::partial_message &&
               error.category() == make_error_code(http::error::bad_method).category()) {
      refuse({HttpStatus::bad_request, "malformed", error.message()});
    }
  }

  void refuse(const Refusal& refusal) {
    keep_alive_ = false;
    reply(open_.handler->refuse(request_, refusal));
  }

  void on_request(error_code error) {
    if (error) return on_unreadable(error);
    if (open_.closing) return;
    allow_any_time();
    answering_ = true;
    keep_alive_ = parser_->keep_alive();
    request_.body = std::move(parser_->get().body());
    open_.handler->submit(std::move(request_), taken_by(&Connection::reply));
  }

  /// The tracked executor keeps the network thread running until the reply has come.
  Handler::Reply taken_by(void (Connection::*take)(Response)) {
    return [self = shared_from_this(), take,
            executor = asio::prefer(executor_, asio::execution::outstanding_work.tracked)](
               Response response) mutable {
      asio::post(executor, [self = std::move(self), take, taken = std::move(response)]() mutable {
        ((*self).*take)(std::move(taken));
      });
    };
  }

  void reply(Response response) {
    set_large_body(false);
    if (response.conversation) return upgrade(std::move(response.conversation));
    response_ = {static_cast<http::status>(response.status), parser_->get().version()};
    for (const auto& [name, value] : response.headers) response_.set(name, value);
    response_.set(http::field::date, http_date(std::chrono::system_clock::now()));
    if (response.rest) return reply_in_parts(std::move(response));
    response_.keep_alive(keep_alive_);
    if (response.status != HttpStatus::not_modified) response_.content_length(response.body.size());
    if (parser_->get().method() != http::verb::head) response_.body() = std::move(response.body);
    allow(open_.closing ? kLinger : open_.limits.patience);
    http::async_write(socket(), response_, then(&Connection::on_replied));
  }

  /// Each part is made once the one before it has gone, so the work stops if the client does.
  void reply_in_parts(Response first) {
    response_.chunked(response_.version() > 10);  // HTTP/1.0 ends such a body by closing.
    keep_alive_ = keep_alive_ && response_.chunked();
    response_.keep_alive(keep_alive_);
    std::ostringstream fields;
    fields << response_.base();
    part_ = fields.str();
    if (parser_->get().method() == http::verb::head) return write_part();
    on_part(std::move(first));
  }

  void on_part(Response part) {
    if (part.status != HttpStatus::ok) return drop();
    rest_ = std::move(part.rest);
    part_ += response_.chunked() ? chunk_of(part.body, !rest_) : part.body;
    write_part();
  }

  void write_part() {
    allow(open_.closing ? kLinger : open_.limits.patience);
    asio::async_write(socket(), asio::buffer(part_), then(&Connection::on_part_sent));
  }

  void on_part_sent(error_code error) {
    std::string().swap(part_);
    if (error || !rest_) return on_replied(error);
    allow_any_time();
    open_.handler->submit_rest(head(), std::exchange(rest_, {}), taken_by(&Connection::on_part));
  }

  void on_replied(error_code error) {
    answering_ = false;
    response_ = {};
    response_.body().shrink_to_fit();  // Or each idle connection would hold its longest reply.
    if (error || open_.closing) return;
    if (keep_alive_) return await_request();
    // Closing with input unread would reset the connection, and the client might miss the reply.
    std::ignore = socket().shutdown(tcp::socket::shutdown_send, error);
    allow(kLinger);
    discard_input(error);
  }

  void discard_input(error_code error) {
    if (error) return;
    buffer_.clear();
    socket().async_read_some(buffer_.prepare(kReadBytes), then(&Connection::discard_input));
  }

  void upgrade(std::shared_ptr<Conversation> conversation) {
    answering_ = false;
    if (open_.closing) return;
    conversation_ = std::move(conversation);
    allow(open_.limits.patience);
    stream_.read_message_max(kMaxMessageBytes);
    stream_.set_option(websocket::stream_base::timeout{.handshake_timeout = kLinger,
                                                       .idle_timeout = open_.limits.silence,
                                                       .keep_alive_pings = true});
    stream_.async_accept(parser_->get(), then(&Connection::read_message));
  }

  void read_message(error_code error) {
    if (error) return drop();
    buffer_.clear();
    stream_.async_read(buffer_, then(&Connection::on_message));
  }

  void on_message(error_code error) {
    if (error || !conversation_) return drop();
    allow_any_time();
    if (!conversation_->hear(beast::buffers_to_string(buffer_.data()), sender())) {
      conversation_.reset();
      allow(kLinger);
      return stream_.async_close(websocket::close_code::policy_error, then(&Connection::on_closed));
    }
    read_message({});
  }

  void on_closed(error_code /*error*/) { drop(); }

  /// It holds the connection only on the network thread, where alone it may be destroyed.
  Sender sender() {
    return [executor = executor_, weak = weak_from_this()](std::string message) {
      asio::post(executor, [weak, message = std::move(message)]() mutable {
        if (const auto self = weak.lock()) self->enqueue(std::move(message));
      });
    };
  }

  void enqueue(std::string message) {
    if (!conversation_) return;
    if (unsent_.size() == kMaxUnsentMessages) return drop();
    unsent_.push_back(std::move(message));
    if (unsent_.size() == 1) write_message();
  }

  void write_message() {
    stream_.async_write(asio::buffer(unsent_.front()), then(&Connection::on_sent));
  }

  void on_sent(error_code error) {
    if (error) return drop();
    unsent_.pop_front();
    if (!unsent_.empty()) write_message();
  }

  OpenConnections& open_;
  const asio::any_io_executor executor_;
  websocket::stream<tcp::socket, false> stream_;
  asio::steady_timer deadline_;
  std::string address_;
  bool welcome_ = true;
  bool answering_ = false;
  bool keep_alive_ = false;
  bool large_body_ = false;
  beast::flat_buffer buffer_;
  std::optional<http::request_parser<http::string_body>> parser_;
  Request request_;
  http::response<http::string_body> response_;
  std::string part_;
  std::function<Response()> rest_;
  std::shared_ptr<Conversation> conversation_;
  std::deque<std::string> unsent_;
};

void OpenConnections::admit(tcp::socket socket) {
  error_code error;
  asio::ip::address address = socket.remote_endpoint(error).address();
  if (error) return;
  if (std::ssize(connections) >= limits.connections + kMaxUnwelcome) return;
  if (address.is_v6() && address.to_v6().is_v4_mapped()) {
    address = asio::ip::make_address_v4(asio::ip::v4_mapped, address.to_v6());
  }
  std::ignore = socket.set_option(tcp::no_delay(true), error);
  std::make_shared<Connection>(*this, std::move(socket), address)->start();
}

void OpenConnections::close() {
  closing = true;
  handler->wind_down();
  for (Connection* connection : connections) connection->finish();
}

}  // namespace swdb::server
