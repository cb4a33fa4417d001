#include "text/card_names.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "base/words.h"

namespace swdb {
namespace {

enum class Fit : std::uint8_t { none, later_word, start, whole };

std::vector<std::string> names_of(const Wording& words, Card card) {
  std::vector<std::string> names = words.card_aliases(card);
  names.push_back(words.card_name(card));
  names.push_back(words.cards()[card].id);
  return names;
}

std::string run_together(std::span<const std::string> words) {
  return fmt::format("{}", fmt::join(words, ""));
}

/// Whether each typed word starts the name's word in the same place, as in "imp sh".
bool abbreviates(std::span<const std::string> typed, std::span<const std::string> name) {
  return typed.size() <= name.size() &&
         std::equal(typed.begin(), typed.end(), name.begin(),
                    [](const auto& part, const auto& word) { return word.starts_with(part); });
}

Fit fit_of(std::span<const std::string> typed, std::span<const std::string> name) {
  const std::string letters = run_together(typed);
  if (letters == run_together(name)) return Fit::whole;
  for (std::size_t first = 0; first < name.size(); ++first) {
    const auto rest = name.subspan(first);
    if (run_together(rest).starts_with(letters) || abbreviates(typed, rest)) {
      return first == 0 ? Fit::start : Fit::later_word;
    }
  }
  return Fit::none;
}

}  // namespace

std::vector<std::string> typed_words(std::string_view text) {
  std::vector<std::string> words(1);
  for (const char byte : fold(text)) {
    const bool letter = (byte >= 'a' && byte <= 'z') || (byte >= '0' && byte <= '9') ||
                        static_cast<unsigned char>(byte) >= 0x80;
    if (letter) {
      words.back() += byte;
    } else if (!words.back().empty()) {
      words.emplace_back();
    }
  }
  if (words.back().empty()) words.pop_back();
  return words;
}

std::vector<Card> cards_named(const Wording& words, std::string_view typed,
                              std::span<const Card> among) {
  const std::vector<std::string> parts = typed_words(typed);
  std::vector<Card> found;
  Fit best = Fit::later_word;
  for (const Card card : among) {
    if (parts.empty() || card == kUnknown) continue;
    Fit fit = Fit::none;
    for (const std::string& name : names_of(words, card)) {
      fit = std::max(fit, fit_of(parts, typed_words(name)));
    }
    if (fit > best) found.clear();
    best = std::max(best, fit);
    if (fit == best && std::find(found.begin(), found.end(), plain(card)) == found.end()) {
      found.push_back(plain(card));
    }
  }
  return found;
}

std::optional<Card> nearest_card(const Wording& words, std::string_view typed,
                                 std::span<const Card> among) {
  constexpr std::size_t kShortestTelling = 4;
  std::vector<std::string> spellings;
  std::vector<Card> owners;
  for (const Card card : among) {
    if (card == kUnknown) continue;
    for (const std::string& name : names_of(words, card)) {
      spellings.push_back(name);
      for (const std::string& word : typed_words(name)) {
        if (word.size() >= kShortestTelling) spellings.push_back(word);
      }
    }
    owners.resize(spellings.size(), plain(card));
  }
  const auto nearest = nearest_word(typed, spellings);
  if (!nearest) return std::nullopt;
  return owners[std::find(spellings.begin(), spellings.end(), *nearest) - spellings.begin()];
}

}  // namespace swdb
