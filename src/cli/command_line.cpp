// The one file that compiles CLI11. It splits the line; values are checked here, so that every
// mistake is told in the user's language.
#include <fmt/format.h>
#include <unistd.h>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>
#include <cstdio>

#include "base/embedded.h"
#include "base/error.h"
#include "base/words.h"
#include "cli/command.h"
#include "cli/help.h"

namespace swdb::cli {
namespace {

using Arguments = std::vector<std::string>;

class UsageError : public Error {
  using Error::Error;
};

[[noreturn]] void refuse(const Locale& locale, std::string message, std::string_view word,
                         const Arguments& candidates) {
  if (const auto nearest = nearest_word(word, candidates)) {
    message += " " + locale("cli.did_you_mean", {{"word", quote(*nearest)}});
  }
  throw UsageError(message);
}

bool contains(const Arguments& words, std::string_view word) {
  return std::find(words.begin(), words.end(), word) != words.end();
}

const Locale& locale_for(const Arguments& arguments) {
  const Locale* locale = &Locale::from_environment();
  for (std::size_t index = 0; index < arguments.size(); ++index) {
    const std::string& word = arguments[index];
    if (word.starts_with("--lang=")) locale = &Locale::nearest(word.substr(word.find('=') + 1));
    if (word == "--lang" && index + 1 < arguments.size()) {
      locale = &Locale::nearest(arguments[index + 1]);
    }
  }
  return *locale;
}

/// Removes and returns the command's name, which only `--lang` may come before.
std::string take_command_name(Arguments& arguments) {
  auto name = arguments.begin();
  if (name != arguments.end() && name->starts_with("--lang=")) {
    ++name;
  } else if (arguments.size() >= 2 && *name == "--lang") {
    name += 2;
  }
  if (name == arguments.end() || name->starts_with('-')) return "";
  std::string taken = *name;
  arguments.erase(name);
  return taken;
}

/// Lets options be spelled as the protocol does, `--keep_hand false` as well as `--no-keep-hand`.
void respell(Arguments& arguments, const Parameters& parameters) {
  for (std::size_t index = 0; index < arguments.size() && arguments[index] != "--"; ++index) {
    std::string& word = arguments[index];
    if (!word.starts_with("--")) continue;
    std::replace(word.begin(), std::find(word.begin(), word.end(), '='), '_', '-');
    for (const Parameter& parameter : parameters.all()) {
      if (parameter.takes != Takes::truth) continue;
      if (word == "--no-" + parameter.name.substr(2)) word = parameter.name + "=false";
      if (word != parameter.name) continue;
      const bool spelled =
          index + 1 < arguments.size() && contains(parameter.choices, arguments[index + 1]);
      word += spelled ? "=" + arguments[index + 1] : "=true";
      if (spelled) arguments.erase(arguments.begin() + static_cast<std::ptrdiff_t>(index) + 1);
    }
  }
}

void accept(const Locale& locale, const Parameter& parameter, const std::string& value) {
  if (value.empty() && parameter.takes != Takes::optional_value) {
    throw UsageError(locale("cli.needs_value", {{"usage", parameter_usage(parameter)}}));
  }
  const Argument name{"name", parameter.name};
  const Argument given{"value", quote(value)};
  if (!parameter.choices.empty() && !contains(parameter.choices, value)) {
    refuse(locale,
           locale("cli.bad_choice", {name, given, {"choices", locale.one_of(parameter.choices)}}),
           value, parameter.choices);
  }
  if (parameter.accept(value)) return;
  throw UsageError(locale(parameter.most.empty() ? "cli.bad_value" : "cli.bad_number",
                          {name, given, {"least", parameter.least}, {"most", parameter.most}}));
}

void parse(const Locale& locale, const Parameters& parameters, Arguments arguments) {
  CLI::App parser;
  parser.set_help_flag();
  parser.allow_extras();
  Arguments names;
  std::vector<const CLI::Option*> options;
  for (const Parameter& parameter : parameters.all()) {
    CLI::Option* option = parameter.takes == Takes::nothing ? parser.add_flag(parameter.name)
                                                            : parser.add_option(parameter.name);
    if (parameter.is_positional() && parameter.takes == Takes::values) {
      option->expected(1, -1)->allow_extra_args();
    } else if (!parameter.is_positional() && parameter.takes != Takes::nothing) {
      option->type_size(0, 1);
    }
    options.push_back(option->take_all());
    names.push_back(parameter.name);
  }

  respell(arguments, parameters);
  std::reverse(arguments.begin(), arguments.end());
  try {
    parser.parse(arguments);
  } catch (const CLI::ParseError& error) {
    throw UsageError(error.what());
  }

  for (const std::string& extra : parser.remaining()) {
    if (extra == "--") continue;
    refuse(locale, locale("cli.unexpected", {{"word", quote(extra)}}),
           extra.substr(0, extra.find('=')), extra.starts_with('-') ? names : Arguments{});
  }
  for (std::size_t index = 0; index < options.size(); ++index) {
    const Parameter& parameter = parameters.all()[index];
    if (parameter.required && options[index]->empty()) {
      throw UsageError(locale("cli.missing", {{"usage", parameter_usage(parameter)}}));
    }
    for (const std::string& value : options[index]->results()) accept(locale, parameter, value);
  }
}

/// Sets `help_command` to where help for this command line can be found.
int dispatch(const Locale& locale, Arguments arguments, std::string& help_command) {
  if (contains(arguments, "--version")) {
    fmt::print("swdb {}\n", program_version());
    return 0;
  }
  std::string name = take_command_name(arguments);
  const bool wants_help =
      name == "help" || contains(arguments, "--help") || contains(arguments, "-h");
  if (name == "help") name = take_command_name(arguments);

  const std::vector<CommandInfo> commands = all_commands();
  if (name.empty() && (wants_help || (arguments.empty() && isatty(STDIN_FILENO) == 0))) {
    fmt::print("{}", program_help(locale, commands));
    return 0;
  }
  if (name.empty()) name = "play";

  Arguments names;
  for (const CommandInfo& command : commands) {
    names.push_back(command.name);
    if (command.name != name) continue;
    if (wants_help) {
      fmt::print("{}", command_help(locale, command));
      return 0;
    }
    help_command += " " + name;
    parse(locale, command.parameters, std::move(arguments));
    return command.command->run(locale);
  }
  refuse(locale, locale("cli.unknown_command", {{"word", quote(name)}}), name, names);
}

}  // namespace

int run_command_line(std::vector<std::string> arguments) {
  const Locale& locale = locale_for(arguments);
  set_default_messages(locale.error_messages());
  std::string help_command = "swdb";
  try {
    const int status = dispatch(locale, std::move(arguments), help_command);
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
      throw Error(locale("cli.cannot_write"));
    }
    return status;
  } catch (const UsageError& error) {
    fmt::print(stderr, "swdb: {}\n{}\n", error.what(),
               locale("cli.see_help", {{"command", help_command + " --help"}}));
    return 2;
  } catch (const std::exception& error) {
    std::fflush(stdout);
    fmt::print(stderr, "swdb: {}\n", error.what());
    return 1;
  }
}

}  // namespace swdb::cli
