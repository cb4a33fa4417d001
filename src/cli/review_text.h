#pragma once

#include <string>

#include "study/review.h"
#include "text/locale.h"

namespace swdb {

/// For a terminal: the result, a graph, the mistakes, and error against luck.
std::string review_text(const Locale& locale, const Record& record, const Review& review);

/// One line of JSON. Only the labels depend on the language.
std::string review_json_text(const Locale& locale, const Record& record, const Review& review);

}  // namespace swdb
