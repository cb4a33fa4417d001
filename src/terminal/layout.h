#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

// Fitting UTF-8 text, which may hold colour codes, into a terminal's columns.

namespace swdb::terminal {

using Lines = std::vector<std::string>;

/// The width of plain lines, which are never broken.
inline constexpr int kUnlimitedWidth = 100'000;

int width_of(std::string_view text);

/// `text` cut to at most `width` columns, with an ellipsis if anything is lost.
std::string clip(std::string_view text, int width);
/// `text` cut or padded to exactly `width` columns.
std::string fit(std::string_view text, int width);

/// Breaks `text` at spaces and line ends. Lines after the first start with `indent` spaces.
Lines wrap(std::string_view text, int width, int indent = 0);

/// Items side by side after `margin`, going on below it where a line is full.
Lines flow(std::string_view margin, const Lines& items, std::string_view separator, int width);

/// A term with its meaning, which starts at `column`, beside it or else below it.
Lines define(std::string_view term, std::string_view meaning, int column, int width);

void append(Lines& lines, const Lines& more);
/// Each line with its line end.
std::string join_lines(std::span<const std::string> lines);

}  // namespace swdb::terminal
