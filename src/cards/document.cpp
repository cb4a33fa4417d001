#include "cards/document.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <toml++/toml.h>

#include <algorithm>
#include <set>

#include "base/error.h"
#include "base/words.h"
#include "cards/synonyms.h"
#include "cards/toml_syntax.h"

namespace swdb::card_file {
namespace {

constexpr int kMaxNesting = 12;
constexpr int kMaxDotsInLine = 64;
constexpr std::size_t kMistakesShown = 50;
constexpr std::size_t kChoicesShown = 12;

std::string joined_by(char separator, std::string_view text) {
  std::string word = fold(text);
  word.erase(word.find_last_not_of(' ') + 1);
  word.erase(0, word.find_first_not_of(' '));
  std::replace_if(
      word.begin(), word.end(), [](char c) { return c == ' ' || c == '-' || c == '_'; }, separator);
  return word;
}

/// The TOML library bounds the nesting of brackets, but recurses without end on dotted keys.
void refuse_long_dotted_keys(std::string_view text) {
  int line = 1;
  int dots = 0;
  char previous = '\n';
  for (const char c : text) {
    if (c == '\n') {
      ++line;
      dots = 0;
    } else if (c == '.' && previous != '.' && ++dots > kMaxDotsInLine) {
      throw Mistake{line, tr("a line may hold at most {} dots", kMaxDotsInLine)};
    }
    previous = c;
  }
}

Node convert(const toml::node& value, const std::string& key, int line, int depth);

std::vector<Node> convert_entries(const toml::table& table, int depth) {
  std::vector<std::pair<const toml::key*, const toml::node*>> in_order;
  for (const auto& [key, value] : table) in_order.emplace_back(&key, &value);
  std::sort(in_order.begin(), in_order.end(), [](const auto& left, const auto& right) {
    return left.first->source().begin < right.first->source().begin;
  });
  std::vector<Node> entries;
  std::set<std::string> seen;
  for (const auto& [key, value] : in_order) {
    const int line = static_cast<int>(key->source().begin.line);
    entries.push_back(convert(*value, as_keyword(key->str()), line, depth + 1));
    if (!seen.insert(entries.back().key).second) {
      throw Mistake{line, tr("{} is given twice, in different spellings", quote(key->str()))};
    }
  }
  return entries;
}

Node convert(const toml::node& value, const std::string& key, int line, int depth) {
  if (depth > kMaxNesting) {
    throw Mistake{line, tr("values are nested more than {} deep", kMaxNesting)};
  }
  Node node;
  node.key = key;
  node.line = line;
  if (const auto* table = value.as_table()) {
    node.children = convert_entries(*table, depth);
  } else if (const auto* list = value.as_array()) {
    node.type = Node::Type::list;
    for (const toml::node& item : *list) {
      const int item_line = static_cast<int>(item.source().begin.line);
      node.children.push_back(convert(item, key, item_line, depth + 1));
    }
  } else if (const auto* text = value.as_string()) {
    node.type = Node::Type::text;
    node.string = text->get();
  } else if (const auto* integer = value.as_integer()) {
    node.type = Node::Type::integer;
    node.integer = integer->get();
  } else if (const auto* boolean = value.as_boolean()) {
    node.type = Node::Type::boolean;
    node.integer = boolean->get() ? 1 : 0;
  } else {
    node.type = Node::Type::other;
  }
  return node;
}

}  // namespace

void Mistakes::add(int line, std::string_view subject, std::string_view text) {
  found_.push_back({line, fmt::format("{}{}{}", subject, subject.empty() ? "" : ": ", text)});
}

void Mistakes::throw_if_any() {
  if (found_.empty()) return;
  std::stable_sort(found_.begin(), found_.end(), [](const Mistake& left, const Mistake& right) {
    return left.line < right.line;
  });
  std::vector<std::string> lines;
  for (const Mistake& mistake : found_) {
    const bool last = lines.size() == kMistakesShown;
    lines.push_back(fmt::format(
        "{}:{}: {}", file_name_, mistake.line,
        last ? tr("and {} more from here on", found_.size() - lines.size()) : mistake.text));
    if (last) break;
  }
  throw Error(fmt::format("{}", fmt::join(lines, "\n")));
}

std::string as_keyword(std::string_view text) { return joined_by('_', text); }
std::string as_id(std::string_view text) { return joined_by('-', text); }

std::optional<std::string> likely_word(std::string_view word, std::span<const std::string> valid) {
  const std::string typed = as_keyword(word);
  for (const std::string& candidate : valid) {
    if (is_synonym(typed, as_keyword(candidate))) return candidate;
  }
  return nearest_word(word, valid);
}

std::string suggestion(std::string_view word, std::span<const std::string> valid) {
  const auto meant = likely_word(word, valid);
  return meant ? tr(" (did you mean {}?)", quote(*meant)) : "";
}

std::string advice(std::string_view word, std::span<const std::string> valid) {
  std::string nearest = suggestion(word, valid);
  if (!nearest.empty() || valid.empty()) return nearest;
  const auto shown = valid.first(std::min(valid.size(), kChoicesShown));
  return tr(" (expected {}{})", fmt::join(shown, ", "), shown.size() < valid.size() ? ", ..." : "");
}

void Node::fail(std::string_view text) const { throw Mistake{line, std::string(text)}; }

int Node::number(int least, int most) const {
  if (type != Type::integer || integer < least || integer > most) {
    fail(tr("{} must be a whole number from {} to {}{}", quote(key), least, most,
            type == Type::integer ? tr(", not {}", integer)
            : type == Type::text  ? tr(", without quotes")
                                  : ""));
  }
  return static_cast<int>(integer);
}

bool Node::flag() const {
  if (type != Type::boolean) fail(tr("{} must be true or false, without quotes", quote(key)));
  return integer != 0;
}

const std::string& Node::text() const {
  if (type != Type::text) fail(tr("{} must be text in quotes", quote(key)));
  return string;
}

const std::vector<Node>& Node::entries() const {
  if (type != Type::table) fail(tr("{} must be a table: {{ key = value }}", quote(key)));
  return children;
}

std::span<const Node> Node::items() const {
  return type == Type::list ? std::span(children) : std::span(this, 1);
}

const Node* Node::find(std::string_view name) const {
  if (type != Type::table) return nullptr;
  for (const Node& entry : children) {
    if (entry.key == name) return &entry;
  }
  return nullptr;
}

const Node& Node::at(std::string_view name) const {
  const Node* entry = find(name);
  if (!entry) fail(missing(name));
  return *entry;
}

Node& Node::section(std::string_view name) {
  for (Node& entry : children) {
    if (entry.key == name) return entry;
  }
  Node& added = children.emplace_back();
  added.key = name;
  added.line = line;
  return added;
}

void Node::expect_key(std::span<const std::string> valid) const {
  if (std::find(valid.begin(), valid.end(), key) == valid.end()) {
    fail(tr("unknown key {}{}", quote(key), advice(key, valid)));
  }
}

void Node::expect_keys(const std::vector<std::string>& valid) const {
  for (const Node& entry : entries()) entry.expect_key(valid);
}

int Node::choice(std::span<const std::string> valid) const {
  const std::string word = as_keyword(text());
  for (std::size_t index = 0; index < valid.size(); ++index) {
    if (as_keyword(valid[index]) == word) return static_cast<int>(index);
  }
  fail(tr("{} cannot be {}{}", quote(key), quote(string), advice(string, valid)));
}

Node parse_document(std::string_view text) {
  refuse_long_dotted_keys(text);
  try {
    return convert(toml::parse(text), "", 1, 0);
  } catch (const toml::parse_error& error) {
    throw Mistake{static_cast<int>(error.source().begin.line),
                  tr("not valid TOML at column {}: {}", error.source().begin.column,
                     plain_cause(error.description()))};
  }
}

}  // namespace swdb::card_file
