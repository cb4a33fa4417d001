#include "text/locale.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <toml++/toml.h>

#include <algorithm>
#include <boost/algorithm/string/classification.hpp>
#include <boost/algorithm/string/split.hpp>
#include <cstdlib>
#include <set>
#include <stdexcept>

#include "base/embedded.h"
#include "base/error.h"
#include "base/words.h"

namespace swdb {
namespace {

constexpr std::string_view kFolder = "locales/";
constexpr std::string_view kContractions = "grammar.contraction.";
constexpr std::string_view kFallback = "en";

/// The language of an embedded file, or nothing if it is no locale file.
std::string_view language_of(std::string_view file_name) {
  if (!file_name.starts_with(kFolder) || !file_name.ends_with(".toml")) return {};
  file_name.remove_prefix(kFolder.size());
  return file_name.substr(0, file_name.find('/'));
}

void flatten(const toml::table& table, const std::string& prefix, Locale::Entries& entries) {
  for (const auto& [name, node] : table) {
    const std::string key = prefix + std::string(name.str());
    if (const auto* nested = node.as_table()) {
      flatten(*nested, key + ".", entries);
    } else if (!node.is_string() || !entries.emplace(key, node.as_string()->get()).second) {
      throw std::logic_error("the locale entry " + key + " is given twice, or is not a string");
    }
  }
}

const Phrase* find_argument(Arguments arguments, std::string_view name) {
  const auto* found = std::find_if(arguments.begin(), arguments.end(),
                                   [&](const Argument& argument) { return argument.name == name; });
  return found == arguments.end() ? nullptr : &found->value;
}

/// The `form`th of "first|second", or the last if there are fewer.
std::string_view agreeing(std::string_view words, int form) {
  for (; form > 0 && words.find('|') != std::string_view::npos; --form) {
    words.remove_prefix(words.find('|') + 1);
  }
  return words.substr(0, words.find('|'));
}

std::string fill(std::string_view pattern, Arguments arguments) {
  std::string text;
  for (;;) {
    const auto open = pattern.find('{');
    const auto close = pattern.find('}', open);
    if (close == std::string_view::npos) return text.append(pattern);
    text += pattern.substr(0, open);
    const std::string_view inside = pattern.substr(open + 1, close - open - 1);
    const auto colon = inside.find(':');
    if (const Phrase* phrase = find_argument(arguments, inside.substr(0, colon))) {
      text += colon == std::string_view::npos ? std::string_view(phrase->text)
                                              : agreeing(inside.substr(colon + 1), phrase->form);
    } else {
      text += pattern.substr(open, close - open + 1);
    }
    pattern.remove_prefix(close + 1);
  }
}

std::string join(const Locale& locale, std::span<const std::string> items, std::string_view key) {
  if (items.size() < 2) return items.empty() ? "" : items.front();
  const std::string first = fmt::format("{}", fmt::join(items.first(items.size() - 1), ", "));
  return locale(key, {{"first", first}, {"last", items.back()}});
}

}  // namespace

Locale::Locale(std::string language) : language_(std::move(language)) {
  for (const EmbeddedFile& file : embedded_files()) {
    if (language_of(file.name) != language_) continue;
    try {
      flatten(toml::parse(file.content, file.name), "",
              file.name.ends_with("/errors.toml") ? error_messages_ : entries_);
    } catch (const toml::parse_error& error) {
      throw std::logic_error(
          fmt::format("{}:{}: {}", file.name, error.source().begin.line, error.description()));
    }
  }
  for (const auto& [key, joined] : with_prefix(kContractions)) {
    contractions_.emplace(key.substr(kContractions.size()), joined);
  }
}

const std::vector<std::string>& Locale::languages() {
  static const auto codes = [] {
    std::set<std::string> found;
    for (const EmbeddedFile& file : embedded_files()) found.emplace(language_of(file.name));
    found.erase("");
    return std::vector(found.begin(), found.end());
  }();
  return codes;
}

const Locale& Locale::of(std::string_view language) {
  static const auto locales = [] {
    std::vector<Locale> all;
    for (const std::string& code : languages()) all.push_back(Locale(code));
    return all;
  }();
  for (const Locale& locale : locales) {
    if (locale.language_ == language) return locale;
  }
  throw Error(
      tr("unknown language {}: choose from {}", quote(language), fmt::join(languages(), ", ")));
}

const Locale& Locale::nearest(std::string_view preferences) {
  std::string best(kFallback);
  double best_weight = 0;
  std::vector<std::string> entries;
  boost::split(entries, fold(preferences), boost::is_any_of(",:"));
  for (std::string& entry : entries) {
    std::erase_if(entry, boost::is_any_of(" \t"));
    const std::string code = entry.substr(0, entry.find_first_of("-_.@;"));
    const auto mark = entry.find(";q=");
    const double weight = mark == std::string::npos ? 1 : std::strtod(&entry[mark + 3], nullptr);
    if (weight > best_weight && std::binary_search(languages().begin(), languages().end(), code)) {
      best = code;
      best_weight = weight;
    }
  }
  return of(best);
}

const Locale& Locale::from_environment() {
  const auto value_of = [](const char* name) {
    const char* value = std::getenv(name);
    return std::string(value != nullptr ? value : "");
  };
  std::string system;
  for (const char* name : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
    if (system.empty()) system = value_of(name);
  }
  return nearest(value_of("LANGUAGE") + ":" + system);
}

std::string Locale::operator()(std::string_view key, Arguments arguments) const {
  auto entry = entries_.find(key);
  if (const Phrase* count = find_argument(arguments, "count"); count && entry == entries_.end()) {
    entry = entries_.find(std::string(key) + (count->form == 0 ? ".one" : ".other"));
  }
  return entry == entries_.end() ? std::string(key) : fill(entry->second, arguments);
}

std::string Locale::contracted(std::string text) const {
  for (const auto& [apart, joined] : contractions_) {
    for (auto at = text.find(apart); at != std::string::npos; at = text.find(apart, at + 1)) {
      if (at == 0 || text[at - 1] == ' ') text.replace(at, apart.size(), joined);
    }
  }
  return text;
}

bool Locale::has(std::string_view key) const {
  return entries_.contains(key) || entries_.contains(std::string(key) + ".other");
}

Locale::Entries Locale::with_prefix(std::string_view prefix) const {
  const auto first = entries_.lower_bound(prefix);
  return {first, std::find_if(first, entries_.end(),
                              [&](const auto& entry) { return !entry.first.starts_with(prefix); })};
}

std::string Locale::all_of(std::span<const std::string> items,
                           std::string_view last_as_read) const {
  const std::string special = "grammar.and_before." + fold(last_as_read).substr(0, 1);
  return join(*this, items, entries_.contains(special) ? std::string_view(special) : "list.and");
}

std::string Locale::one_of(std::span<const std::string> items) const {
  return join(*this, items, "list.or");
}

}  // namespace swdb
