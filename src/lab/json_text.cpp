#include "lab/json_text.h"

#include <fmt/format.h>

namespace swdb {

std::string to_decimal_text(const json::value& value) {
  if (value.is_double()) return fmt::format("{:.6f}", value.get_double());
  if (value.is_primitive()) return to_text(value);
  std::string items;
  const auto add = [&](const std::string& item) { items += items.empty() ? item : ',' + item; };
  if (value.is_array()) {
    for (const json::value& item : value.get_array()) add(to_decimal_text(item));
    return '[' + items + ']';
  }
  for (const auto& member : value.get_object()) {
    add(to_text(json::string(member.key())) + ':' + to_decimal_text(member.value()));
  }
  return '{' + items + '}';
}

}  // namespace swdb
