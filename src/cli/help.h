#pragma once

#include <span>
#include <string>

#include "cli/command.h"

namespace swdb::cli {

std::string command_summary(const Locale& locale, const CommandInfo& command);
/// Further paragraphs, or nothing.
std::string command_details(const Locale& locale, const CommandInfo& command);
/// "swdb sim A B [options]".
std::string command_usage(const Locale& locale, const CommandInfo& command);

/// "--games N", "--resume [FILE]", "--[no-]keep-hand".
std::string parameter_usage(const Parameter& parameter);
/// Its line of help, with the default.
std::string parameter_help(const Locale& locale, const CommandInfo& command,
                           const Parameter& parameter);

std::string program_help(const Locale& locale, std::span<const CommandInfo> commands);
std::string command_help(const Locale& locale, const CommandInfo& command);

}  // namespace swdb::cli
