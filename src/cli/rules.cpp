#include <fmt/format.h>

#include "cli/options.h"
#include "terminal/console.h"
#include "terminal/pages.h"

namespace swdb::cli {
namespace {

using namespace terminal;

class ExplainRules : public Command {
 public:
  void declare(Parameters& parameters) override {
    rules_.declare(parameters);
    matchup_.declare(parameters);
    cards_.declare(parameters);
    parameters.flag("--plain", plain_);
  }

  int run(const Locale& locale) override {
    const CardSetPtr cards = matchup_.apply_to(cards_.load());
    const Painter paint({locale, *cards}, page_look(plain_));
    fmt::print("{}", join_lines(rules_page(paint, rules_.rules(), output_width())));
    return 0;
  }

 private:
  RulesOptions rules_;
  MatchupOptions matchup_;
  CardsOption cards_;
  bool plain_ = false;
};

}  // namespace

std::unique_ptr<Command> rules_command() { return std::make_unique<ExplainRules>(); }

}  // namespace swdb::cli
