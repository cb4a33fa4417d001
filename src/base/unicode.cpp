#include "base/unicode.h"

#include <utf8.h>

#include <algorithm>
#include <array>
#include <iterator>
#include <span>

namespace swdb {
namespace {

struct Characters {
  char32_t first;
  char32_t last;
};

constexpr auto kControls = std::to_array<Characters>({
    {0x0000, 0x001f},
    {0x007f, 0x009f},
    {0x2028, 0x202e},  // Line separators, and embeddings and overrides of direction.
    {0x2066, 0x2069},  // Isolates of direction.
});

constexpr Characters kAccents{0x0300, 0x036f};

/// Unicode's White_Space and Default_Ignorable_Code_Point, and the blank Braille pattern.
constexpr auto kBlanks = std::to_array<Characters>({
    {0x0020, 0x0020},   {0x00a0, 0x00a0}, {0x00ad, 0x00ad}, {0x061c, 0x061c},   {0x115f, 0x1160},
    {0x1680, 0x1680},   {0x17b4, 0x17b5}, {0x180b, 0x180f}, {0x2000, 0x200f},   {0x202f, 0x202f},
    {0x205f, 0x206f},   {0x2800, 0x2800}, {0x3000, 0x3000}, {0x3164, 0x3164},   {0xfe00, 0xfe0f},
    {0xfeff, 0xfeff},   {0xffa0, 0xffa0}, {0xfff0, 0xfffb}, {0x1bca0, 0x1bca3}, {0x1d173, 0x1d17a},
    {0xe0000, 0xe0fff},
});

/// What each character from U+00C0 on folds to.
constexpr char32_t kFirstAccented = 0xc0;
constexpr std::u32string_view kFolded =
    U"aaaaaaæceeeeiiiiðnooooo×øuuuuyþßaaaaaaæceeeeiiiiðnooooo÷øuuuuyþy"
    U"aaaaaaccccccccddđđeeeeeeeeeegggggggghhħħiiiiiiiiiıĳĳjjkkĸllllllŀ"
    U"ŀłłnnnnnnŉŋŋooooooœœrrrrrrssssssssttttŧŧuuuuuuuuuuuuwwyyyzzzzzzſ";

bool is_in(Characters range, char32_t character) {
  return character >= range.first && character <= range.last;
}

bool is_among(std::span<const Characters> ranges, char32_t character) {
  return std::any_of(ranges.begin(), ranges.end(),
                     [=](Characters range) { return is_in(range, character); });
}

char32_t folded(char32_t character) {
  if (is_in({'A', 'Z'}, character)) return character - 'A' + 'a';
  const char32_t index = character - kFirstAccented;
  return index < kFolded.size() ? kFolded[index] : character;
}

}  // namespace

bool is_utf8(std::string_view text) { return utf8::is_valid(text.begin(), text.end()); }

std::u32string characters_of(std::string_view text) {
  // The space keeps utfcpp 3 from throwing at a character that the end of the text cuts short.
  std::u32string characters = utf8::utf8to32(utf8::replace_invalid(std::string(text) + ' '));
  characters.pop_back();
  return characters;
}

std::string to_utf8(std::u32string_view characters) {
  std::string text;
  utf8::utf32to8(characters.begin(), characters.end(), std::back_inserter(text));
  return text;
}

bool is_control(char32_t character) { return is_among(kControls, character); }

bool has_controls(std::string_view text) {
  const std::u32string characters = characters_of(text);
  return std::any_of(characters.begin(), characters.end(), is_control);
}

bool has_visible(std::string_view text) {
  const std::u32string characters = characters_of(text);
  return std::any_of(characters.begin(), characters.end(), [](char32_t character) {
    return !is_control(character) && !is_in(kAccents, character) && !is_among(kBlanks, character);
  });
}

std::string fold(std::string_view text) {
  std::u32string characters = characters_of(text);
  std::erase_if(characters, [](char32_t character) { return is_in(kAccents, character); });
  std::transform(characters.begin(), characters.end(), characters.begin(), folded);
  return to_utf8(characters);
}

char32_t to_capital(char32_t character) {
  const bool small =
      is_in({'a', 'z'}, character) || (is_in({U'à', U'þ'}, character) && character != U'÷');
  return small ? character - 'a' + 'A' : character;
}

}  // namespace swdb
