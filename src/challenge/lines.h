#pragma once

#include <functional>

#include "base/error.h"
#include "cards/document.h"
#include "notation/json.h"

// Rules and positions have readers of JSON, which know no lines. These lend them a file's.

namespace swdb {

/// Throws a Mistake for a value that JSON lacks, such as a date.
json::value node_json(const card_file::Node& node);

/// Runs `read`, and turns an Error into a Mistake at `node`.
template <class Read>
auto blaming(const card_file::Node& node, Read read) {
  try {
    return read();
  } catch (const Error& error) {
    node.fail(error.what());
  }
}

/// The first line by which `node` has said enough for `check` to throw an Error with `cause`.
int line_of(const card_file::Node& node, std::string_view cause,
            const std::function<void(const json::value&)>& check);

/// What `read` makes of `node` as JSON. An Error becomes a Mistake at the line that causes it.
template <class Read>
auto read_by_lines(const card_file::Node& node, Read read) {
  try {
    return read(node_json(node));
  } catch (const Error& error) {
    throw card_file::Mistake{line_of(node, error.what(), read), error.what()};
  }
}

}  // namespace swdb
