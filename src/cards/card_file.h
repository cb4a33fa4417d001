#pragma once

#include <filesystem>
#include <string_view>

#include "cards/card_set.h"

namespace swdb {

/// The cards of the core game: the built-in set of the usual match-up.
const CardSetPtr& core_set();

/// Reads the bytes of a card file: a whole set, or changes to a built-in one. Throws Error with one
/// line for each mistake, each starting with `file_name` and a line number.
CardSetPtr parse_card_set(std::string_view bytes, std::string_view file_name);

/// The set in a file, or the core set for an empty path.
CardSetPtr load_card_set(const std::filesystem::path& path);

/// The same cards for another match-up: the built-in set or, for a card file that extends one, that
/// file's changes to it. Throws Error for an unknown match-up, or a file that is a whole set.
CardSetPtr with_matchup(const CardSetPtr& cards, const Matchup& matchup);

}  // namespace swdb
