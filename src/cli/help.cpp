#include "cli/help.h"

#include <fmt/format.h>

#include "base/words.h"
#include "terminal/layout.h"

namespace swdb::cli {
namespace {

using namespace terminal;

constexpr int kHelpWidth = 80;

std::string paragraphs(std::string_view text) { return join_lines(wrap(text, kHelpWidth)); }

}  // namespace

std::string command_summary(const Locale& locale, const CommandInfo& command) {
  return locale("cli." + command.name + ".summary");
}

std::string command_details(const Locale& locale, const CommandInfo& command) {
  const std::string key = "cli." + command.name + ".details";
  return locale.has(key) ? locale(key) : "";
}

std::string command_usage(const Locale& locale, const CommandInfo& command) {
  std::string usage = "swdb " + command.name;
  for (const Parameter& parameter : command.parameters.all()) {
    if (parameter.required) {
      usage += " " + parameter_usage(parameter);
    } else if (parameter.is_positional()) {
      usage += " [" + parameter_usage(parameter) + "]";
    }
  }
  return usage + " " + locale("cli.any_options");
}

std::string parameter_usage(const Parameter& parameter) {
  const std::string& name = parameter.name;
  if (parameter.is_positional()) return parameter.takes == Takes::values ? name + "..." : name;
  switch (parameter.takes) {
    case Takes::nothing: return name;
    case Takes::truth: return "--[no-]" + name.substr(2);
    case Takes::optional_value: return name + " [" + parameter.value_name + "]";
    default: return name + " " + parameter.value_name;
  }
}

std::string parameter_help(const Locale& locale, const CommandInfo& command,
                           const Parameter& parameter) {
  const std::string name = fold(parameter.name.substr(parameter.name.find_first_not_of('-')));
  const std::string own = "cli." + command.name + "." + name;
  std::string help = locale(locale.has(own) ? own : "cli.option." + name);
  if (parameter.default_value.empty()) return help;
  return locale("cli.with_default", {{"help", help}, {"value", parameter.default_value}});
}

std::string program_help(const Locale& locale, std::span<const CommandInfo> commands) {
  std::string help = paragraphs(locale("cli.about")) + "\n";
  for (const CommandInfo& command : commands) {
    help +=
        join_lines(define("  " + command.name, command_summary(locale, command), 14, kHelpWidth));
  }
  return help + "\n" + paragraphs(locale("cli.more_help"));
}

std::string command_help(const Locale& locale, const CommandInfo& command) {
  std::string help = locale("cli.usage", {{"usage", command_usage(locale, command)}}) + "\n\n" +
                     paragraphs(command_summary(locale, command)) + "\n";
  for (const Parameter& parameter : command.parameters.all()) {
    help += join_lines(define("  " + parameter_usage(parameter),
                              parameter_help(locale, command, parameter), 28, kHelpWidth));
  }
  const std::string details = command_details(locale, command);
  return details.empty() ? help : help + "\n" + paragraphs(details);
}

}  // namespace swdb::cli
