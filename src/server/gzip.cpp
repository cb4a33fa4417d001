#include "server/gzip.h"

#include <zlib.h>

#include <array>
#include <new>

namespace swdb::server {
namespace {

constexpr int kGzipWindow = 16 + MAX_WBITS;

void feed(z_stream& stream, std::string_view input) {
  stream.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(input.data()));
  stream.avail_in = input.size();
}

/// Calls `step`, which is deflate or inflate, once, and adds what comes out to `output`.
int pump(z_stream& stream, int (*step)(z_stream*, int), int flush, std::string& output) {
  std::array<char, 16 << 10> block;
  stream.next_out = reinterpret_cast<Bytef*>(block.data());
  stream.avail_out = block.size();
  const int status = step(&stream, flush);
  output.append(block.data(), block.size() - stream.avail_out);
  return status;
}

}  // namespace

struct Gzip::Stream : z_stream {};

Gzip::Gzip(int level) : stream_(std::make_unique<Stream>()) {
  constexpr int kMemoryLevel = 8;
  if (deflateInit2(stream_.get(), level, Z_DEFLATED, kGzipWindow, kMemoryLevel,
                   Z_DEFAULT_STRATEGY) != Z_OK) {
    throw std::bad_alloc();
  }
}

Gzip::~Gzip() { deflateEnd(stream_.get()); }

std::string Gzip::add(std::string_view text, bool last) {
  std::string packed;
  feed(*stream_, text);
  do {
    pump(*stream_, deflate, last ? Z_FINISH : Z_NO_FLUSH, packed);
  } while (stream_->avail_out == 0);
  return packed;
}

std::optional<std::string> gunzip(std::string_view packed, bool first_line_only) {
  z_stream stream{};
  if (inflateInit2(&stream, kGzipWindow) != Z_OK) throw std::bad_alloc();
  const std::unique_ptr<z_stream, int (*)(z_stream*)> ending(&stream, inflateEnd);
  feed(stream, packed);
  std::string text;
  while (true) {
    const int status = pump(stream, inflate, Z_NO_FLUSH, text);
    if (status != Z_OK && status != Z_STREAM_END) return std::nullopt;
    if (status == Z_STREAM_END || (first_line_only && text.find('\n') != text.npos)) return text;
  }
}

}  // namespace swdb::server
