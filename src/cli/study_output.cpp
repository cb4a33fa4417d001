#include "cli/study_output.h"

#include <fmt/format.h>

#include "base/files.h"
#include "cli/outputs.h"
#include "lab/number_text.h"
#include "lab/report.h"

namespace swdb::cli {

void StudyOutput::declare(Parameters& parameters) {
  parameters.text("--report", "FILE", report_);
  parameters.text("--csv", "FILE", csv_);
  parameters.flag("--decimal-comma", decimal_comma_);
  parameters.flag("--json", json_);
}

void StudyOutput::check_files(const std::vector<std::string>& inputs) const {
  check_outputs({report_, csv_}, inputs);
}

void StudyOutput::print(const Locale& locale, const Study& study) const {
  if (json_) {
    fmt::print("{}\n", summary_text(study));
    return;
  }
  const NumberText numbers(locale);
  for (const std::string& sentence : summary_sentences(locale, study)) fmt::print("{}\n", sentence);
  fmt::print("{}\n", locale("match.time", {{"moves", numbers.whole(study.balance.match.moves)},
                                           {"seconds", numbers.decimal(study.seconds, 1)}}));
}

void StudyOutput::write_files(const Locale& locale, const Study& study) const {
  const auto write = [&](const std::string& path, const std::string& content) {
    write_file(path, content);
    if (!json_) fmt::print(stderr, "{}\n", locale("match.written", {{"file", path}}));
  };
  std::fflush(stdout);
  if (!report_.empty()) write(report_, report_html(locale, study));
  if (csv_.empty()) return;
  const std::string table =
      report_csv(locale, study, decimal_comma_ ? kDecimalComma : kDecimalPoint);
  // Excel takes a file for UTF-8 only if a byte-order mark says so, but a program that reads the
  // table may take the mark for part of the first title.
  const bool for_program = json_ || is_stream(csv_);
  write(csv_, for_program && !decimal_comma_ ? table : "\ufeff" + table);
}

}  // namespace swdb::cli
