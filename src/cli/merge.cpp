#include "base/files.h"
#include "cli/study_output.h"

namespace swdb::cli {
namespace {

constexpr std::size_t kMaxShardFileBytes = std::size_t{256} << 20;

class Merge : public Command {
 public:
  void declare(Parameters& parameters) override {
    parameters.texts("FILE", "FILE", files_).required = true;
    output_.declare(parameters);
  }

  int run(const Locale& locale) override {
    output_.check_files(files_);
    ShardMerger merger;
    for (const std::string& file : files_) merger.add(read_file(file, kMaxShardFileBytes), file);
    output_.print(locale, merger.whole());
    output_.write_files(locale, merger.whole());
    return 0;
  }

 private:
  std::vector<std::string> files_;
  StudyOutput output_;
};

}  // namespace

std::unique_ptr<Command> merge_command() { return std::make_unique<Merge>(); }

}  // namespace swdb::cli
