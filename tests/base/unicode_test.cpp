#include "base/unicode.h"

#include <gtest/gtest.h>

#include "base/words.h"

namespace swdb {
namespace {

TEST(Unicode, FoldsCaseAndAccentsHoweverTheyAreWritten) {
  EXPECT_EQ(fold("CAÑÓN Žižka"), "canon zizka");
  EXPECT_EQ(fold("can\u0303o\u0301n"), "canon");
  EXPECT_EQ(fold("Люк 2×"), "Люк 2×");
}

TEST(Unicode, CapitalisesLettersAlone) {
  EXPECT_EQ(to_capital(U'ú'), U'Ú');
  EXPECT_EQ(to_capital(U'z'), U'Z');
  for (const char32_t other : {U'¿', U'÷', U'Ñ', U'3'}) EXPECT_EQ(to_capital(other), other);
}

TEST(Unicode, MarksBytesThatAreNoText) {
  EXPECT_EQ(characters_of("a\xffñ\xc3"), U"a\ufffdñ\ufffd");
  EXPECT_FALSE(is_utf8("\xc3"));
  EXPECT_TRUE(is_utf8("ñ"));
}

TEST(Unicode, TellsANameThatShowsFromOneThatDoesNot) {
  for (const char* blank : {"", "   ", "\u00a0\u3000", "\u200b", "\u200d\ufe0f", "\u3164", "\u2800",
                            "\u0301", "\t", "\U000e0041"}) {
    EXPECT_FALSE(has_visible(blank)) << quote(blank);
  }
  for (const char* name : {" a ", "李", "ليلى", "👩\u200d🚀", "."}) {
    EXPECT_TRUE(has_visible(name)) << name;
    EXPECT_FALSE(has_controls(name)) << name;
  }
}

TEST(Unicode, FindsControlsAndOverridesOfDirection) {
  for (const char32_t control : {0x0a, 0x1b, 0x7f, 0x9b, 0x2028, 0x202e, 0x2067}) {
    const std::string text = to_utf8(std::u32string{'a', control, 'b'});
    EXPECT_TRUE(has_controls(text));
    EXPECT_EQ(quote(text), "\"a?b\"");
  }
}

}  // namespace
}  // namespace swdb
