#include "cards/card_file.h"
#include "cards/catalogue.h"
#include "engine/engine.h"
#include "fuzz/play_on.h"
#include "fuzz/target.h"
#include "notation/matchup_json.h"
#include "notation/position.h"

namespace swdb::fuzz {

/// Mostly in mid-prompt, and with little left in the galaxy, so that mutations find what matters.
std::string sample(Random& random) {
  const std::vector<Matchup> matchups = all_matchups();
  const Matchup& matchup = matchups[random.below(static_cast<int>(matchups.size()))];
  State state = new_game(*built_in_set(matchup), random_rules(random), Seed{random.next()});
  for (int left = random.below(500); !state.winner && (left > 0 || state.pending.empty()); --left) {
    apply(state, random_move(state, random));
  }
  state.galaxy_deck.truncate(std::min(state.galaxy_deck.size(), 3));
  state.galaxy_discard.truncate(std::min(state.galaxy_discard.size(), 3));
  return to_text(position_json(state));
}

void run(std::string_view input) {
  for (const auto parse : {parse_position, parse_stored_position}) {
    const auto state = unless_refused([&] {
      const json::value position = parse_json(input);
      return parse(position, *cards_for(read_object(position, "position"), core_set()), Seed{1});
    });
    if (!state) continue;
    play_on(*state, 60, parse);
    return;
  }
}

}  // namespace swdb::fuzz
