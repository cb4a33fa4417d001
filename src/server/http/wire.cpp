#include "server/http/wire.h"

#include <fmt/chrono.h>
#include <fmt/format.h>

#include <boost/url/parse.hpp>

namespace swdb::server {

void take_host_from_target(Request& request) {
  if (request.target.starts_with('/')) return;
  const auto url = boost::urls::parse_absolute_uri(request.target);
  if (!url || !url->has_authority()) return;
  request.headers["host"] = std::string_view(url->encoded_authority());
  request.target = fmt::format("{}{}", url->encoded_path().empty() ? "/" : "",
                               std::string_view(url->encoded_target()));
}

std::string http_date(std::chrono::system_clock::time_point time) {
  return fmt::format(std::locale::classic(), "{:%a, %d %b %Y %H:%M:%S} GMT",
                     fmt::gmtime(std::chrono::system_clock::to_time_t(time)));
}

std::string chunk_of(std::string_view part, bool last) {
  // An empty chunk is what ends a body.
  std::string chunk = part.empty() ? "" : fmt::format("{:x}\r\n{}\r\n", part.size(), part);
  return last ? chunk + "0\r\n\r\n" : chunk;
}

}  // namespace swdb::server
