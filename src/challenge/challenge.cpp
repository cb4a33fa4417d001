#include "challenge/challenge.h"

#include "base/random.h"

namespace swdb {

Game begin_challenge(const Challenge& challenge, Seed fresh, Participant player) {
  const Seed seed = challenge.seed.value_or(fresh);
  GameSetup setup{.cards = challenge.cards,
                  .rules = challenge.rules,
                  .seed = seed,
                  .bot_seed = derive_seed(seed.low, seed.high),
                  .challenge = std::make_shared<const Brief>(challenge.brief)};
  setup.players[challenge.brief.seat] = std::move(player);
  setup.players[opponent(challenge.brief.seat)].bot = challenge.opponent;
  return challenge.start ? Game(setup, challenge.start(seed)) : Game(setup);
}

bool is_accomplished(const Record& record) {
  return record.challenge && record.winner() == record.challenge->seat;
}

Translations in_each_language(const std::function<std::string(const Locale&)>& text) {
  Translations texts;
  for (const std::string& language : Locale::languages()) {
    texts[language] = text(Locale::of(language));
  }
  return texts;
}

}  // namespace swdb
