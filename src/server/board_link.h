#pragma once

#include <string>
#include <string_view>

// A link to the analysis board holds its position as JSON: see packed_link.h.

namespace swdb::server {

bool is_board_link(std::string_view text);
std::string board_link(std::string_view page, std::string_view position);
/// Throws Error for a link that is cut short or damaged.
std::string position_in_link(std::string_view link);

}  // namespace swdb::server
