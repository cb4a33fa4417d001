#include <fmt/format.h>

#include "base/embedded.h"
#include "cli/command.h"
#include "cli/help.h"

namespace swdb::cli {
namespace {

/// `text` as lines of roff that hold no request and no escape but ours.
std::string roff(std::string_view text) {
  std::string escaped;
  char previous = '\n';
  for (const char c : text) {
    if (previous == '\n' && c == '\n') escaped += ".sp";
    if (previous == '\n' && (c == '.' || c == '\'')) escaped += "\\&";
    escaped += c == '\\' ? "\\e" : c == '-' ? "\\-" : std::string(1, c);
    previous = c;
  }
  return escaped;
}

void print_entry(std::string_view term, std::string_view meaning) {
  fmt::print(".TP\n\\fB{}\\fR\n{}\n", roff(term), roff(meaning));
}

class Manual : public Command {
 public:
  void declare(Parameters& /*parameters*/) override {}

  int run(const Locale& locale) override {
    const auto section = [&](const std::string& name) {
      fmt::print(".SH \"{}\"\n", locale("cli.manual.heading." + name));
    };
    const auto entry = [&](std::string_view term, const std::string& name) {
      print_entry(term, locale("cli.manual." + name));
    };
    fmt::print(".\\\" -*- coding: UTF-8 -*-\n.TH SWDB 6 \"\" \"swdb {}\"\n.nh\n.ad l\n",
               program_version());
    section("name");
    fmt::print("swdb \\- {}\n", roff(locale("cli.manual.purpose")));
    section("synopsis");
    fmt::print("{}\n", roff(locale("cli.manual.synopsis")));
    section("description");
    fmt::print("{}\n", roff(locale("cli.manual.description")));
    section("commands");
    for (const CommandInfo& command : all_commands()) {
      fmt::print(".SS \"{}\"\n{}\n", roff(command_usage(locale, command)),
                 roff(command_summary(locale, command)));
      for (const Parameter& parameter : command.parameters.all()) {
        print_entry(parameter_usage(parameter), parameter_help(locale, command, parameter));
      }
      const std::string details = command_details(locale, command);
      if (!details.empty()) fmt::print(".PP\n{}\n", roff(details));
    }
    section("environment");
    entry("LANGUAGE, LC_ALL, LC_MESSAGES, LANG", "language");
    entry("NO_COLOR", "no_color");
    entry("XDG_DATA_HOME", "data_home");
    section("exit_status");
    fmt::print("{}\n", roff(locale("cli.manual.exit_status")));
    return 0;
  }
};

}  // namespace

std::unique_ptr<Command> manual_command() { return std::make_unique<Manual>(); }

}  // namespace swdb::cli
