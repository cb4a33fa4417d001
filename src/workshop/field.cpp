#include "workshop/field.h"

#include "workshop/forms.h"

namespace swdb::workshop {

json::array words_json(Words words) { return json::array(words.begin(), words.end()); }

json::object option(json::value value, std::string_view name) {
  json::object line = table_of("value", std::move(value));
  line["name"] = name;
  return line;
}

Shape::Shape(std::string_view type, json::value start) : keys(table_of("start", std::move(start))) {
  keys["type"] = type;
}

Shape&& Shape::with(std::string_view key, json::value value) && {
  keys[key] = std::move(value);
  return std::move(*this);
}

Shape&& Shape::with_text(std::string_view key, std::string_view text) && {
  return std::move(*this).with(key, json::string(text));
}

Field::Field(std::string_view key, std::string_view name, Shape&& shape)
    : keys(std::move(shape).with_text("key", key).with_text("name", name).keys) {}

Field&& Field::shown(bool always) && { return std::move(*this).with("shown", always); }

Field&& Field::only(Words places) && { return std::move(*this).with("only", words_json(places)); }

Field&& Field::after(Words others) && { return std::move(*this).with("after", words_json(others)); }

Field&& Field::with(std::string_view key, json::value value) && {
  keys[key] = std::move(value);
  return std::move(*this);
}

Field&& Field::with_text(std::string_view key, std::string_view text) && {
  return std::move(*this).with(key, json::string(text));
}

Fields& Fields::operator<<(Field&& field) {
  list.emplace_back(std::move(field.keys));
  return *this;
}

}  // namespace swdb::workshop
