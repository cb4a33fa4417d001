#include "challenge/bot_try.h"

namespace swdb {

BotTry::BotTry(const Challenge& challenge, std::string_view bot, Seed fresh)
    : game_(begin_challenge(challenge, fresh, {.bot = std::string(bot)})) {
  for (const Seat seat : kSeats) bots_[seat] = make_bot(game_.player(seat).bot, game_.cards());
}

void BotTry::step() {
  // A file can leave neither side the means to win.
  constexpr int kLastTurn = 400;
  if (game_.state().turn_number > kLastTurn) return game_.resign(record().challenge->seat);
  game_.play_bot(*bots_[game_.to_move().value()]);
}

const Record& BotTry::finish() {
  while (!done()) step();
  return record();
}

}  // namespace swdb
