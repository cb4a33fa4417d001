#include "terminal/vocabulary.h"

#include <algorithm>
#include <charconv>

#include "base/words.h"
#include "text/card_names.h"

namespace swdb::terminal {

Vocabulary::Vocabulary(const Locale& locale, std::string_view prefix) {
  const auto learn = [&](const Locale& source) {
    for (const auto& [key, list] : source.with_prefix(prefix)) {
      for (std::string& word : typed_words(list)) {
        // One letter can mean different things in different languages.
        if (word.size() == 1 && &source != &locale) continue;
        words_.push_back(std::move(word));
        meanings_.push_back(key.substr(prefix.size()));
      }
    }
  };
  learn(locale);
  for (const std::string& language : Locale::languages()) {
    if (language != locale.language()) learn(Locale::of(language));
  }
}

std::string Vocabulary::meaning_of(std::string_view word) const {
  const auto found = std::find(words_.begin(), words_.end(), word);
  return found == words_.end() ? "" : meanings_[found - words_.begin()];
}

std::optional<std::string> Vocabulary::nearest(std::string_view word) const {
  if (word.size() < 2) return std::nullopt;
  std::vector<std::string> whole_words;
  std::copy_if(words_.begin(), words_.end(), std::back_inserter(whole_words),
               [&](const std::string& candidate) {
                 // Any two short words are a slip apart, so those must at least start alike.
                 return candidate.size() > 2 && (word.size() > 3 || candidate[0] == word[0]);
               });
  const auto begun =
      std::find_if(whole_words.begin(), whole_words.end(),
                   [&](const auto& candidate) { return candidate.starts_with(word); });
  return begun != whole_words.end() ? *begun : nearest_word(word, whole_words);
}

std::optional<int> number_in(std::string_view word) {
  int number = 0;
  const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number);
  const bool whole = error == std::errc{} && end == word.data() + word.size();
  return whole ? std::optional(number) : std::nullopt;
}

}  // namespace swdb::terminal
