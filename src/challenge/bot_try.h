#pragma once

#include "bots/bot.h"
#include "challenge/challenge.h"

namespace swdb {

/// A bot's try at a challenge, in steps that are short enough for any host.
class BotTry {
 public:
  /// Throws Error for an unknown bot.
  BotTry(const Challenge& challenge, std::string_view bot, Seed fresh);

  bool done() const { return game_.winner().has_value(); }
  /// Makes one play.
  void step();
  const Record& record() const { return game_.record(); }

  /// Makes all that are left.
  const Record& finish();

 private:
  Game game_;
  PerSeat<std::unique_ptr<Bot>> bots_;
};

}  // namespace swdb
