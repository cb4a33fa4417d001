#include "lab/number_text.h"

#include <fmt/format.h>

namespace swdb {

std::string NumberText::decimal(double value, int places) const {
  std::string text = fmt::format("{:.{}f}", value, places);
  const bool zero = text.find_first_not_of("-0.") == std::string::npos;
  if (text.starts_with('-')) text.replace(0, 1, zero ? "" : "−");
  if (const std::size_t point = text.find('.'); point != std::string::npos) {
    text.replace(point, 1, (*locale_)("number.decimal_mark"));
  }
  return text;
}

Phrase NumberText::whole(std::int64_t value) const {
  Phrase phrase(value);
  for (auto place = std::ssize(phrase.text) - 3; place > (value < 0 ? 1 : 0); place -= 3) {
    phrase.text.insert(place, (*locale_)("number.thousands_mark"));
  }
  return phrase;
}

std::string NumberText::percent(double share, int places) const {
  return (*locale_)("number.percent", {{"number", decimal(100 * share, places)}});
}

std::string NumberText::points(double share, int places) const {
  const std::string text = decimal(100 * share, places);
  return text.starts_with("−") || text == decimal(0, places) ? text : "+" + text;
}

std::string NumberText::percent_range(const Estimate& share) const {
  return (*locale_)("number.range",
                    {{"low", decimal(100 * share.low, 1)}, {"high", percent(share.high)}});
}

}  // namespace swdb
