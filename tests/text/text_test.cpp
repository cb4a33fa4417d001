#include <set>

#include "engine/random_games.h"
#include "scene.h"
#include "text/rules_text.h"

namespace swdb {
namespace {

TEST(Decisions, TellTheChooserAndTheOneWhoWaits) {
  const Scene scene(R"({"turn": "rebel", "rebel": {"play": ["b-wing"]},
                        "empire": {"hand": ["at-at"]}})",
                    {"use b-wing"});
  const Wording words = in("en");
  EXPECT_EQ(words.flatten(prompt_text(words, scene.state, Seat::empire)),
            "B-Wing: discard a card, or let your opponent have +2 attack.");
  EXPECT_EQ(words.flatten(prompt_text(words, scene.state, Seat::rebel)),
            "B-Wing: the Empire is deciding whether to discard.");
  EXPECT_EQ(move_label(words, scene.state, Move::skip()), "Let them have +2 [[icon:attack]]");
}

TEST(Decisions, NameTheCardThatAQuestionIsAbout) {
  const CardSet& cards = *built_in_set(matchup_of("republic", "mandalorian", "core"));
  const Scene scene(
      R"({"republic": {"play": ["delta-7b"], "deck": ["obi-wan-kenobi", "anakin-skywalker"]}})",
      {"use delta-7b"}, cards);
  const Wording words = in("es", cards);
  EXPECT_EQ(words.flatten(prompt_text(words, scene.state, Seat::first)),
            "Delta-7B: ¿quieres llevar a Anakin Skywalker a tu mano?");
  EXPECT_EQ(words.flatten(prompt_text(words, scene.state, Seat::second)),
            "Delta-7B: la República está eligiendo.");
  EXPECT_EQ(move_label(words, scene.state, Move::choose(Word::yes)), "Sí");
  EXPECT_EQ(move_label(words, scene.state, Move::skip()), "No");
}

TEST(Decisions, SayWhatBecomesOfACardThatAnswersAPick) {
  const CardSet& cards = *built_in_set(matchup_of("republic", "separatist", "clone-wars"));
  const Scene scene(
      R"({"republic": {"play": ["cad-bane", "embo", "jango-fett"], "hand": ["at-te"]}})",
      {"use cad-bane"}, cards);
  const Wording words = in("es", cards);
  EXPECT_EQ(words.flatten(prompt_text(words, scene.state, Seat::first)),
            "Cad Bane: destruye una nave de línea de tu rival o retira una carta de tu mano o de "
            "tu descarte.");
}

TEST(Decisions, ForetellAnAttack) {
  const std::string attackers = R"({"row": ["x-wing"], "empire": {"play": ["at-at"]}, "rebel": )";
  const auto against = [&](const std::string& rebel) {
    return Scene(attackers + rebel + "}", {"commit at-at"});
  };
  EXPECT_EQ(against("{}").outcome("resolve x-wing"),
            "Defeats X-Wing. Reward: gain 3 resources. 3 attack goes to waste.");
  EXPECT_EQ(
      against(R"({"base": "hoth", "play": ["rebel-transport"]})").outcome("resolve base"),
      "Destroys a Rebel Transport. Hoth cancels 2 damage. Deals 2 damage to Hoth, leaving 12.");
  EXPECT_EQ(against(R"({"damage": 4, "lost": ["hoth", "jedha"]})").outcome("resolve base"),
            "Destroys Dantooine and wins the game.");
  EXPECT_EQ(against(R"({"base": null})").outcome("resolve base"), "There is nothing to hit.");
}

TEST(Decisions, WarnOfWasteButNotOfAbilitiesThatCostACard) {
  const Scene scene(R"({"resources": 1, "row": ["tie-fighter", "at-at"],
                        "empire": {"play": ["at-st", "outer-rim-pilot"]}})",
                    {});
  EXPECT_EQ(end_warnings(in("en"), scene.state),
            (Sentences{"You have 4 [[icon:attack]] unused: [[card:at-st]].",
                       "You can still afford [[card:tie-fighter]].",
                       "You have not used the ability of [[card:at-st]]."}));
}

