#pragma once

#include <string>
#include <string_view>

// The little that the game needs to know of characters. Nothing here depends on the C library's
// locale, so every platform gives the same results.

namespace swdb {

bool is_utf8(std::string_view text);

/// The characters of `text`, with U+FFFD for each run of bytes that is not UTF-8.
std::u32string characters_of(std::string_view text);
std::string to_utf8(std::u32string_view characters);

/// What could drive a terminal, break a line or turn the text around it back to front.
bool is_control(char32_t character);
/// Whether `text` holds such a character.
bool has_controls(std::string_view text);

/// Whether `text` shows as more than a gap: spaces, zero-width characters, fillers and accents
/// with no letter do not count.
bool has_visible(std::string_view text);

/// `text` in lower case and without accents, for comparing what people type. Only Latin letters
/// change.
std::string fold(std::string_view text);

/// The capital of a letter of the Western European alphabets; any other character as it is.
char32_t to_capital(char32_t character);

}  // namespace swdb
