#pragma once

#include <string_view>

namespace swdb::card_file {

/// Whether people write `typed` for `keyword`, in English or Spanish. Both are spelled as keywords.
/// It serves suggestions only: a file takes nothing but the keyword.
bool is_synonym(std::string_view typed, std::string_view keyword);

}  // namespace swdb::card_file
