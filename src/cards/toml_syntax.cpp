#include "cards/toml_syntax.h"

#include <sstream>

#include "base/unicode.h"

namespace swdb::card_file {
namespace {

constexpr std::u32string_view kCurly = U"“”„‘’‚«»";
constexpr std::u32string_view kOddSpaces = U"\u00A0\u2007\u2009\u200B\u202F\u3000";

std::string curly_cause() {
  return tr(
      R"(these quotes are curly (“ ” or ‘ ’), as word processors type them: use straight ones, " or ')");
}

/// What a word processor or a web page has left in a line that TOML cannot take; empty if nothing.
std::string pasting_trace_in(std::string_view line) {
  if (line.starts_with("```")) return tr("``` only marks code on a web page: remove this line");
  char32_t open = 0;
  bool curly_inside = false;
  bool escaped = false;
  for (const char32_t character : characters_of(line)) {
    const bool curly = kCurly.find(character) != std::u32string_view::npos;
    if (open != 0) {
      curly_inside |= curly;
      if (character == open && !escaped) open = 0;
      escaped = open == U'"' && character == U'\\' && !escaped;
      continue;
    }
    if (curly) return curly_cause();
    if (kOddSpaces.find(character) != std::u32string_view::npos) {
      return tr("this line has a no-break or invisible space: type its spaces again");
    }
    if (character == U'#') return "";
    if (character == U'"' || character == U'\'') open = character;
    curly_inside = false;
  }
  return open != 0 && curly_inside ? curly_cause() : "";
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
    bool explained = false;
    std::istringstream lines{std::string(text)};
    int number = 1;
    for (std::string line; std::getline(lines, line); ++number) {
      const std::string trace = pasting_trace_in(line);
      if (trace.empty()) continue;
      mistakes.add(number, "", trace);
      explained |= number == mistake.line;
    }
    if (!explained) mistakes.add(mistake.line, "", mistake.text);
    return {};
  }
}

}  // namespace swdb::card_file
