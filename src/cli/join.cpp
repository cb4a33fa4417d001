#include <fmt/format.h>

#include "bots/external.h"
#include "cli/options.h"
#include "game/game.h"
#include "remote/guest.h"
#include "text/rules_text.h"

namespace swdb::cli {
namespace {

class JoinCommand : public Command {
 public:
  void declare(Parameters& parameters) override {
    parameters.text("LINK", "LINK", link_).required = true;
    parameters.text("--bot", "NAME", bot_);
    parameters.text("--name", "NAME", name_);
    parameters.number("--seed", seed_, 1, UINT64_MAX);
    parameters.number("--wait", wait_, 0, 31'536'000);
    parameters.real("--bot-timeout", bot_timeout_, 0.01, 86400);
    cards_.declare(parameters);
  }

  int run(const Locale& locale) override {
    remote::play_as({.link = link_,
                     .name = name_.empty() ? usual_name(locale) : name_,
                     .cards = cards_.load(),
                     .make_bot = [this](const CardSetPtr& cards) { return bot_for(cards); },
                     .seed = seed_ != 0 ? seed_ : random_seed().low,
                     .patience = std::chrono::seconds(wait_),
                     .tell =
                         [](const std::string& news) {
                           fmt::print("{}\n", news);
                           std::fflush(stdout);
                         }},
                    locale);
    return 0;
  }

 private:
  /// A command or a file's name is not for the opponent's eyes.
  std::string usual_name(const Locale& locale) const {
    return is_built_in_bot(bot_) ? locale("join.name", {{"level", describe_bot(locale, bot_).name}})
                                 : "Bot";
  }

  std::unique_ptr<Bot> bot_for(const CardSetPtr& cards) const {
    if (!bot_.starts_with(kExternalPrefix)) return make_bot(bot_, cards);
    return make_external_bot(bot_.substr(kExternalPrefix.size()),
                             std::chrono::milliseconds(static_cast<int>(bot_timeout_ * 1000)));
  }

  std::string link_;
  std::string bot_{kDefaultLevel};
  std::string name_;
  std::uint64_t seed_ = 0;
  std::int64_t wait_ = 600;
  double bot_timeout_ = kExternalPatience.count();
  CardsOption cards_;
};

}  // namespace

std::unique_ptr<Command> join_command() { return std::make_unique<JoinCommand>(); }

}  // namespace swdb::cli
