#pragma once

#include <boost/json/value.hpp>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>

#include "base/names.h"

// Reading JSON that strangers wrote. Each function throws Error, naming `what`, for a wrong value.

namespace swdb {

namespace json = boost::json;

inline constexpr int kMaxJsonDepth = 32;

/// Names the line of a mistake.
json::value parse_json(std::string_view text);
std::string to_text(const json::value& value);

const json::object& read_object(const json::value& value, std::string_view what);
const json::array& read_array(const json::value& value, std::string_view what);
std::string_view read_string(const json::value& value, std::string_view what);
bool read_bool(const json::value& value, std::string_view what);
std::int64_t read_int(const json::value& value, std::string_view what, std::int64_t least,
                      std::int64_t most);

const json::value& required(const json::object& object, std::string_view key);
void refuse_unknown_keys(const json::object& object, std::string_view what,
                         std::initializer_list<std::string_view> known);

/// The place of the string `value` among `names`.
std::size_t read_choice(const json::value& value, std::string_view what,
                        const std::vector<std::string>& names);

template <class Enum>
Enum read_enum(const json::value& value, std::string_view what) {
  return static_cast<Enum>(read_choice(value, what, all_names<Enum>()));
}

}  // namespace swdb
