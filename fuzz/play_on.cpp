#include "fuzz/play_on.h"

#include <cassert>

#include "engine/engine.h"
#include "notation/move_text.h"
#include "text/decision_text.h"
#include "text/log_text.h"

namespace swdb::fuzz {
namespace {

void describe(const State& state, const Wording& words, PositionReader reader) {
  const View view = view_of(state, to_move(state));
  view_json(view);
  prompt_text(words, view.table, view.seat);
  for (const Move move : legal_moves(state)) {
    assert(parse_move(state, move_text(state, move)) == move);
    move_label(words, view.table, move);
  }
  reader(position_json(state), state.cards(), state.seed);
}

void think(const State& state, Random& random) {
  State world = sample_world(view_of(state, to_move(state)), random);
  assert(legal_moves(world) == legal_moves(state));
  for (const Card card : world.row) cheapest_group(world, card);
  apply_blind(world, random_move(world, random));
}

}  // namespace

Rules random_rules(Random& random) {
  Rules rules = rules_of(static_cast<Preset>(random.below(kNames<Preset>.size())));
  rules.bases = static_cast<BaseDeal>(random.below(kNames<BaseDeal>.size()));
  rules.win = static_cast<std::uint8_t>(kMinWin + random.below(kMaxWin - kMinWin + 1));
  rules.may_decline = random.below(3) == 0;
  return rules;
}

Move random_move(const State& state, Random& random) {
  const MoveList moves = legal_moves(state);
  assert(!moves.empty());
  const bool go_on = moves.size() > 1 && moves.back() == Move::end() && random.below(4) > 0;
  return moves[random.below(moves.size() - (go_on ? 1 : 0))];
}

void play_on(State state, int moves, PositionReader reader) {
  Random random(1);
  const Wording words(Locale::of("es"), state.cards());
  describe(state, words, reader);
  for (int made = 0; made < moves && !state.winner; ++made) {
    think(state, random);
    Events events;
    apply(state, random_move(state, random), &events);
    if (made < 3 || random.below(100) == 0) {
      Log(words, &state, {.viewer = state.turn}).tell(events);
      describe(state, words, reader);
    }
  }
}

}  // namespace swdb::fuzz
