#include "server/packed_link.h"

#include <fmt/format.h>
#include <sodium.h>

#include <array>

#include "base/error.h"
#include "server/gzip.h"

namespace swdb::server {
namespace {

constexpr int kLinkAlphabet = sodium_base64_VARIANT_URLSAFE_NO_PADDING;
constexpr std::size_t kMostLinkBytes = 6000;

}  // namespace

std::string packed_link(std::string_view page, std::string_view mark, std::string_view text) {
  const std::string packed = Gzip(9).add(text, true);
  if (packed.size() > kMostLinkBytes) throw Error(tr("it is too long for a link"));
  std::string code(sodium_base64_encoded_len(packed.size(), kLinkAlphabet), '\0');
  sodium_bin2base64(code.data(), code.size(), reinterpret_cast<const unsigned char*>(packed.data()),
                    packed.size(), kLinkAlphabet);
  code.pop_back();
  return fmt::format("{}{}{}", page.substr(0, page.find('#')), mark, code);
}

std::optional<std::string> text_in_link(std::string_view link, std::string_view mark) {
  std::string_view code = link.substr(link.find(mark) + mark.size());
  code = code.substr(0, code.find('/'));
  std::array<unsigned char, kMostLinkBytes> packed{};
  std::size_t size = 0;
  if (sodium_base642bin(packed.data(), packed.size(), code.data(), code.size(), nullptr, &size,
                        nullptr, kLinkAlphabet) != 0) {
    return std::nullopt;
  }
  return gunzip({reinterpret_cast<const char*>(packed.data()), size});
}

}  // namespace swdb::server
