#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "terminal/layout.h"
#include "terminal/line_editor.h"

namespace swdb::terminal {

struct Size {
  int columns = 0;
  int rows = 0;
};

/// Where a person reads and types: a screen that is drawn afresh, or plain lines that scroll.
class Console {
 public:
  struct Abilities {
    bool screen = false;       ///< Colour, and redrawing.
    bool interactive = false;  ///< A person is typing, not a script.
  };
  using Drawing = std::function<Lines(Size)>;

  explicit Console(Abilities abilities) : abilities_(abilities) {}
  virtual ~Console() = default;

  bool has_screen() const { return abilities_.screen; }
  bool is_interactive() const { return abilities_.interactive; }
  /// The input has ended, or the person has pressed Ctrl-C.
  virtual bool is_closed() const = 0;
  /// The room for a drawing, without the line for typing. Plain lines are as long as they like.
  Size room() const;

  /// Replaces the screen with these lines, or prints them after the earlier ones.
  void show(const Lines& lines);
  /// Shows a drawing, again whenever the window changes, and waits for a line. None once closed.
  std::optional<std::string> ask(const Drawing& draw, std::string_view prompt,
                                 const Completer& completer = {});
  /// Shows any number of lines. On a screen that is a page at a time, each waiting for Enter.
  void page(const Lines& lines, std::string_view more, std::string_view last);
  /// Moves what has been shown and typed out of sight.
  void conceal();

 private:
  virtual Size size() const = 0;
  virtual void write(std::string_view text) = 0;
  /// None if the console has closed or must be drawn again.
  virtual std::optional<std::string> read_line(std::string_view prompt,
                                               const Completer& completer) = 0;
  virtual void forget_typed() {}

  Abilities abilities_;
};

/// Whether standard output is a terminal on which colour is welcome.
bool wants_colour();
/// The width of the terminal on standard output, or of a page if there is none.
int output_width();

/// Standard input and output. It has a screen if both are a terminal, unless `plain`. While it
/// lives, Ctrl-C closes it instead of ending the program.
std::unique_ptr<Console> open_console(bool plain);

}  // namespace swdb::terminal
