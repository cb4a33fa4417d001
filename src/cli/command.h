#pragma once

#include <concepts>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "text/locale.h"

// A subcommand is a class in a file of its own, a function `NAME_command()` that makes it, and a
// line in commands.def. Its help comes from the locale files: `cli.NAME.summary`, an optional
// `cli.NAME.details`, and for `--max-turns` or `FILE` the entry `cli.NAME.max-turns` or
// `cli.NAME.file`, or else `cli.option.max-turns`.

namespace swdb::cli {

enum class Takes : std::uint8_t {
  nothing,
  truth,  ///< `--name`, `--no-name`, or `--name true|false`.
  value,
  optional_value,
  values,
};

/// An option, such as "--games", or a positional argument, such as "FILE".
struct Parameter {
  std::string name;
  std::string value_name;  ///< "N", "FILE", "DIR"; completion goes by the last two.
  Takes takes = Takes::value;
  /// Called with each value given; it returns false to refuse one.
  std::function<bool(const std::string&)> accept;
  std::vector<std::string> choices;      ///< The only values allowed, if there are any.
  std::vector<std::string> suggestions;  ///< For completion, where other values are allowed too.
  std::string least;                     ///< With `most`, the range of a number.
  std::string most;
  std::string default_value;  ///< Shown in the help.
  bool required = false;

  bool is_positional() const { return !name.starts_with('-'); }
};

/// What a command takes. Each call binds a variable, whose present value is the default, and
/// returns the parameter for further settings. A name without dashes is a positional argument.
class Parameters {
 public:
  Parameter& flag(std::string name, bool& target);
  Parameter& truth(std::string name, std::optional<bool>& target);
  Parameter& text(std::string name, std::string value_name, std::string& target);
  /// `--resume` alone gives an empty string.
  Parameter& optional_text(std::string name, std::string value_name,
                           std::optional<std::string>& target);
  /// An option that may be repeated, or all the remaining positional arguments.
  Parameter& texts(std::string name, std::string value_name, std::vector<std::string>& target);
  Parameter& choice(std::string name, std::vector<std::string> choices, std::string& target);
  Parameter& real(std::string name, double& target, double least, double most);

  /// A whole number, not below 0. A default outside the range means "not given", and is not shown.
  template <std::integral Number>
  Parameter& number(std::string name, Number& target, std::uint64_t least, std::uint64_t most) {
    return whole(std::move(name), static_cast<std::uint64_t>(target), least, most,
                 [&target](std::uint64_t value) { target = static_cast<Number>(value); });
  }

  const std::vector<Parameter>& all() const { return all_; }

 private:
  Parameter& add(std::string name, std::string value_name, Takes takes,
                 std::function<bool(const std::string&)> accept);
  Parameter& whole(std::string name, std::uint64_t initial, std::uint64_t least, std::uint64_t most,
                   std::function<void(std::uint64_t)> set);

  std::vector<Parameter> all_;
};

class Command {
 public:
  virtual ~Command() = default;

  /// `--lang` and `--help` are there already; options.h has the other shared ones.
  virtual void declare(Parameters& parameters) = 0;

  /// Returns the exit status. An Error that it throws is printed, and the status is then 1.
  virtual int run(const Locale& locale) = 0;
};

/// A command with what it has declared: all that help, a man page or completion needs.
struct CommandInfo {
  std::string name;
  std::unique_ptr<Command> command;
  Parameters parameters;
};

/// Every command, in the order of commands.def.
std::vector<CommandInfo> all_commands();

/// Carries out a command line, given without the program's name. Returns the exit status: 2 for a
/// mistake in the command line.
int run_command_line(std::vector<std::string> arguments);

}  // namespace swdb::cli
