#include "notation/json.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <boost/json/serialize.hpp>
#include <boost/json/stream_parser.hpp>
#include <cmath>

#include "base/error.h"
#include "base/words.h"

namespace swdb {
namespace {

[[noreturn]] void refuse(const json::value& value, std::string_view what, std::string_view wanted) {
  std::string found = value.is_object() ? tr("an object") : tr("a list");
  if (value.is_string()) found = quote(value.get_string());
  if (value.is_double()) found = fmt::format("{:#}", value.get_double());
  if (value.is_primitive() && !value.is_string() && !value.is_double()) found = to_text(value);
  throw Error(tr("{} must be {}, not {}", what, wanted, found));
}

bool has_fraction(const json::value& value) {
  if (value.is_array()) return std::ranges::any_of(value.get_array(), has_fraction);
  if (!value.is_object()) return value.is_double();
  return std::ranges::any_of(value.get_object(),
                             [](const auto& entry) { return has_fraction(entry.value()); });
}

/// Boost.JSON would write 27.6 as 2.76E1, so it is left only the parts without such numbers.
void write_plainly(const json::value& value, std::string& text) {
  if (!has_fraction(value)) {
    text += json::serialize(value);
  } else if (value.is_double()) {
    const std::string number = fmt::format("{}", value.get_double());
    text += std::isfinite(value.get_double()) ? number : "null";
    if (number.find_first_not_of("-0123456789") == std::string::npos) text += ".0";
  } else if (value.is_array()) {
    for (const json::value& item : value.get_array()) {
      text += &item == value.get_array().begin() ? '[' : ',';
      write_plainly(item, text);
    }
    text += ']';
  } else {
    for (const auto& entry : value.get_object()) {
      text += &entry == value.get_object().begin() ? '{' : ',';
      text += json::serialize(entry.key()) + ':';
      write_plainly(entry.value(), text);
    }
    text += '}';
  }
}

}  // namespace

json::value parse_json(std::string_view text) {
  json::parse_options options;
  options.max_depth = kMaxJsonDepth;
  json::stream_parser parser({}, options);
  boost::system::error_code error;
  const std::size_t read = parser.write(text.data(), text.size(), error);
  if (!error) parser.finish(error);
  if (!error) return parser.release();

  std::string cause = error.message();
  if (error == json::error::syntax) cause = tr("syntax error");
  if (error == json::error::extra_data) cause = tr("something follows its end");
  if (error == json::error::incomplete) cause = tr("it ends too soon");
  if (error == json::error::too_deep) cause = tr("nested over {} deep", kMaxJsonDepth);
  const auto line = 1 + std::ranges::count(text.substr(0, read), '\n');
  throw Error(tr("not valid JSON at line {}: {}", line, cause));
}

std::string to_text(const json::value& value) {
  std::string text;
  write_plainly(value, text);
  return text;
}

const json::object& read_object(const json::value& value, std::string_view what) {
  if (!value.is_object()) refuse(value, what, tr("an object"));
  return value.get_object();
}

const json::array& read_array(const json::value& value, std::string_view what) {
  if (!value.is_array()) refuse(value, what, tr("a list"));
  return value.get_array();
}

std::string_view read_string(const json::value& value, std::string_view what) {
  if (!value.is_string()) refuse(value, what, tr("a string"));
  return value.get_string();
}

bool read_bool(const json::value& value, std::string_view what) {
  if (!value.is_bool()) refuse(value, what, tr("true or false"));
  return value.get_bool();
}

std::int64_t read_int(const json::value& value, std::string_view what, std::int64_t least,
                      std::int64_t most) {
  boost::system::error_code error;
  const auto number = value.to_number<std::int64_t>(error);
  if (error || number < least || number > most) {
    refuse(value, what, tr("a whole number from {} to {}", least, most));
  }
  return number;
}

const json::value& required(const json::object& object, std::string_view key) {
  const json::value* const value = object.if_contains(key);
  if (value == nullptr) throw Error(missing(key));
  return *value;
}

void refuse_unknown_keys(const json::object& object, std::string_view what,
                         std::initializer_list<std::string_view> known) {
  for (const auto& member : object) {
    const std::string_view key = member.key();
    if (std::ranges::find(known, key) != known.end()) continue;
    const std::vector<std::string> keys(known.begin(), known.end());
    throw Error(tr("unknown key {} in {}{}", quote(key), what, did_you_mean(key, keys)));
  }
}

std::size_t read_choice(const json::value& value, std::string_view what,
                        const std::vector<std::string>& names) {
  const auto found = value.is_string()
                         ? std::ranges::find(names, std::string_view(value.get_string()))
                         : names.end();
  if (found == names.end()) refuse(value, what, tr("one of {}", fmt::join(names, ", ")));
  return found - names.begin();
}

}  // namespace swdb
