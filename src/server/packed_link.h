#pragma once

#include <optional>
#include <string>
#include <string_view>

// A link that holds its text: a page, a mark such as "#/board/", and the text, gzipped, in URL-safe
// base 64. web/src/app/packing.ts writes the same.

namespace swdb::server {

/// Throws Error for a text that is too long for a link.
std::string packed_link(std::string_view page, std::string_view mark, std::string_view text);
/// None for a link that is cut short or damaged. It must have the mark.
std::optional<std::string> text_in_link(std::string_view link, std::string_view mark);

}  // namespace swdb::server
