#include "bots/bot.h"
#include "cards/card_file.h"
#include "fuzz/play_on.h"
#include "fuzz/target.h"
#include "game/game.h"
#include "text/log_text.h"

namespace swdb::fuzz {

/// A few moves, from the start of a game or from its middle.
std::string sample(Random& random) {
  const GameSetup setup{
      .cards = core_set(), .rules = random_rules(random), .seed = {random.next()}, .bot_seed = 1};
  const auto play = [&](Game& game, int moves) {
    for (; moves > 0 && !game.winner(); --moves) game.play(random_move(game.state(), random));
  };
  Game game(setup);
  if (random.below(4) > 0) {
    play(game, random.below(300));
    game = Game(setup, game.state());
  }
  play(game, random.below(30));
  return record_text(game.record());
}

void run(std::string_view input) {
  const auto record = unless_refused([&] { return parse_record(input); });
  if (!record) return;
  replay(*record);
  const Wording words(Locale::of("en"), *record->cards);
  Log log(words, record->start.get(), {.sees_all = true}, record->rules);
  log.pass_over(record->opening);
  for (const RecordedMove& move : record->moves) log.tell(move.events);

  auto game = unless_refused([&] { return Game(*record); });
  if (!game) return;
  play_on(game->state(), 20, parse_stored_position);
  for (const char* level : {"easy", "hard"}) {
    if (game->to_move()) game->play_bot(*make_bot(level, game->cards()));
  }
  for (const Seat seat : kSeats) {
    if (game->undo_state(seat) != UndoState::none) game->undo(seat);
  }
  parse_record(record_text(game->record()));
}

}  // namespace swdb::fuzz
