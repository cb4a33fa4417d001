#pragma once

#include <map>
#include <span>
#include <string>

#include "base/embedded.h"
#include "server/http/handler.h"

namespace swdb::server {

/// The files of the browser client, compressed once.
class Assets {
 public:
  /// Takes those named "web/…".
  explicit Assets(std::span<const EmbeddedFile> files);

  /// Throws a Refusal if there is no such file.
  Response serve(const Request& request) const;

 private:
  struct Asset {
    std::string_view content;
    std::string_view type;
    std::string compressed;  ///< Empty where it would not pay.
    std::string tag;
  };
  std::map<std::string, Asset, std::less<>> by_path_;
};

/// Compresses a long reply for a client that accepts it.
void compress(const Request& request, Response& response);

/// Adds the headers that keep a page from running, loading or being framed by anything foreign.
void add_security_headers(Response& response);

}  // namespace swdb::server
