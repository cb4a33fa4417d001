#pragma once

#include <string>
#include <vector>

namespace swdb::cli {

/// Throws Error if one of a command's `outputs` could not be written, or is by any path or link
/// another of them or one of its `inputs`. Empty names are passed over.
void check_outputs(const std::vector<std::string>& outputs, const std::vector<std::string>& inputs);

/// Whatever may be a file in the bots' names: a net, or a command's script.
std::vector<std::string> files_of_bots(const std::vector<std::string>& names);

}  // namespace swdb::cli
