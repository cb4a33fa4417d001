#include "base/words.h"

#include <algorithm>
#include <array>
#include <vector>

#include "base/translation.h"

namespace swdb {
namespace {

constexpr std::size_t kLongestWord = 80;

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

std::string missing(std::string_view key) { return tr("{} is missing", quote(key)); }

std::string quote(std::string_view text) {
  std::u32string shown = characters_of(text.substr(0, kLongestWord));
  std::replace_if(shown.begin(), shown.end(), is_control, '?');
  return '"' + to_utf8(shown) + (text.size() > kLongestWord ? "...\"" : "\"");
}

}  // namespace swdb
