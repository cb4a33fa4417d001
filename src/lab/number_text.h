#pragma once

#include <string>

#include "base/statistics.h"
#include "text/locale.h"

namespace swdb {

/// Numbers as a language writes them.
class NumberText {
 public:
  explicit NumberText(const Locale& locale) : locale_(&locale) {}

  std::string decimal(double value, int places) const;
  /// With its thousands apart, and the form that a noun agrees with.
  Phrase whole(std::int64_t value) const;
  /// 0.5 is "50.0%".
  std::string percent(double share, int places = 1) const;
  /// A difference of shares: 0.05 is "+5.0".
  std::string points(double share, int places = 1) const;
  /// The interval of a share: "48.0 to 52.0%".
  std::string percent_range(const Estimate& share) const;

 private:
  const Locale* locale_;
};

}  // namespace swdb
