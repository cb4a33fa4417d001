#pragma once

#include "challenge/challenge.h"
#include "notation/brief_json.h"

namespace swdb {

/// Reads the bytes of a challenge file. Its id follows from its text. Throws Error with one line
/// for each mistake, each starting with `file_name` and a line number.
Challenge parse_challenge(std::string_view bytes, std::string_view file_name, const Locale& locale);

}  // namespace swdb
