// The input is a game's moves, one a line.

#include <cassert>
#include <sstream>

#include "cards/card_file.h"
#include "engine/engine.h"
#include "fuzz/play_on.h"
#include "fuzz/target.h"
#include "notation/move_text.h"

namespace swdb::fuzz {
namespace {

State start() { return new_game(*core_set(), {.split_damage = true}, Seed{1}); }

}  // namespace

std::string sample(Random& random) {
  State state = start();
  std::string text;
  for (int left = random.below(300); left > 0 && !state.winner; --left) {
    const Move move = random_move(state, random);
    text +=
        move_text(state, move) + (random.below(20) == 0 && move.card != Card::none ? "#1\n" : "\n");
    apply(state, move);
  }
  return text;
}

void run(std::string_view input) {
  State state = start();
  std::istringstream lines{std::string(input)};
  int refusals = 0;
  for (std::string line; refusals < 5 && std::getline(lines, line);) {
    const auto move = unless_refused([&] { return parse_move(state, line); });
    assert(!move || is_legal(state, *move));
    if (move) apply(state, *move);
    refusals += move ? 0 : 1;
  }
}

}  // namespace swdb::fuzz
