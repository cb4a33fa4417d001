#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cli/command.h"
#include "cli/help.h"

namespace swdb::cli {
namespace {

bool takes_value(const Parameter& parameter) {
  return parameter.takes != Takes::nothing && parameter.takes != Takes::truth;
}

bool takes_path(const Parameter& parameter) {
  const std::string& name = parameter.is_positional() ? parameter.name : parameter.value_name;
  return name == "FILE" || name == "DIR";
}

std::string choices_of(const Parameter& parameter) {
  return fmt::format(
      "{}", fmt::join(parameter.choices.empty() ? parameter.suggestions : parameter.choices, " "));
}

/// What may stand anywhere after the command.
std::vector<std::string> words_for(const Parameter& parameter) {
  if (parameter.is_positional()) return parameter.choices;
  if (parameter.takes == Takes::truth) return {parameter.name, "--no-" + parameter.name.substr(2)};
  return {parameter.name};
}

/// A function for bash, which zsh can run too. Where it offers nothing, the shell offers files.
void print_function(const std::vector<CommandInfo>& commands) {
  fmt::print(R"(_swdb_words() {{
  local word=${{COMP_WORDS[COMP_CWORD]}} words=
  if [ "$COMP_CWORD" = 1 ] || [ "${{COMP_WORDS[1]}}" = help ]; then
    words=')");
  for (const CommandInfo& command : commands) fmt::print("{} ", command.name);
  fmt::print(R"(help --version'
  else
    case "${{COMP_WORDS[1]}} ${{COMP_WORDS[COMP_CWORD-1]}}" in
)");
  for (const CommandInfo& command : commands) {
    std::vector<std::string> words{"--help"};
    bool wants_file = false;
    for (const Parameter& parameter : command.parameters.all()) {
      for (const std::string& word : words_for(parameter)) words.push_back(word);
      wants_file |= parameter.is_positional() && takes_path(parameter);
      if (parameter.is_positional() || !takes_value(parameter)) continue;
      fmt::print("      '{} {}') words='{}' ;;\n", command.name, parameter.name,
                 choices_of(parameter));
    }
    fmt::print("      '{} '*) {}words='{}' ;;\n", command.name,
               wants_file ? "[[ $word != -* ]] || " : "", fmt::join(words, " "));
  }
  fmt::print(R"(    esac
  fi
  COMPREPLY=($(compgen -W "$words" -- "$word"))
}}
)");
}

std::string fish_string(std::string_view text) {
  std::string quoted = "'";
  for (const char c : text) {
    if (c == '\'' || c == '\\') quoted += '\\';
    quoted += c;
  }
  return quoted + "'";
}

void print_fish(const Locale& locale, const std::vector<CommandInfo>& commands) {
  fmt::print("complete -c swdb -f\n");
  for (const CommandInfo& command : commands) {
    fmt::print("complete -c swdb -n __fish_use_subcommand -a {} -d {}\n", command.name,
               fish_string(command_summary(locale, command)));
    for (const Parameter& parameter : command.parameters.all()) {
      std::string rule;
      if (!parameter.is_positional()) {
        for (const std::string& word : words_for(parameter)) rule += " -l " + word.substr(2);
        if (takes_value(parameter)) rule += " -r";
      }
      if (takes_value(parameter)) {
        rule += takes_path(parameter) ? " -F" : " -f -a " + fish_string(choices_of(parameter));
      }
      fmt::print("complete -c swdb -n '__fish_seen_subcommand_from {}'{} -d {}\n", command.name,
                 rule, fish_string(parameter_help(locale, command, parameter)));
    }
  }
}

class Completion : public Command {
 public:
  void declare(Parameters& parameters) override {
    parameters.choice("SHELL", {"bash", "fish", "zsh"}, shell_).required = true;
  }

  int run(const Locale& locale) override {
    const std::vector<CommandInfo> commands = all_commands();
    if (shell_ == "fish") {
      print_fish(locale, commands);
      return 0;
    }
    if (shell_ == "zsh") fmt::print("#compdef swdb\nautoload -U +X bashcompinit && bashcompinit\n");
    print_function(commands);
    // zsh runs this file at the first tab, which must complete too.
    fmt::print(
        "complete -o default -F _swdb_words swdb\n{}",
        shell_ == "zsh" ? "[[ -z $compstate ]] || _bash_complete -o default -F _swdb_words\n" : "");
    return 0;
  }

 private:
  std::string shell_;
};

}  // namespace

std::unique_ptr<Command> completion_command() { return std::make_unique<Completion>(); }

}  // namespace swdb::cli
