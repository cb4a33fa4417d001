#include "server/gzip.h"

#include <zlib.h>

#include <array>
#include <new>

namespace swdb::server {
namespace {

constexpr int kGzipWindow = 16 + MAX_WBITS;
constexpr int kEitherWindow = 32 + MAX_WBITS;

const Bytef* bytes_of(std::string_view text) { return reinterpret_cast<const Bytef*>(text.data()); }

void feed(z_stream& stream, std::string_view input) {
  stream.next_in = const_cast<Bytef*>(bytes_of(input));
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

Gzip::Gzip(int level, std::string_view dictionary) : stream_(std::make_unique<Stream>()) {
  constexpr int kMemoryLevel = 8;
  const int window = dictionary.empty() ? kGzipWindow : MAX_WBITS;
  if (deflateInit2(stream_.get(), level, Z_DEFLATED, window, kMemoryLevel, Z_DEFAULT_STRATEGY) !=
      Z_OK) {
    throw std::bad_alloc();
  }
  if (!dictionary.empty())
    deflateSetDictionary(stream_.get(), bytes_of(dictionary), dictionary.size());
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

std::optional<std::string> gunzip(std::string_view packed, std::string_view dictionary,
                                  bool first_line_only) {
  z_stream stream{};
  if (inflateInit2(&stream, kEitherWindow) != Z_OK) throw std::bad_alloc();
  const std::unique_ptr<z_stream, int (*)(z_stream*)> ending(&stream, inflateEnd);
  feed(stream, packed);
  std::string text;
  while (true) {
    int status = pump(stream, inflate, Z_NO_FLUSH, text);
    if (status == Z_NEED_DICT) {
      status = inflateSetDictionary(&stream, bytes_of(dictionary), dictionary.size());
    }
    if (status != Z_OK && status != Z_STREAM_END) return std::nullopt;
    if (status == Z_STREAM_END || (first_line_only && text.find('\n') != text.npos)) return text;
  }
}

}  // namespace swdb::server