TEST(Decisions, HaveAReasonForEveryObstacle) {
  const Scene scene("{}", {});
  const Move move = Move::on(Verb::use, Zone::play, core_set()->at("x-wing"));
  for (const std::string& language : Locale::languages()) {
    for (std::size_t index = 1; index < kNames<Obstacle>.size(); ++index) {
      expect_finished(in(language),
                      obstacle_text(in(language), scene.state, move, static_cast<Obstacle>(index)));
    }
  }
}

TEST(Text, IsFinishedThroughRandomGames) {
  Random random(1);
  for (std::uint64_t seed = 0; seed < 8; ++seed) {
    const Wording words = in(Locale::languages()[seed % Locale::languages().size()]);
    Rules rules = rules_of(seed < 4 ? Preset::house : Preset::official);
    rules.bases = seed % 4 < 2 ? BaseDeal::secret : BaseDeal::all;
    rules.win = kMaxWin;
    Events events;
    State state = new_game(*core_set(), rules, {seed}, &events);
    while (const auto mover = to_move(state)) {
      const MoveList legal = legal_moves(state);
      if (prompt_of(state)) {
        const State table = view_of(state, mover).table;
        expect_finished(words, prompt_text(words, table, mover));
        expect_finished(words, prompt_text(words, table, opponent(*mover)));
        for (const Move move : legal) expect_finished(words, move_label(words, table, move));
      }
      apply(state, legal[random.below(legal.size())], &events);
    }
    for (const LogLine& line : Log(words, nullptr, {Seat::rebel}).tell(events)) {
      expect_finished(words, line.text);
    }
  }
}

TEST(Text, IsFinishedThroughRandomGamesOfTheOtherBoxes) {
  int game = 0;
  const std::vector<CardSetPtr> sets = varied_sets();
  for (const CardSetPtr& cards : std::span(sets).subspan(1)) {
    for (int round = 0; round < 4; ++round) {
      const Wording words = in(Locale::languages()[round % Locale::languages().size()], *cards);
      Log log(words, nullptr, {Seat::second});
      for_each_moment_of(*cards, game++, [&](const Snapshot& now) {
        for (const LogLine& line : log.tell(now.events)) expect_finished(words, line.text);
        if (!prompt_of(now.state)) return;
        const Viewer mover = to_move(now.state);
        const State table = view_of(now.state, mover).table;
        expect_finished(words, prompt_text(words, table, mover));
        for (const Move move : legal_moves(table))
          expect_finished(words, move_label(words, table, move));
      });
    }
  }
}

TEST(RulesText, FollowsTheOptions) {
  const Locale& locale = Locale::of("en");
  const auto mentions = [&](const Rules& rules, std::string_view words) {
    int count = 0;
    for (const RulesSection& section : explain_rules(in("en"), rules)) {
      for (const RichText& text : section.paragraphs)
        count += text.find(words) != std::string::npos;
    }
    return count;
  };
  Rules rules = rules_of(Preset::official);
  EXPECT_EQ(rules_name(locale, rules), "Official rules");
  EXPECT_EQ(mentions({}, "pay off"), 1);
  EXPECT_EQ(mentions(rules, "pay off"), 0);
  EXPECT_EQ(mentions(rules, "starting base"), 1);
  rules.win = 5;
  EXPECT_EQ(mentions(rules, "destroy 5 of"), 1);
  EXPECT_EQ(rules_name(locale, rules), "Official rules, changed");
}

TEST(RulesText, ExplainsEveryValueOfTheProtocolsOptions) {
  for (const std::string& language : Locale::languages()) {
    const std::vector<RuleOption> options = rule_options(Locale::of(language));
    ASSERT_EQ(options.size() + 1, rules_json({}).size());
    for (const RuleOption& option : options) {
      EXPECT_TRUE(rules_json({}).contains(option.id));
      for (const Choice& value : option.values) expect_finished(in(language), value.help);
    }
  }
}

}  // namespace
}  // namespace swdb
