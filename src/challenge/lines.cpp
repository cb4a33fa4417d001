#include "challenge/lines.h"

#include <algorithm>
#include <limits>

#include "base/words.h"

namespace swdb {
namespace {

using card_file::Node;

json::value json_up_to(const Node& node, int last_line) {
  json::object table;
  json::array list;
  for (const Node& child : node.children) {
    if (child.line > last_line) continue;
    if (node.type == Node::Type::table) {
      table[child.key] = json_up_to(child, last_line);
    } else {
      list.push_back(json_up_to(child, last_line));
    }
  }
  switch (node.type) {
    case Node::Type::table: return table;
    case Node::Type::list: return list;
    case Node::Type::text: return json::value(node.string);
    case Node::Type::integer: return node.integer;
    case Node::Type::boolean: return node.integer != 0;
    case Node::Type::other: break;
  }
  node.fail(tr("a value is a whole number, true, false, or a text in quotes"));
}

void add_lines(const Node& node, std::vector<int>& lines) {
  lines.push_back(node.line);
  for (const Node& child : node.children) add_lines(child, lines);
}

}  // namespace

json::value node_json(const Node& node) {
  return json_up_to(node, std::numeric_limits<int>::max());
}

int line_of(const Node& node, std::string_view cause,
            const std::function<void(const json::value&)>& check) {
  std::vector<int> lines;
  add_lines(node, lines);
  std::ranges::sort(lines);
  // By halves, so that a long file costs only a few readings.
  return *std::partition_point(lines.begin(), lines.end() - 1, [&](int line) {
    try {
      check(json_up_to(node, line));
      return true;
    } catch (const Error& error) {
      return error.what() != cause;
    }
  });
}

}  // namespace swdb
