#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

struct editline;
struct history;

namespace swdb::terminal {

/// The whole lines that a line's start could become, the likeliest first.
using Completer = std::function<std::vector<std::string>(std::string_view typed)>;

/// Reads lines from the terminal with libedit: the usual editing keys, earlier lines on the arrows,
/// and on Tab each completion in turn.
class LineEditor {
 public:
  LineEditor();
  LineEditor(const LineEditor&) = delete;
  LineEditor& operator=(const LineEditor&) = delete;

  /// None if the input has ended, or a signal has come: the next call then goes on with the line.
  std::optional<std::string> read(std::string_view prompt, const Completer& completer);
  bool has_ended() const { return ended_; }

  /// So that the next person at the keyboard cannot call up what was typed.
  void forget();

 private:
  static LineEditor& owner_of(editline* editor);
  std::string typed() const;
  unsigned char complete();

  std::unique_ptr<struct history, void (*)(struct history*)> history_;
  std::unique_ptr<editline, void (*)(editline*)> editor_;
  std::string prompt_;
  Completer completer_;
  std::vector<std::string> completions_;  ///< The one on the line is first.
  bool ended_ = false;
};

}  // namespace swdb::terminal
