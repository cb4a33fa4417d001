#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "text/locale.h"

namespace swdb::terminal {

/// The words that can be typed for some meanings. Each entry under `prefix` in the locale files
/// names a meaning and lists its words. Those of every language count, the reader's own first.
class Vocabulary {
 public:
  Vocabulary(const Locale& locale, std::string_view prefix);

  /// Empty for a word that is not listed.
  std::string meaning_of(std::string_view word) const;
  /// The listed word that `word` is most likely a slip for.
  std::optional<std::string> nearest(std::string_view word) const;

 private:
  std::vector<std::string> words_;
  std::vector<std::string> meanings_;  ///< Of words_, place by place.
};

/// The number that `word` is, if it is a small whole one.
std::optional<int> number_in(std::string_view word);

}  // namespace swdb::terminal
