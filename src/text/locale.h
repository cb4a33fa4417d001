#pragma once

#include <concepts>
#include <initializer_list>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/translation.h"

namespace swdb {

/// What fills a placeholder.
struct Phrase {
  Phrase(std::string words, int word_form = 0) : text(std::move(words)), form(word_form) {}
  Phrase(std::string_view words) : text(words) {}
  Phrase(const char* words) : text(words) {}
  template <std::integral Number>
  Phrase(Number number) : text(std::to_string(number)), form(number == 1 ? 0 : 1) {}

  std::string text;
  /// Which word of `{name:first|second|third}` agrees with it: by number, gender or person.
  int form = 0;
};

struct Argument {
  std::string_view name;
  Phrase value;
};
using Arguments = std::initializer_list<Argument>;

/// One language's text: every embedded data/locales/LANG/*.toml, merged under dotted keys.
/// Locales live as long as the program, and any thread may use them.
class Locale {
 public:
  using Entries = std::map<std::string, std::string, std::less<>>;

  /// The codes of the folders under data/locales, sorted.
  static const std::vector<std::string>& languages();
  /// Throws Error for a code that is not among languages().
  static const Locale& of(std::string_view language);
  /// The most wanted language that there is, or English. `preferences` is a tag such as "es-MX" or
  /// "es_ES.UTF-8", or a list as in LANGUAGE ("ca:es") or Accept-Language ("ca, es;q=0.9").
  static const Locale& nearest(std::string_view preferences);
  /// By the list in LANGUAGE, and then the first of LC_ALL, LC_MESSAGES and LANG that is set.
  static const Locale& from_environment();

  const std::string& language() const { return language_; }

  /// `locale("play.saved", {{"file", path}})` is that entry with `{file}` filled in. An entry
  /// split into `one` and `other` goes by the argument `count`. A missing entry gives its key.
  std::string operator()(std::string_view key, Arguments arguments = {}) const;

  /// `text` with the contractions that putting words together calls for, such as "del".
  std::string contracted(std::string text) const;

  bool has(std::string_view key) const;
  /// The entries whose keys start with `prefix`, unfilled and under their whole keys.
  Entries with_prefix(std::string_view prefix) const;

  /// For tr(). English has none.
  const MessageCatalogue& error_messages() const { return error_messages_; }

  /// "a, b and c". The word may change with how the last item is read, as Spanish "y" does.
  std::string all_of(std::span<const std::string> items, std::string_view last_as_read = {}) const;
  /// "a, b or c".
  std::string one_of(std::span<const std::string> items) const;

 private:
  explicit Locale(std::string language);

  std::string language_;
  Entries entries_;
  Entries contractions_;
  MessageCatalogue error_messages_;
};

}  // namespace swdb
