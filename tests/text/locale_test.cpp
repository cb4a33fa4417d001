#include "text/locale.h"

#include <gtest/gtest.h>

#include <regex>
#include <set>

#include "base/error.h"
#include "base/files.h"
#include "cards/card_file.h"
#include "cards/catalogue.h"

namespace swdb {
namespace {

/// Each language has its own classes of word.
bool is_grammar(std::string_view key) {
  return key.starts_with("grammar.") || key.starts_with("card.");
}

/// The names that are filled in, without those that only words agree with.
std::set<std::string> placeholders_of(std::string_view text) {
  std::set<std::string> names;
  for (auto open = text.find('{'); open != std::string::npos; open = text.find('{', open + 1)) {
    const auto end = text.find_first_of(":}", open);
    if (end != std::string::npos && text[end] == '}') {
      names.emplace(text.substr(open + 1, end - open - 1));
    }
  }
  return names;
}

std::string all_sources() {
  std::string text;
  for (const auto& entry : std::filesystem::recursive_directory_iterator("../src")) {
    if (entry.is_regular_file()) text += read_file(entry.path(), 1 << 20);
  }
  return text;
}

/// The first argument of each call of tr(), which is always one literal.
std::set<std::string> error_messages_in(const std::string& sources) {
  const std::regex call(R"re(tr\(\s*(?:R"\((.*?)\)"|"((?:[^"\\]|\\.)*)"))re");
  std::set<std::string> messages;
  for (auto at = sources.find("tr("); at != std::string::npos; at = sources.find("tr(", at + 1)) {
    std::smatch match;
    if (std::isalnum(sources[at - 1]) == 0 &&
        std::regex_search(sources.begin() + static_cast<std::ptrdiff_t>(at), sources.end(), match,
                          call, std::regex_constants::match_continuous)) {
      messages.insert(match.str(1) + std::regex_replace(match.str(2), std::regex(R"(\\)"), ""));
    }
  }
  return messages;
}

TEST(Locale, EveryErrorMessageIsTranslatedAndCanBeFilledIn) {
  const std::set<std::string> thrown = error_messages_in(all_sources());
  ASSERT_TRUE(thrown.contains("cannot read {}: {}"));
  for (const std::string& language : Locale::languages()) {
    if (language == "en") continue;
    const MessageCatalogue& messages = Locale::of(language).error_messages();
    for (const std::string& english : thrown) {
      EXPECT_TRUE(messages.contains(english)) << language << " lacks " << english;
    }
    for (const auto& [english, text] : messages) {
      EXPECT_TRUE(thrown.contains(english)) << "only " << language << ": " << english;
      const auto values_in = [](const std::string& pattern) {
        std::string filled = fmt::format(fmt::runtime(pattern), 71.0, 72.0, 73.0, 74.0);
        std::erase_if(filled, [](char letter) { return letter < '0' || letter > '9'; });
        return std::multiset(filled.begin(), filled.end());
      };
      EXPECT_EQ(values_in(text), values_in(english)) << text;
    }
  }
}

TEST(Locale, ErrorsComeInTheLanguageOfTheScope) {
  const auto complaint = [] {
    try {
      return std::string(core_set()->at("x-wng") == Card::none ? "none" : "found");
    } catch (const Error& error) {
      return std::string(error.what());
    }
  };
  {
    const MessageScope spanish(Locale::of("es").error_messages());
    EXPECT_EQ(complaint(), R"(no existe la carta "x-wng" (¿querías decir "x-wing"?))");
  }
  EXPECT_EQ(complaint(), R"(unknown card "x-wng" (did you mean "x-wing"?))");
}

TEST(Locale, FindsItsLanguagesAmongTheFolders) {
  EXPECT_EQ(Locale::of("es").language(), "es");
  EXPECT_EQ(Locale::nearest("es_MX.UTF-8").language(), "es");
  EXPECT_EQ(Locale::nearest("ES-419,en;q=0.5").language(), "es");
  EXPECT_EQ(Locale::nearest("C").language(), "en");
  EXPECT_EQ(Locale::nearest("").language(), "en");
  EXPECT_THROW(Locale::of("tlh"), Error);
}

TEST(Locale, TakesTheMostWantedLanguageThatItHas) {
  for (const char* list : {"ca:es", "ca_ES:es_ES:en", "ca,es;q=0.9,en;q=0.8",
                           "en;q=0.2, gl, ES ; Q=0.7", "*, es;q=0.1", "::es"}) {
    EXPECT_EQ(Locale::nearest(list).language(), "es") << list;
  }
  for (const char* list : {"ca:en:es", "ca,fr", "es;q=0", "es;q=", "est"}) {
    EXPECT_EQ(Locale::nearest(list).language(), "en") << list;
  }
}

TEST(Locale, FillsPlaceholdersAndMakesWordsAgree) {
  const Locale& spanish = Locale::of("es");
  EXPECT_EQ(spanish("list.cards", {{"count", 1}}), "una carta");
  EXPECT_EQ(spanish("list.cards", {{"count", 0}}), "0 cartas");
  EXPECT_EQ(spanish("filter.a", {{"noun", {"nave", 1}}}), "una nave");
  EXPECT_EQ(spanish("filter.a", {{"noun", {"caza", 0}}}), "un caza");
  EXPECT_EQ(spanish.contracted("va a el mazo de el rival, para el turno"),
            "va al mazo del rival, para el turno");
  EXPECT_EQ(spanish.one_of(std::vector<std::string>{"a", "b", "c"}), "a, b o c");
}

TEST(Locale, NeverFillsWhatAnArgumentHolds) {
  EXPECT_EQ(Locale::of("en")("list.and", {{"first", "{last}"}, {"last", "x"}}), "{last} and x");
}

TEST(Locale, EveryLanguageHasTheSameKeysAndPlaceholders) {
  const Locale::Entries english = Locale::of("en").with_prefix("");
  for (const std::string& language : Locale::languages()) {
    const Locale::Entries other = Locale::of(language).with_prefix("");
    for (const auto& [key, text] : other) {
      EXPECT_TRUE(is_grammar(key) || english.contains(key)) << "only " << language << ": " << key;
    }
    for (const auto& [key, text] : english) {
      if (is_grammar(key)) continue;
      const auto twin = other.find(key);
      if (twin == other.end()) {
        ADD_FAILURE() << language << " lacks " << key;
      } else {
        EXPECT_EQ(placeholders_of(twin->second), placeholders_of(text)) << language << ": " << key;
      }
    }
  }
}

TEST(Locale, WordClassesNameRealCardsAndArticles) {
  std::set<std::string> ids;
  for (const auto& [set, card] : catalogue_cards()) ids.insert((*set)[card].id);
  for (const std::string& language : Locale::languages()) {
    const Locale& locale = Locale::of(language);
    for (const auto& [key, value] : locale.with_prefix("card.")) {
      const auto first = key.find('.') + 1;
      EXPECT_TRUE(ids.contains(key.substr(first, key.rfind('.') - first))) << key;
      if (!key.ends_with(".class")) continue;
      EXPECT_TRUE(locale.has("grammar.class." + value + ".a")) << key;
      EXPECT_TRUE(locale.has("grammar.class." + value + ".the")) << key;
    }
  }
}

// The browser's keys are checked with its own sources.
TEST(Locale, EveryKeyIsSpelledInTheSourcesOrBuiltFromItsStart) {
  const std::string sources = all_sources();
  const auto spelled = [&](const std::string& literal) {
    return sources.find('"' + literal + '"') != std::string::npos;
  };
  for (const auto& [key, text] : Locale::of("en").with_prefix("")) {
    bool used = key.starts_with("web.") || spelled(key) || spelled(key.substr(0, key.rfind('.')));
    for (std::size_t end = 1; end < key.size() && !used; ++end) {
      if (key[end - 1] != '.' && key[end - 1] != '_') continue;
      const std::string start = key.substr(0, end);
      used = spelled(start) || sources.find('"' + start + "{") != std::string::npos ||
             (start.ends_with('_') && spelled(start.substr(0, end - 1)));
    }
    EXPECT_TRUE(used) << key;
  }
}

}  // namespace
}  // namespace swdb
