#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "base/error.h"

// Blocking HTTP and WebSocket calls to a server, plain or over TLS.

namespace swdb::remote {

struct Origin {
  bool secure = false;
  std::string host;
  std::string port;
  std::string authority;  ///< As the link has it.

  std::string text() const { return (secure ? "https://" : "http://") + authority; }
};

/// The server could not be reached, hung up or fell silent. Trying again may help.
class Unreachable : public Error {
 public:
  using Error::Error;
};

struct Reply {
  int status = 0;
  std::string body;
};

class Client {
 public:
  explicit Client(Origin origin);
  ~Client();
  Client(const Client&) = delete;
  Client& operator=(const Client&) = delete;

  /// A POST if there is a body, and else a GET.
  Reply request(const std::string& target, std::string_view token, std::string body = {});

  /// Opens a WebSocket in the place of any other, and sends its first message.
  void subscribe(const std::string& target, std::string_view greeting);
  /// Waits for its next message.
  std::string listen();

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace swdb::remote
