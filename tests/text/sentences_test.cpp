// Reads everything that whole games say, for the slips that putting words together invites.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <regex>
#include <set>

#include "base/random.h"
#include "cards/card_file.h"
#include "cards/catalogue.h"
#include "engine/engine.h"
#include "text/card_json.h"
#include "text/card_text.h"
#include "text/decision_text.h"
#include "text/log_text.h"
#include "text/rules_text.h"

namespace swdb {
namespace {

const CardSet& clone_wars() {
  static const CardSetPtr cards = parse_card_set(R"(
extends = "core"
factions.separatists = { seat = "empire", name = { en = "Separatists", es = "Los Separatistas" } }
factions.republic = { seat = "rebel", name = { en = "The Republic", es = "República" } }

[cards]
ahsoka = { name = "Ahsoka Tano", faction = "rebel", cost = 2, unique = true }
grievous = { name = "General Grievous", faction = "empire", cost = 2, unique = true }
twilight = { name = "Crepúsculo", faction = "rebel", cost = 1, unique = true, traits = ["transport"] }
gunship = { name = "Nave de asalto", faction = "rebel", cost = 1, attack = 3 }
venator = { name = "Venator", faction = "rebel", kind = "ship", cost = 1, hit_points = 3 }
x-wing.name = "Cañonera"
lobot.use = { needs = { another_in_play = "gunship" }, do = { retrieve = "trooper or officer" } }
)",
                                                 "clones.toml");
  return *cards;
}

/// Calls `see(state, events)` with the deal, and then with each move of a seeded random game.
template <class See>
void play_at_random(const CardSet& cards, std::uint64_t seed, See see) {
  Random random(seed);
  Rules rules = rules_of(seed % 2 == 0 ? Preset::house : Preset::official);
  rules.bases = seed % 3 == 0 ? BaseDeal::secret : BaseDeal::all;
  rules.win = kMaxWin;
  Events events;
  State state = new_game(cards, rules, {seed}, &events);
  see(state, events);
  while (to_move(state)) {
    const MoveList legal = legal_moves(state);
    Move move = legal[random.below(legal.size())];
    // Turns that go on reach more of the cards' texts.
    if (move.verb == Verb::end) move = legal[random.below(legal.size())];
    events.clear();
    apply(state, move, &events);
    see(state, events);
  }
}

void add_decision(const Wording& words, const State& state, std::set<RichText>& said) {
  const auto mover = to_move(state);
  if (!mover) return;
  said.insert(prompt_text(words, state, mover));
  said.insert(prompt_text(words, state, std::nullopt));
  for (const Move move : legal_moves(state)) {
    said.insert(move_label(words, state, move));
    if (move.verb == Verb::resolve) said.insert(attack_outcome(words, state, move));
    if (move.verb != Verb::end) continue;
    for (const RichText& warning : end_warnings(words, state)) said.insert(warning);
  }
}

/// Cards, rules, and a few games' questions, answers and logs for both seats and a spectator.
std::set<RichText> everything_said(const Wording& words, std::uint64_t games) {
  std::set<RichText> said;
  for (const Card card : words.cards().all()) {
    said.insert({ability_text(words, card), reward_text(words, card)});
  }
  for (const RulesSection& section : explain_rules(words, {})) {
    said.insert(section.paragraphs.begin(), section.paragraphs.end());
  }
  for (std::uint64_t seed = 0; seed < games; ++seed) {
    const Viewer viewer = seed % 3 == 2 ? Viewer{} : kSeats[seed % 3];
    Log log(words, nullptr, {viewer});
    play_at_random(words.cards(), seed, [&](const State& state, const Events& events) {
      add_decision(words, state, said);
      for (const LogLine& line : log.tell(events)) said.insert(line.text);
    });
  }
  return said;
}

void expect_none(const Wording& words, const std::set<RichText>& said, const std::string& slip) {
  const std::regex pattern(slip, std::regex::optimize);
  for (const RichText& rich : said) {
    const std::string text = words.flatten(rich);
    ASSERT_FALSE(std::regex_search(text, pattern)) << text;
  }
}

/// Between them, these match-ups have every built-in card.
class SentencesOfEachBox : public testing::TestWithParam<std::string> {
 protected:
  const CardSet& cards = *built_in_set(GetParam() == "core" ? Matchup{}
                                       : GetParam() == "clonewars"
                                           ? matchup_of("separatist", "republic", "clone-wars")
                                           : matchup_of("mandalorian", "republic", "clone-wars"));
};
INSTANTIATE_TEST_SUITE_P(, SentencesOfEachBox, testing::Values("core", "clonewars", "mandalorian"),
                         [](const auto& box) { return box.param; });

TEST_P(SentencesOfEachBox, AgreeInNumberInEnglish) {
  const Wording words(Locale::of("en"), cards);
  expect_none(
      words, everything_said(words, 3),
      R"(\b1 (more )?[a-z]+s\b|\b([02-9]|\d\d) (card|resource|base|point)\b|\ba [aeioAEIO])");
}

TEST_P(SentencesOfEachBox, AgreeInSpanishAndHaveTheirArticles) {
  const Wording words(Locale::of("es"), cards);
  const std::set<RichText> said = everything_said(words, 3);
  expect_none(words, said,
              R"(\b1 [a-z]+s\b|\b([02-9]|\d\d) (carta|recurso|base|punto)\b|)"
              R"((uedan|altan|obran) 1\b|(ueda|alta|obra) ([02-9]|\d\d)|)"
              R"(\b(a|de) el | a al? | y [iI]| o o)");

  // A name stands alone only as a heading, after a colon, or as a number of copies.
  const std::regex name(R"((\S+) \[\[card:([^\]]+)\]\])");
  const std::set<std::string> leads{"el", "El", "la", "La", "un", "una", "al", "del", "×"};
  int checked = 0;
  for (const RichText& rich : said) {
    const RichText clause = rich.substr(0, rich.find(": "));
    for (std::sregex_iterator at(clause.begin(), clause.end(), name), end; at != end; ++at) {
      const Card card = cards.at(at->str(2));
      if (cards[card].kind == Kind::base) continue;
      const bool is_proper = words.card(card, Form::the).text == words.card(card);
      const std::string before = at->str(1);
      EXPECT_TRUE(is_proper ? before == "a" || before == "de" || before == "por"
                            : leads.contains(before))
          << words.flatten(rich);
      ++checked;
    }
  }
  EXPECT_GT(checked, 500);
}

TEST(Sentences, FindTheGrammarOfNewNames) {
  const Wording words(Locale::of("es"), clone_wars());
  const auto as_object = [&](std::string_view id) {
    return words.flatten(words.card(clone_wars().at(id), Form::a).text);
  };
  EXPECT_EQ(as_object("ahsoka"), "a Ahsoka Tano");
  EXPECT_EQ(as_object("grievous"), "al General Grievous");
  EXPECT_EQ(as_object("gunship"), "una Nave de asalto");
  EXPECT_EQ(as_object("twilight"), "la unidad Crepúsculo");
  EXPECT_EQ(as_object("venator"), "la nave Venator");
  EXPECT_EQ(as_object("x-wing"), "la unidad Cañonera");
  EXPECT_EQ(as_object("princess-leia"), "a la Princesa Leia");
  EXPECT_THAT(words.flatten(ability_text(words, clone_wars().at("lobot"))),
              testing::HasSubstr("otra Nave de asalto en juego, lleva un soldado u oficial de"));
}

TEST(Sentences, CallFactionsAsTheCardFileDoes) {
  const Wording spanish(Locale::of("es"), clone_wars());
  EXPECT_EQ(catalogue_json(spanish).at("factions"), parse_json(R"({
    "empire": {"name": "Los Separatistas", "subject": "los Separatistas", "plural": true, "custom": true},
    "rebel": {"name": "República", "subject": "el bando República", "plural": false, "custom": true}})"));
  EXPECT_EQ(Wording(Locale::of("en"), clone_wars()).subject(Seat::rebel).text, "the Republic side");
  EXPECT_EQ(factions_json({Locale::of("es"), *core_set()}).at("rebel").at("custom"), false);
  expect_none(spanish, everything_said(spanish, 1), "Imperio|Rebeldes|extremo rebelde");
}

// The engine names the source of each question, and only the turn's end draws without a card.
TEST_P(SentencesOfEachBox, NameTheCausesThatTheEngineKnows) {
  int draws = 0;
  int answers = 0;
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    Causes causes(cards, nullptr, {});
    Card asking = Card::none;
    bool in_turn = false;
    play_at_random(cards, seed, [&](const State& state, const Events& events) {
      for (const Event& event : events) {
        const Cause cause = causes.of_next(event);
        if (event.type == EventType::turn_started) in_turn = true;
        if (event.type == EventType::turn_ended) in_turn = false;
        if (event.type == EventType::drew) {
          EXPECT_EQ(cause.card != Card::none, in_turn) << seed;
          draws += in_turn ? 1 : 0;
        }
        if (&event == events.data() && asking != Card::none && cause.card != Card::none) {
          EXPECT_EQ(cards[cause.card].id, cards[asking].id) << seed;
          ++answers;
        }
      }
      const auto prompt = prompt_of(state);
      const bool only_question = prompt && state.pending.size() == 1;
      asking = only_question ? prompt->source : Card::none;
    });
  }
  EXPECT_GT(draws, 100);
  EXPECT_GT(answers, 500);
}

}  // namespace
}  // namespace swdb
