#pragma once

#include <string>
#include <vector>

#include "lab/study.h"
#include "text/locale.h"

// A study for people and spreadsheets. The same games give the same bytes.

namespace swdb {

/// Who played what and how it went, a sentence each.
std::vector<std::string> summary_sentences(const Locale& locale, const Study& study);

/// One page that needs no other file.
std::string report_html(const Locale& locale, const Study& study);

struct CsvMarks {
  char separator;
  char decimal;
};
inline constexpr CsvMarks kDecimalPoint{',', '.'};
/// What a spreadsheet expects in Spain and much of Europe and South America.
inline constexpr CsvMarks kDecimalComma{';', ','};

/// A row for each card and base. Only the names depend on the language.
std::string report_csv(const Locale& locale, const Study& study, CsvMarks marks = kDecimalPoint);

}  // namespace swdb
