#include "cli/command.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <charconv>
#include <cstdlib>

namespace swdb::cli {

#define SWDB_COMMAND(name) std::unique_ptr<Command> name##_command();
#include "cli/commands.def"
#undef SWDB_COMMAND

std::vector<CommandInfo> all_commands() {
  std::vector<CommandInfo> commands;
#define SWDB_COMMAND(name) commands.push_back({#name, name##_command(), {}});
#include "cli/commands.def"
#undef SWDB_COMMAND
  // The language is read before anything else, so that a mistake can be told in it.
  static std::string language;
  for (CommandInfo& info : commands) {
    info.command->declare(info.parameters);
    info.parameters.choice("--lang", Locale::languages(), language).default_value.clear();
  }
  return commands;
}

Parameter& Parameters::add(std::string name, std::string value_name, Takes takes,
                           std::function<bool(const std::string&)> accept) {
  Parameter& parameter = all_.emplace_back();
  parameter.name = std::move(name);
  parameter.value_name = std::move(value_name);
  parameter.takes = takes;
  parameter.accept = std::move(accept);
  return parameter;
}

Parameter& Parameters::flag(std::string name, bool& target) {
  return add(std::move(name), "", Takes::nothing, [&target](const std::string& value) {
    target = value == "true";
    return target || value == "false";
  });
}

Parameter& Parameters::truth(std::string name, std::optional<bool>& target) {
  Parameter& parameter = add(std::move(name), "", Takes::truth, [&target](const auto& value) {
    target = value == "true";
    return true;
  });
  parameter.choices = {"true", "false"};
  return parameter;
}

Parameter& Parameters::text(std::string name, std::string value_name, std::string& target) {
  Parameter& parameter =
      add(std::move(name), std::move(value_name), Takes::value, [&target](const auto& value) {
        target = value;
        return true;
      });
  parameter.default_value = target;
  return parameter;
}

Parameter& Parameters::optional_text(std::string name, std::string value_name,
                                     std::optional<std::string>& target) {
  return add(std::move(name), std::move(value_name), Takes::optional_value,
             [&target](const std::string& value) {
               target = value;
               return true;
             });
}

Parameter& Parameters::texts(std::string name, std::string value_name,
                             std::vector<std::string>& target) {
  return add(std::move(name), std::move(value_name), Takes::values, [&target](const auto& value) {
    target.push_back(value);
    return true;
  });
}

Parameter& Parameters::choice(std::string name, std::vector<std::string> choices,
                              std::string& target) {
  Parameter& parameter = text(std::move(name), fmt::format("{}", fmt::join(choices, "|")), target);
  parameter.choices = std::move(choices);
  return parameter;
}

Parameter& Parameters::real(std::string name, double& target, double least, double most) {
  Parameter& parameter =
      add(std::move(name), "X", Takes::value, [&target, least, most](const std::string& value) {
        char* end = nullptr;
        target = std::strtod(value.c_str(), &end);
        return !value.empty() && *end == '\0' && target >= least && target <= most;
      });
  parameter.least = fmt::to_string(least);
  parameter.most = fmt::to_string(most);
  if (target >= least && target <= most) parameter.default_value = fmt::to_string(target);
  return parameter;
}

Parameter& Parameters::whole(std::string name, std::uint64_t initial, std::uint64_t least,
                             std::uint64_t most, std::function<void(std::uint64_t)> set) {
  Parameter& parameter = add(
      std::move(name), "N", Takes::value, [set = std::move(set), least, most](const auto& value) {
        std::uint64_t number = 0;
        const char* last = value.data() + value.size();
        const auto [end, error] = std::from_chars(value.data(), last, number);
        if (error != std::errc{} || end != last || number < least || number > most) return false;
        set(number);
        return true;
      });
  parameter.least = std::to_string(least);
  parameter.most = std::to_string(most);
  if (initial >= least && initial <= most) parameter.default_value = std::to_string(initial);
  return parameter;
}

}  // namespace swdb::cli
