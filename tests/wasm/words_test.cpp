#include <gtest/gtest.h>
#include <toml++/toml.h>

#include <set>

#include "base/files.h"
#include "service/message.h"

namespace swdb {
namespace {

/// Without their documentation, which has examples.
std::string sources_of_the_site() {
  std::string text;
  for (const char* layer : {"base", "cards", "engine", "notation", "text", "bots", "game", "study",
                            "challenge", "workshop", "service", "wasm"}) {
    for (const auto& entry :
         std::filesystem::recursive_directory_iterator(std::filesystem::path("../src") / layer)) {
      if (!entry.is_regular_file()) continue;
      const std::string source = read_file(entry.path(), 1 << 20);
      for (const std::string_view line : service::split(source, '\n')) {
        text += line.substr(0, line.find("/// "));
      }
    }
  }
  return text;
}

/// Each key, and each table as "TABLE.", which is how the code starts a key that it puts together.
void add_keys(const toml::table& table, const std::string& prefix, std::set<std::string>& keys) {
  for (const auto& [name, value] : table) {
    const std::string key = prefix + std::string(name.str());
    keys.insert(key);
    if (!value.is_table()) continue;
    keys.insert(key + '.');
    add_keys(*value.as_table(), key + '.', keys);
  }
}

TEST(SiteWords, IncludeAllThatItsCodeAsksFor) {
  const auto native_files = service::split(SWDB_NATIVE_WORDS, '|');
  std::set<std::string> shipped;
  std::set<std::string> left_out;
  for (const auto& file : std::filesystem::directory_iterator("../data/locales/en")) {
    const bool is_native = std::ranges::count(native_files, file.path().stem().string()) > 0;
    add_keys(toml::parse(read_file(file.path(), 1 << 20)), "", is_native ? left_out : shipped);
  }
  ASSERT_TRUE(left_out.contains("progress.left"));
  const std::string sources = sources_of_the_site();
  for (const std::string& key : left_out) {
    if (shipped.contains(key) || key.find('.') == std::string::npos) continue;
    EXPECT_EQ(sources.find('"' + key + '"'), std::string::npos) << key;
  }
}

}  // namespace
}  // namespace swdb
