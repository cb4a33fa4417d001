#include "workshop/forms.h"

#include <fmt/format.h>

#include <algorithm>

#include "cards/card_set.h"
#include "cards/spelling.h"

namespace swdb::workshop {
namespace {

using card_file::as_id;
using card_file::as_keyword;
using card_file::Node;

bool is_among(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::ranges::find(words, word) != words.end();
}

bool is_keyword(std::string_view word) {
  return named<Op>(word) || named<Zone>(word) || named<Supply>(word) || named<Count::Of>(word) ||
         named<Condition::Test>(word) || word == "exile_self";
}

/// A keyword, an id or the words of a filter.
std::string usual_spelling(const Node& node) {
  if (is_among(node.key, {"faction", "traits", "base", "seat", "remove"}))
    return as_id(node.string);
  std::string keyword = as_keyword(node.string);
  if (is_keyword(keyword)) return keyword;
  std::string words;
  const std::string_view typed = node.string;
  for (std::size_t start = 0, end = 0; start < typed.size(); start = end + 1) {
    end = std::min(typed.find_first_of(" \t\r\n", start), typed.size());
    const std::string word = as_id(typed.substr(start, end - start));
    if (!word.empty() && word != "or") words += (words.empty() ? "" : " ") + word;
  }
  return words;
}

json::value long_texts(const Node& node) {
  if (node.type == Node::Type::text) return table_of("en", json::string(node.string));
  json::object texts;
  for (const Node& text : node.children) texts[text.key] = text.string;
  return texts;
}

json::object long_table(const Node& node) {
  json::object table;
  for (const Node& entry : node.children) {
    if (entry.key != "per_lost_base" || entry.type != Node::Type::boolean) {
      table[entry.key] = long_form(entry);
    } else if (entry.flag()) {
      table["per"] = name_of(Count::Of::lost_base);
    }
  }
  return table;
}

/// A table of gains to pick from becomes a list of effects.
json::value long_argument(const Node& node) {
  json::object table = long_table(node);
  const std::optional<Op> op = named<Op>(node.key);
  if (!op || spelling_of(*op).argument != Spelling::Argument::options) return table;
  json::array options;
  for (const auto& gain : table) options.emplace_back(table_of(gain.key(), gain.value()));
  return options;
}

std::string toml_key(std::string_view key) {
  const bool bare =
      !key.empty() &&
      key.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_-") == std::string_view::npos;
  return bare ? std::string(key) : to_text(json::value(key));
}

/// JSON writes a text, a number and a truth value as TOML does.
std::string toml_value(const json::value& value) {
  std::string inside;
  const auto add = [&](const std::string& part) { inside += (inside.empty() ? "" : ", ") + part; };
  if (const json::array* list = value.if_array()) {
    for (const json::value& item : *list) add(toml_value(item));
    return "[" + inside + "]";
  }
  if (const json::object* table = value.if_object()) {
    for (const auto& entry : *table) add(toml_key(entry.key()) + " = " + toml_value(entry.value()));
    return inside.empty() ? "{}" : "{ " + inside + " }";
  }
  return to_text(value.is_null() ? "" : value);
}

std::string toml_lines(const json::object& table) {
  std::string lines;
  for (const auto& entry : table) {
    lines += fmt::format("{} = {}\n", toml_key(entry.key()), toml_value(entry.value()));
  }
  return lines;
}

}  // namespace

json::object table_of(std::string_view key, json::value value) {
  json::object table;
  table[key] = std::move(value);
  return table;
}

json::value long_form(const Node& node) {
  const bool is_text = is_among(node.key, {"name", "text", "doubt"});
  switch (node.type) {
    case Node::Type::table: return is_text ? long_texts(node) : long_argument(node);
    case Node::Type::text: return is_text ? long_texts(node) : json::value(usual_spelling(node));
    case Node::Type::integer: return node.integer;
    case Node::Type::boolean: return node.flag();
    case Node::Type::other: return "?";
    case Node::Type::list: break;
  }
  json::array items;
  for (const Node& item : node.children) {
    items.push_back(item.type == Node::Type::table ? long_table(item) : long_form(item));
  }
  return items;
}

json::object long_card(const Node& entry) {
  json::object card;
  for (const Node& node : entry.entries()) {
    if (node.type == Node::Type::boolean && !node.flag()) continue;
    const bool has_terms = node.find("do") || node.find("needs") || node.find("cost") ||
                           node.find("first") || node.find("each");
    json::value& value = card[node.key] = long_form(node);
    if (named<Timing>(node.key) && !has_terms) value = table_of("do", value);
  }
  return card;
}

json::value short_form(std::string_view key, const json::value& value) {
  if (const json::array* list = value.if_array()) {
    json::array items;
    for (const json::value& item : *list) items.push_back(short_form("", item));
    const bool alone = items.size() == 1 && is_among(key, {"do", "then", "from"});
    return alone ? items[0] : json::value(items);
  }
  const json::object* table = value.if_object();
  if (!table) return value;
  json::object brief;
  for (const auto& entry : *table) brief[entry.key()] = short_form(entry.key(), entry.value());
  return named<Timing>(key) && brief.size() == 1 && brief.contains("do") ? brief["do"]
                                                                         : json::value(brief);
}

std::string toml_text(const json::object& file) {
  json::object head;
  std::string sections;
  for (const auto& entry : file) {
    if (!is_among(entry.key(), {"factions", "traits", "cards"})) {
      head[entry.key()] = entry.value();
      continue;
    }
    const json::object& section = read_object(entry.value(), entry.key());
    if (entry.key() == "cards") {
      for (const auto& card : section) {
        sections += fmt::format("\n[cards.{}]\n{}", toml_key(card.key()),
                                toml_lines(read_object(card.value(), card.key())));
      }
    } else if (!section.empty()) {
      sections += fmt::format("\n[{}]\n{}", toml_key(entry.key()), toml_lines(section));
    }
  }
  return toml_lines(head) + sections;
}

}  // namespace swdb::workshop
