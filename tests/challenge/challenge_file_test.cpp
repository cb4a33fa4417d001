#include "challenge/challenge_file.h"

#include <gmock/gmock.h>

#include "base/error.h"
#include "base/files.h"
#include "engine/view.h"
#include "notation/position.h"

namespace swdb {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

Challenge from_text(const std::string& text) {
  return parse_challenge(text, "c.toml", Locale::of("en"));
}

std::string complaint_about(const std::string& text) {
  try {
    from_text(text);
  } catch (const Error& error) {
    return error.what();
  }
  return "none";
}

std::string example_text() { return read_file("../examples/challenge.toml", kMaxChallengeBytes); }

TEST(ChallengeFile, ChangesAnOrdinaryStartByWhatItNames) {
  const Challenge challenge = from_text(example_text());
  EXPECT_EQ(challenge.brief.seat, Seat::second);
  EXPECT_EQ(challenge.brief.goal, (Goal{Aim::win, 8}));
  const State start = begin_challenge(challenge, {.low = 3}).state();
  const CardSet& cards = start.cards();
  EXPECT_EQ(start.rules.win, 2);
  EXPECT_TRUE(start.rules.split_damage);
  EXPECT_EQ(start.row.size(), kRowSize);
  EXPECT_EQ(start.row[1], cards.at("boba-fett"));
  EXPECT_EQ(start.players[Seat::first].base, cards.at("endor"));
  EXPECT_EQ(start.players[Seat::first].play[0].damage, 2);

  const Player& rebels = start.players[Seat::second];
  EXPECT_EQ(rebels.hand.size(), kHandSize);
  EXPECT_EQ(rebels.deck.size(), 10 + 2 - 2 - kHandSize);
  const json::object seen = view_json(view_of(start, Seat::first));
  EXPECT_THAT(to_text(seen.at("unseen").at("rebel")), HasSubstr("han-solo"));
  EXPECT_THAT(to_text(seen.at("unseen").at("galaxy_deck")), Not(HasSubstr("han-solo")));
}

TEST(ChallengeFile, IsTheSameHoweverItWasSaved) {
  const std::string clean = example_text();
  std::string saved = "\xEF\xBB\xBF";
  for (const char letter : clean) saved += letter == '\n' ? " \r\n\r\n" : std::string(1, letter);
  saved.replace(saved.find("title"), 5, "Title");
  saved.replace(saved.find("Rebels"), 6, "REBELS");
  EXPECT_EQ(from_text(saved).brief.id, from_text(clean).brief.id);
  EXPECT_NE(from_text("seed = 1\n" + clean).brief.id, from_text(clean).brief.id);
}

TEST(ChallengeFile, TakesNamesInSpanishAndAStoryOverSeveralLines) {
  const Challenge challenge = from_text(R"(title = "Asedio"
story = """
Una línea
y otra.
"""
factions = ["Separatistas", "República"]
side = "REPÚBLICA"
rules = "Official"
turns = 1
[start."República"]
hand = ["2 Soldado ARC"]
base = "None"
)");
  EXPECT_EQ(challenge.brief.story.at("en"), "Una línea y otra.");
  EXPECT_EQ(challenge.brief.kind, ChallengeKind::puzzle);
  EXPECT_EQ(challenge.cards->matchup.neutrals, "clone-wars");
  EXPECT_EQ(challenge.rules, rules_of(Preset::official));
  const Game game = begin_challenge(challenge, {});
  EXPECT_EQ(game.to_move(), Seat::second);
  EXPECT_EQ(game.state().active().hand.size(), 2);
  EXPECT_EQ(game.legal()[0].zone, Zone::bases);
}

TEST(ChallengeFile, NamesTheLineAndTheCause) {
  for (const auto& [keys, line, cause] : std::vector<std::tuple<std::string, int, std::string>>{
           {"oponent = 'easy'", 2, R"(did you mean "opponent"?)"},
           {"opponent = 'exec:rm'", 2, "cannot be"},
           {"goal = 'survive'", 2, "how many turns"},
           {"turns = 0", 2, "from 1 to 99"},
           {"format = 2\nweather = 'rain'", 2, "newer swdb"},
           {"seed = 1.5", 2, "whole number"},
           {"side = 'republic'", 2, "not one of this challenge's two"},
           {"factions = ['rebel', 'Rebels']", 2, "rebel"},
           {"[rules]\nbases = 'all'\nwin = 9\nkeep_hand = true", 4, "win"},
           {"start = 3", 2, "must be a table"},
           {"[start]\nforce = 0\nturns = 3", 4, "belongs above [start]"},
           {"[start]\nrow = [\n'lobot',\n'x-wnig',\n'bossk']", 5, R"(did you mean "X-Wing"?)"},
           {"[start]\nrow = ['vader']\nforce = 1\n[start.empire]\nextra = ['vader']\ndamage = 1", 6,
            "the box has only 1"},
           {"[start.rebel]\ndamage = 2\nhand = ['stormtrooper']\nexile = []", 4, "Stormtrooper"},
           {"[start.rebel]\nbase = 'none'\nlost = ['hoth', 'jedha', 'dantooine']", 4, "over"},
           {"story = “Hola”", 2, "curly"},
       }) {
    const std::string complaint = complaint_about("title = 'T'\n" + keys);
    EXPECT_THAT(complaint, StartsWith("c.toml:" + std::to_string(line) + ": ")) << keys;
    EXPECT_THAT(complaint, HasSubstr(cause)) << keys;
  }
  EXPECT_THAT(complaint_about(""), HasSubstr("title"));
  EXPECT_THAT(complaint_about("title = 3\nturns = 0"), HasSubstr("\nc.toml:2: "));
  EXPECT_THAT(complaint_about(std::string(kMaxChallengeBytes + 1, '#')), HasSubstr("too large"));
}

}  // namespace
}  // namespace swdb
