#include "text/rich_text.h"

#include <algorithm>

#include "base/unicode.h"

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
  std::u32string characters = characters_of(text);
  if (!characters.empty()) characters.front() = to_capital(characters.front());
  return to_utf8(characters);
}

}  // namespace swdb
