#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace swdb {

/// Literal text, but for the tokens `[[card:ID]]`, which stands for a card's name, and
/// `[[icon:attack]]`, `[[icon:resources]]`, `[[icon:force]]` and `[[icon:damage]]`.
using RichText = std::string;

struct Token {
  std::string_view kind;    ///< "card" or "icon".
  std::string_view name;    ///< The card's id, or which icon.
  std::string_view before;  ///< The text that leads up to it.
};

/// "3 [[icon:attack]]". An icon always follows its number.
RichText with_icon(int amount, std::string_view icon);

/// `text` with each token replaced by what `draw` makes of it.
std::string replace_tokens(std::string_view text,
                           const std::function<std::string(const Token&)>& draw);

/// `text` without leading spaces, and with its first letter in upper case.
std::string capitalised(std::string_view text);

}  // namespace swdb
