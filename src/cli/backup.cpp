#include "base/files.h"
#include "cli/command.h"
#include "server/sqlite_store.h"

namespace swdb::cli {
namespace {

class Backup : public Command {
 public:
  void declare(Parameters& parameters) override {
    parameters.text("FILE", "FILE", copy_).required = true;
    parameters.text("--data", "DIR", data_);
  }

  int run(const Locale& /*locale*/) override {
    server::back_up(data_.empty() ? data_folder() : std::filesystem::path(data_), copy_);
    return 0;
  }

 private:
  std::string copy_;
  std::string data_;
};

}  // namespace

std::unique_ptr<Command> backup_command() { return std::make_unique<Backup>(); }

}  // namespace swdb::cli
