#include "cli/options.h"
#include "study/engine_session.h"

namespace swdb::cli {
namespace {

class Engine : public Command {
 public:
  void declare(Parameters& parameters) override { cards_.declare(parameters); }

  int run(const Locale& /*locale*/) override {
    return EngineSession(cards_.load()).converse(stdin, stdout) ? 0 : 1;
  }

 private:
  CardsOption cards_;
};

}  // namespace

std::unique_ptr<Command> engine_command() { return std::make_unique<Engine>(); }

}  // namespace swdb::cli
