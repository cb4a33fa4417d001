#pragma once

#include <string>

#include "notation/json.h"

namespace swdb {

/// As to_text, but with fractions as people read them: 0.380000, where Boost writes 3.8E-1.
std::string to_decimal_text(const json::value& value);

}  // namespace swdb
