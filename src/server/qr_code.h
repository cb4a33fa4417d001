#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace swdb::server {

inline constexpr std::size_t kMaxQrBytes = 512;

/// The rows of the QR code of `text`, with '1' for a dark module and '0' for a light one.
std::vector<std::string> qr_rows(std::string_view text);

/// The code in lines of block characters, with its margin, for printing light on dark.
std::vector<std::string> qr_picture(std::string_view text);

}  // namespace swdb::server
