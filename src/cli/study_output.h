#pragma once

#include "cli/command.h"
#include "lab/study.h"

namespace swdb::cli {

/// `--json`, `--report` and `--csv`: what `sim` and `merge` make of a study.
class StudyOutput {
 public:
  void declare(Parameters& parameters);

  bool wants_files() const { return !report_.empty() || !csv_.empty(); }
  /// Throws Error for a file that could not be written or is one of `inputs`, before any time is
  /// spent on games.
  void check_files(const std::vector<std::string>& inputs) const;

  void print(const Locale& locale, const Study& study) const;
  void write_files(const Locale& locale, const Study& study) const;

 private:
  bool json_ = false;
  std::string report_;
  std::string csv_;
  bool decimal_comma_ = false;
};

}  // namespace swdb::cli
