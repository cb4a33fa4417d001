#pragma once

#include <filesystem>
#include <string_view>

#include "cards/card_set.h"

namespace swdb {

/// The cards of the box, from the embedded data/cards/core.toml. It lives as long as the program.
const CardSetPtr& core_set();

/// Reads the bytes of a card file: a whole set, or changes to the core set. Throws Error with one
/// line for each mistake, each starting with `file_name` and a line number.
CardSetPtr parse_card_set(std::string_view bytes, std::string_view file_name);

/// The set in a file, or the core set for an empty path.
CardSetPtr load_card_set(const std::filesystem::path& path);

}  // namespace swdb
