#pragma once

#include <chrono>
#include <string_view>

#include "text/locale.h"

namespace swdb::cli {

/// Shows on standard error how far a long job has come: as a bar on a terminal, which it wipes when
/// it goes, and elsewhere as a line now and then.
class Progress {
 public:
  explicit Progress(const Locale& locale);
  ~Progress();
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;

  /// `done` is from 0 to 1.
  void show(double done, std::string_view detail = {});
  /// Clears the bar, to make way for a line of output.
  void wipe() const;
  double seconds() const;

 private:
  const Locale& locale_;
  bool on_terminal_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  double last_shown_ = 0;
};

}  // namespace swdb::cli
