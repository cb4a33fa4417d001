#pragma once

#include "notation/json.h"

// The parts of a form, as web/src/workshop/types.ts describes them.

namespace swdb::workshop {

using Words = std::initializer_list<std::string_view>;

json::array words_json(Words words);

/// One line of a menu.
json::object option(json::value value, std::string_view name);

/// What kind of value a key takes, and the one that it starts with.
struct Shape {
  Shape(std::string_view type, json::value start);

  Shape&& with(std::string_view key, json::value value) &&;
  Shape&& with_text(std::string_view key, std::string_view text) &&;

  json::object keys;
};

/// A key and its shape, in a table or as a line of a variant's menu.
struct Field {
  Field(std::string_view key, std::string_view name, Shape&& shape);

  /// It is in the form without being asked for.
  Field&& shown(bool always = true) &&;
  /// It is offered only for these kinds of card, or in these timings.
  Field&& only(Words places) &&;
  /// It is offered only beside one of these keys.
  Field&& after(Words others) &&;
  Field&& with(std::string_view key, json::value value) &&;
  Field&& with_text(std::string_view key, std::string_view text) &&;

  json::object keys;
};

struct Fields {
  Fields& operator<<(Field&& field);

  json::array list;
};

}  // namespace swdb::workshop
