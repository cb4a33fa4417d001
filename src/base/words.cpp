#include "base/words.h"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>
#include <vector>

#include "base/translation.h"

namespace swdb {
namespace {

constexpr std::size_t kLongestWord = 80;

const utf8proc_uint8_t* bytes_of(std::string_view text) {
  return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

/// Calls `visit(code, bytes)` for each character, with a negative code for a stray byte.
template <class Visit>
void for_each_character(std::string_view text, Visit visit) {
  while (!text.empty()) {
    utf8proc_int32_t code = -1;
    const auto length = std::max<utf8proc_ssize_t>(
        1, utf8proc_iterate(bytes_of(text), static_cast<utf8proc_ssize_t>(text.size()), &code));
    visit(code, text.substr(0, length));
    text.remove_prefix(length);
  }
}

/// Insertions, deletions, changes and swaps of neighbours count one each.
std::size_t edit_distance(std::string_view from, std::string_view to) {
  std::array<std::vector<std::size_t>, 3> rows;
  rows.fill(std::vector<std::size_t>(to.size() + 1));
  for (std::size_t i = 0; i <= from.size(); ++i) {
    std::rotate(rows.begin(), rows.begin() + 1, rows.end());
    auto& [older, above, row] = rows;
    for (std::size_t j = 0; j <= to.size(); ++j) {
      if (i == 0 || j == 0) {
        row[j] = i + j;
        continue;
      }
      const std::size_t change = from[i - 1] == to[j - 1] ? 0 : 1;
      row[j] = std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + change});
      if (i > 1 && j > 1 && from[i - 1] == to[j - 2] && from[i - 2] == to[j - 1]) {
        row[j] = std::min(row[j], older[j - 2] + 1);
      }
    }
  }
  return rows.back().back();
}

}  // namespace

std::string fold(std::string_view text) {
  std::string valid;
  for_each_character(text, [&](int code, std::string_view bytes) {
    if (code > 0) valid += bytes;
  });
  utf8proc_uint8_t* mapped = nullptr;
  const auto length = utf8proc_map(
      bytes_of(valid), static_cast<utf8proc_ssize_t>(valid.size()), &mapped,
      static_cast<utf8proc_option_t>(UTF8PROC_DECOMPOSE | UTF8PROC_STRIPMARK | UTF8PROC_CASEFOLD));
  const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner(mapped, std::free);
  if (length < 0) return valid;
  return {reinterpret_cast<const char*>(mapped), static_cast<std::size_t>(length)};
}

std::optional<std::string> nearest_word(std::string_view word,
                                        std::span<const std::string> candidates) {
  if (word.size() > kLongestWord) return std::nullopt;
  const std::string typed = fold(word);
  std::optional<std::string> nearest;
  std::size_t least = std::max<std::size_t>(2, typed.size() / 2) + 1;
  for (const std::string& candidate : candidates) {
    const std::size_t distance = edit_distance(typed, fold(candidate));
    if (distance < least) {
      least = distance;
      nearest = candidate;
    }
  }
  return nearest;
}

std::string did_you_mean(std::string_view word, std::span<const std::string> candidates) {
  const auto nearest = nearest_word(word, candidates);
  return nearest ? tr(" (did you mean {}?)", quote(*nearest)) : "";
}

std::string quote(std::string_view text) {
  std::string shown = "\"";
  for_each_character(text.substr(0, kLongestWord), [&](int code, std::string_view bytes) {
    const bool printable = code > 0 && utf8proc_category(code) != UTF8PROC_CATEGORY_CC;
    shown += printable ? bytes : "?";
  });
  return shown + (text.size() > kLongestWord ? "...\"" : "\"");
}

}  // namespace swdb
