#pragma once

#include "cards/document.h"
#include "notation/json.h"

// A card file has several ways to write one thing. The workshop edits the long one, and writes
// files in the short one.

namespace swdb::workshop {

/// A table of one key.
json::object table_of(std::string_view key, json::value value);

/// A part of a card file with each word in its usual spelling, every text by language, and no short
/// form but a lone item for a list. What makes no sense is kept as it is.
json::value long_form(const card_file::Node& node);

/// The same for an entry of `cards`, whose abilities each get their `do`.
json::object long_card(const card_file::Node& entry);

/// The value of `key` as a person would write it.
json::value short_form(std::string_view key, const json::value& value);

/// A card file's keys as TOML.
std::string toml_text(const json::object& file);

}  // namespace swdb::workshop
