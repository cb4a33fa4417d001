#include "server/http/listener.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/resource.h>

#include <boost/asio/post.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>

#include "base/words.h"
#include "server/http/connections.h"
#include "server/log.h"

namespace swdb::server {
namespace {

namespace asio = boost::asio;
using asio::ip::tcp;
using boost::system::error_code;
using namespace std::chrono_literals;

constexpr int kSpareFiles = 2 * kMaxUnwelcome;

/// Asio leaves its sockets to be inherited, and a browser that held one would keep the port.
void close_on_exec(int socket) { fcntl(socket, F_SETFD, FD_CLOEXEC); }

/// Makes room for `connections` among the process's open files, and returns how many fit.
int fit_connections(int connections) {
  rlimit files{};
  getrlimit(RLIMIT_NOFILE, &files);
  const auto wanted = static_cast<rlim_t>(connections) + kSpareFiles;
  files.rlim_cur = std::max(files.rlim_cur, std::min(wanted, files.rlim_max));
  if (setrlimit(RLIMIT_NOFILE, &files) != 0) getrlimit(RLIMIT_NOFILE, &files);
  return static_cast<int>(std::min(wanted, files.rlim_cur)) - kSpareFiles;
}

}  // namespace

struct Listener::Network {
  OpenConnections open;
  asio::io_context context{1};
  tcp::acceptor acceptor{context};
  asio::steady_timer pause{context};
  asio::signal_set signals{context};

  void accept() {
    if (open.closing) return;
    acceptor.async_accept([this](error_code error, tcp::socket socket) {
      if (open.closing) return;
      if (!error || error == asio::error::connection_aborted) {
        accept();
        close_on_exec(socket.native_handle());
        return open.admit(std::move(socket));
      }
      log_problem("Cannot accept a connection: " + error.message());
      pause.expires_after(100ms);
      pause.async_wait([this](error_code) { accept(); });
    });
  }

  void close() {
    open.close();
    acceptor.close();
    signals.cancel();
    signals.clear();  // So that a second Ctrl-C ends the program at once.
  }
};

Listener::Listener(const std::string& host, int port, const ConnectionLimits& limits)
    : network_(std::make_unique<Network>()) {
  network_->open.limits = limits;
  network_->open.limits.connections = fit_connections(limits.connections);
  try {
    const tcp::endpoint endpoint =
        *tcp::resolver(network_->context).resolve(host, std::to_string(port), {}).begin();
    network_->acceptor = tcp::acceptor(network_->context, endpoint);
    close_on_exec(network_->acceptor.native_handle());
  } catch (const boost::system::system_error& error) {
    const std::string cause =
        tr("cannot listen on port {} of {}: {}", port, quote(host), error.code().message());
    if (error.code() == asio::error::address_in_use) throw PortInUse(cause);
    throw Error(cause);
  }
}

Listener::~Listener() = default;

int Listener::port() const { return network_->acceptor.local_endpoint().port(); }

std::string Listener::address() const {
  return network_->acceptor.local_endpoint().address().to_string();
}

void Listener::stop_on_signals() {
  network_->signals.add(SIGINT);
  network_->signals.add(SIGTERM);
  network_->signals.async_wait([this](error_code error, int) {
    if (!error) network_->close();
  });
}

void Listener::run(Handler& handler) {
  network_->open.handler = &handler;
  network_->accept();
  while (!network_->context.stopped()) {
    try {
      network_->context.run();
    } catch (const std::exception& error) {
      log_problem(fmt::format("A connection failed: {}", error.what()));
    }
  }
}

void Listener::stop() {
  asio::post(network_->context, [this] { network_->close(); });
}

}  // namespace swdb::server
