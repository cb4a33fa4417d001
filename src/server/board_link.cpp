#include "server/board_link.h"

#include <fmt/format.h>
#include <sodium.h>

#include <array>

#include "base/error.h"
#include "server/gzip.h"

namespace swdb::server {
namespace {

constexpr std::string_view kBoardMark = "#/board/";
constexpr int kLinkAlphabet = sodium_base64_VARIANT_URLSAFE_NO_PADDING;
constexpr std::size_t kMostLinkBytes = 6000;

}  // namespace

bool is_board_link(std::string_view text) { return text.find(kBoardMark) != text.npos; }

std::string board_link(std::string_view page, std::string_view position) {
  const std::string packed = Gzip(9).add(position, true);
  std::string code(sodium_base64_encoded_len(packed.size(), kLinkAlphabet), '\0');
  sodium_bin2base64(code.data(), code.size(), reinterpret_cast<const unsigned char*>(packed.data()),
                    packed.size(), kLinkAlphabet);
  code.pop_back();
  return fmt::format("{}{}{}", page.substr(0, page.find('#')), kBoardMark, code);
}

std::string position_in_link(std::string_view link) {
  std::string_view code = link.substr(link.find(kBoardMark) + kBoardMark.size());
  code = code.substr(0, code.find('/'));
  std::array<unsigned char, kMostLinkBytes> packed{};
  std::size_t size = 0;
  std::optional<std::string> text;
  if (sodium_base642bin(packed.data(), packed.size(), code.data(), code.size(), nullptr, &size,
                        nullptr, kLinkAlphabet) == 0) {
    text = gunzip({reinterpret_cast<const char*>(packed.data()), size});
  }
  if (!text) throw Error(tr("it is damaged or cut short"));
  return *text;
}

}  // namespace swdb::server
