#include "server/http/content.h"

#include <fmt/format.h>
#include <zlib.h>

#include <array>

#include "server/gzip.h"

namespace swdb::server {
namespace {

struct FileType {
  std::string_view extension;
  std::string_view name;
  bool compressible;
};

constexpr std::array kFileTypes{
    FileType{".html", "text/html; charset=utf-8", true},
    FileType{".js", "text/javascript; charset=utf-8", true},
    FileType{".css", "text/css; charset=utf-8", true},
    FileType{".txt", "text/plain; charset=utf-8", true},
    FileType{".svg", "image/svg+xml", true},
    FileType{".json", "application/json", true},
    FileType{".png", "image/png", false},
    FileType{".woff2", "font/woff2", false},
    FileType{"", "application/octet-stream", false},
};

/// The reply to a move is shorter than this, and quicker sent as it is.
constexpr std::size_t kWorthCompressing = 16 << 10;

const FileType& type_of(std::string_view name) {
  const FileType* type = kFileTypes.data();
  while (!name.ends_with(type->extension)) ++type;
  return *type;
}

/// `part` as the next of one compressed stream, and likewise all that follow it.
Response compressed(Response part, const std::shared_ptr<Gzip>& stream) {
  part.body = stream->add(part.body, !part.rest);
  if (part.rest) part.rest = [stream, rest = part.rest] { return compressed(rest(), stream); };
  return part;
}

bool accepts_gzip(const Request& request) {
  std::string accepted = lower_case(request.header("accept-encoding"));
  std::erase(accepted, ' ');
  for (const std::string_view coding : split(accepted, ',')) {
    if (coding == "gzip") return true;
    if (coding.starts_with("gzip;q=")) return coding.find_first_of("123456789") != coding.npos;
  }
  return false;
}

}  // namespace

Assets::Assets(std::span<const EmbeddedFile> files) {
  constexpr std::string_view kFolder = "web";
  for (const auto& [name, content] : files) {
    if (split(name, '/').front() != kFolder) continue;
    const FileType& type = type_of(name);
    by_path_[std::string(name.substr(kFolder.size()))] = {
        .content = content,
        .type = type.name,
        .compressed = type.compressible ? Gzip(Z_DEFAULT_COMPRESSION).add(content, true) : "",
        .tag =
            fmt::format("W/\"{:x}-{:x}\"", content.size(),
                        crc32(0, reinterpret_cast<const Bytef*>(content.data()), content.size()))};
  }
}

Response Assets::serve(const Request& request) const {
  const std::string_view path = request.path();
  const auto found = by_path_.find(path == "/" ? "/index.html" : path);
  if (found == by_path_.end()) {
    throw Refusal(HttpStatus::not_found, by_path_.empty() ? "no_client" : "no_route");
  }
  const Asset& asset = found->second;
  Response response;
  response.headers = {
      {"Content-Type", std::string(asset.type)},
      {"ETag", asset.tag},
      {"Vary", "Accept-Encoding"},
      // The bundler puts a hash of the content into the name of each file in that folder.
      {"Cache-Control", path.starts_with("/assets/") ? "max-age=31536000, immutable" : "no-cache"}};
  if (request.header("if-none-match").find(asset.tag) != std::string_view::npos) {
    response.status = HttpStatus::not_modified;
  } else if (!asset.compressed.empty() && accepts_gzip(request)) {
    response.headers["Content-Encoding"] = "gzip";
    response.body = asset.compressed;
  } else {
    response.body = asset.content;
  }
  return response;
}

void compress(const Request& request, Response& response) {
  if (response.body.size() < kWorthCompressing || !accepts_gzip(request)) return;
  response = compressed(std::move(response), std::make_shared<Gzip>(Z_BEST_SPEED));
  response.headers["Content-Encoding"] = "gzip";
}

void add_security_headers(Response& response) {
  response.headers.insert({
      {"Content-Security-Policy",
       "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; "
       "img-src 'self' data:; font-src 'self'; connect-src 'self'; base-uri 'none'; "
       "form-action 'none'; frame-ancestors 'none'"},
      {"X-Content-Type-Options", "nosniff"},
      {"Referrer-Policy", "same-origin"},
      {"Cross-Origin-Resource-Policy", "same-origin"},
      {"Cache-Control", "no-store"},
  });
}

}  // namespace swdb::server
