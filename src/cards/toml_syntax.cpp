#include "cards/toml_syntax.h"

#include <algorithm>
#include <sstream>

#include "base/unicode.h"

namespace swdb::card_file {
namespace {

/// Whether a curly quote stands outside any text, or in one that no straight quote closes.
bool leans_on_curly_quotes(std::string_view line) {
  constexpr std::u32string_view kCurly = U"“”„‘’‚«»";
  char32_t open = 0;
  bool curly_inside = false;
  bool escaped = false;
  for (const char32_t character : characters_of(line)) {
    const bool curly = kCurly.find(character) != std::u32string_view::npos;
    if (open == 0) {
      if (curly) return true;
      if (character == U'#') return false;
      if (character == U'"' || character == U'\'') open = character;
      curly_inside = false;
    } else {
      curly_inside |= curly;
      if (character == open && !escaped) open = 0;
      escaped = open == U'"' && character == U'\\' && !escaped;
    }
  }
  return open != 0 && curly_inside;
}

std::vector<int> lines_with_curly_quotes(std::string_view text) {
  std::vector<int> numbers;
  std::istringstream lines{std::string(text)};
  int number = 1;
  for (std::string line; std::getline(lines, line); ++number) {
    if (leans_on_curly_quotes(line)) numbers.push_back(number);
  }
  return numbers;
}

}  // namespace

std::string plain_cause(std::string_view description) {
  const auto says = [&](std::string_view words) {
    return description.find(words) != std::string_view::npos;
  };
  if (says("redefine") || says("existing")) return tr("this key or table has been given already");
  if (says("nested value depth")) return tr("too many brackets are open");
  if (says("escape sequence")) return tr("a backslash in a text must be doubled");
  if (says("string")) return tr("a text must end with its quote, on the same line");
  if (says("inline table"))
    return tr("braces hold key = value, with commas between, all on one line");
  if (says("table header")) return tr("a heading is written [cards.ID], alone on its line");
  if (says("array")) return tr("a list is written [one, two], with commas between");
  if (says("parsing key"))
    return tr("write one key = value a line; a key with spaces or accents goes in quotes");
  if (says("root table"))
    return tr("write one key = value a line; a key with spaces or accents goes in quotes");
  return tr("a value is a whole number, true, false, or a text in quotes");
}

Node parse_or_explain(std::string_view text, Mistakes& mistakes) {
  try {
    return parse_document(text);
  } catch (const Mistake& mistake) {
    const std::vector<int> curly = lines_with_curly_quotes(text);
    if (std::ranges::count(curly, mistake.line) == 0) mistakes.add(mistake.line, "", mistake.text);
    for (const int line : curly) {
      mistakes.add(
          line, "",
          tr(R"(these quotes are curly (“ ” or ‘ ’), as word processors type them: use straight ones, " or ')"));
    }
    return {};
  }
}

}  // namespace swdb::card_file
