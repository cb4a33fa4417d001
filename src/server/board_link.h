#pragma once

#include <string>
#include <string_view>

// A link to the analysis board holds its position: PAGE#/board/CODE, where the code is the JSON,
// gzipped, in URL-safe base 64. web/src/board/link.ts writes the same.

namespace swdb::server {

bool is_board_link(std::string_view text);
std::string board_link(std::string_view page, std::string_view position);
/// Throws Error for a link that is cut short or damaged.
std::string position_in_link(std::string_view link);

}  // namespace swdb::server
