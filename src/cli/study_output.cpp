#include "cli/study_output.h"

#include <fmt/format.h>

#include "base/error.h"
#include "base/files.h"
#include "lab/number_text.h"
#include "lab/report.h"

namespace swdb::cli {

void StudyOutput::declare(Parameters& parameters) {
  parameters.text("--report", "FILE", report_);
  parameters.text("--csv", "FILE", csv_);
  parameters.flag("--json", json_);
}

void StudyOutput::check_files() const {
  if (wants_files() && report_ == csv_) throw Error(tr("--report and --csv name the same file"));
  for (const std::string& path : {report_, csv_}) {
    if (path.empty()) continue;
    std::error_code ignored;
    if (std::filesystem::is_directory(path, ignored)) throw Error(tr("{} is a folder", path));
    if (std::filesystem::exists(std::filesystem::symlink_status(path, ignored))) continue;
    write_file(path, "");
    std::filesystem::remove(path, ignored);
  }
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
  const auto write = [&](const std::string& path, auto make_content) {
    if (path.empty()) return;
    write_file(path, make_content(locale, study));
    if (!json_) fmt::print(stderr, "{}\n", locale("match.written", {{"file", path}}));
  };
  std::fflush(stdout);
  write(report_, report_html);
  write(csv_, report_csv);
}

}  // namespace swdb::cli
