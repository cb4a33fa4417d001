#include "cli/outputs.h"

#include <cerrno>
#include <sstream>

#include "base/descriptor.h"
#include "base/error.h"
#include "base/files.h"

namespace swdb::cli {
namespace {

void check_writable(const std::string& path) {
  std::error_code ignored;
  if (std::filesystem::is_directory(path, ignored)) throw Error(tr("{} is a folder", path));
  if (std::filesystem::exists(path, ignored)) {
    if (!is_stream(path) && ::access(path.c_str(), W_OK) != 0) fail_to_write(path, errno);
    return;
  }
  write_file(path, "");
  std::filesystem::remove(final_target(path), ignored);
}

}  // namespace

void check_outputs(const std::vector<std::string>& outputs,
                   const std::vector<std::string>& inputs) {
  for (auto output = outputs.begin(); output != outputs.end(); ++output) {
    if (output->empty()) continue;
    for (const std::string& input : inputs) {
      std::error_code ignored;
      if (std::filesystem::is_regular_file(input, ignored) && is_same_file(*output, input)) {
        throw Error(tr("writing {} would overwrite {}, which this command reads", *output, input));
      }
    }
    for (auto other = outputs.begin(); other != output; ++other) {
      if (other->empty() || !is_same_file(*other, *output)) continue;
      throw Error(tr("{} and {} are the same file: each output needs its own", *other, *output));
    }
    check_writable(*output);
  }
}

std::vector<std::string> files_of_bots(const std::vector<std::string>& names) {
  std::vector<std::string> files;
  for (const std::string& name : names) {
    const auto colon = name.find(':');
    if (colon == std::string::npos) continue;
    std::istringstream words(files.emplace_back(name.substr(colon + 1)));
    for (std::string word; words >> word;) files.push_back(word);
  }
  return files;
}

}  // namespace swdb::cli
