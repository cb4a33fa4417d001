#include "text/rich_text.h"

#include <utf8proc.h>

#include <algorithm>
#include <array>

namespace swdb {

RichText with_icon(int amount, std::string_view icon) {
  return std::to_string(amount).append(" [[icon:").append(icon).append("]]");
}

std::string replace_tokens(std::string_view text,
                           const std::function<std::string(const Token&)>& draw) {
  std::string drawn;
  for (;;) {
    const auto open = text.find("[[");
    const auto colon = text.find(':', open);
    const auto close = text.find("]]", colon);
    if (close == std::string_view::npos) return drawn.append(text);
    drawn += text.substr(0, open);
    drawn += draw({text.substr(open + 2, colon - open - 2),
                   text.substr(colon + 1, close - colon - 1), text.substr(0, open)});
    text.remove_prefix(close + 2);
  }
}

std::string capitalised(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
  utf8proc_int32_t letter = 0;
  const auto length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                       static_cast<utf8proc_ssize_t>(text.size()), &letter);
  if (length <= 0) return std::string(text);
  std::array<utf8proc_uint8_t, 4> capital{};
  const auto size = utf8proc_encode_char(utf8proc_totitle(letter), capital.data());
  return std::string(capital.begin(), capital.begin() + size).append(text.substr(length));
}

}  // namespace swdb
