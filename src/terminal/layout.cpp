#include "terminal/layout.h"

#include <utf8proc.h>

#include <algorithm>

namespace swdb::terminal {
namespace {

constexpr std::string_view kReset = "\x1b[0m";

struct Glyph {
  std::string_view bytes;
  int width;
};

/// Removes the first character or colour code from `text`.
Glyph take_glyph(std::string_view& text) {
  std::size_t length = 1;
  int width = 0;
  if (text.front() == '\x1b') {
    length = std::min(text.find('m'), text.size() - 1) + 1;
  } else {
    utf8proc_int32_t code = 0;
    const auto read = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                       static_cast<utf8proc_ssize_t>(text.size()), &code);
    length = std::max<utf8proc_ssize_t>(read, 1);
    width = read > 0 ? utf8proc_charwidth(code) : 1;
  }
  const Glyph glyph{text.substr(0, length), width};
  text.remove_prefix(length);
  return glyph;
}

/// The colour code in force at the end of `text`, if any.
std::string open_colour(std::string_view text) {
  const auto start = text.rfind('\x1b');
  if (start == std::string_view::npos) return "";
  text.remove_prefix(start);
  const std::string_view code = take_glyph(text).bytes;
  return std::string(code == kReset ? "" : code);
}

}  // namespace

int width_of(std::string_view text) {
  int width = 0;
  while (!text.empty()) width += take_glyph(text).width;
  return width;
}

std::string clip(std::string_view text, int width) {
  if (width_of(text) <= width) return std::string(text);
  if (width <= 0) return "";
  std::string kept;
  for (int left = width - 1;;) {
    const Glyph glyph = take_glyph(text);
    left -= glyph.width;
    if (left < 0) break;
    kept += glyph.bytes;
  }
  kept += "…";
  if (!open_colour(kept).empty()) kept += kReset;
  return kept;
}

std::string fit(std::string_view text, int width) {
  std::string fitted = clip(text, width);
  return fitted.append(std::max(0, width - width_of(fitted)), ' ');
}

Lines wrap(std::string_view text, int width, int indent) {
  Lines lines(1);
  bool fresh = true;
  const auto break_line = [&] {
    const std::string colour = open_colour(lines.back());
    if (!colour.empty()) lines.back() += kReset;
    lines.push_back(std::string(indent, ' ') + colour);
    fresh = true;
  };
  while (!text.empty()) {
    const auto end = std::min(text.find_first_of(" \n"), text.size());
    const std::string_view word = text.substr(0, end);
    if (!fresh && width_of(lines.back()) + 1 + width_of(word) > width) break_line();
    if (!fresh) lines.back() += ' ';
    lines.back() += word;
    fresh = false;
    if (end + 1 < text.size() && text[end] == '\n') break_line();
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return lines;
}

Lines flow(std::string_view margin, const Lines& items, std::string_view separator, int width) {
  Lines lines{std::string(margin)};
  for (const std::string& item : items) {
    if (&item != &items.front()) {
      lines.back() += separator;
      if (width_of(lines.back()) + width_of(item) >= width)
        lines.push_back(fit("", width_of(margin)));
    }
    lines.back() += clip(item, width - width_of(lines.back()) - 1);
  }
  return lines;
}

Lines define(std::string_view term, std::string_view meaning, int column, int width) {
  Lines lines = wrap(meaning, width - column);
  const bool beside = width_of(term) + 2 <= column;
  for (std::size_t index = 0; index < lines.size(); ++index) {
    lines[index].insert(0, fit(beside && index == 0 ? term : "", column));
  }
  if (!beside) lines.emplace(lines.begin(), term);
  return lines;
}

void append(Lines& lines, const Lines& more) {
  lines.insert(lines.end(), more.begin(), more.end());
}

std::string join_lines(std::span<const std::string> lines) {
  std::string text;
  for (const std::string& line : lines) {
    text.append(line, 0, line.find_last_not_of(' ') + 1) += '\n';
  }
  return text;
}

}  // namespace swdb::terminal
