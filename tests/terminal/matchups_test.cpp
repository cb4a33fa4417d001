#include <gmock/gmock.h>

#include <set>

#include "cards/card_file.h"
#include "cards/catalogue.h"
#include "engine/engine.h"
#include "engine/queries.h"
#include "engine/view.h"
#include "notation/matchup_json.h"
#include "notation/move_text.h"
#include "notation/position.h"
#include "terminal/board.h"
#include "terminal/interpreter.h"

namespace swdb::terminal {
namespace {

using testing::HasSubstr;

State after(const Matchup& matchup, std::string_view keys, const Lines& moves = {}) {
  json::object position = parse_json(keys).as_object();
  position["matchup"] = matchup_json(matchup);
  State state = parse_position(position, *built_in_set(matchup), {1});
  for (const std::string& move : moves) apply(state, parse_move(state, move));
  return state;
}

std::string drawn(const State& state, Look look) {
  const Painter paint({Locale::of("en"), state.cards()}, look);
  return join_lines(
      draw_board(paint, {state, state.turn, state.turn, ""}, Detail::everything, 200));
}

Order typed(const State& state, std::string_view line) {
  const Wording words(Locale::of("es"), state.cards());
  return interpret(words, state, menu_of({words, Look::plain}, state, false), line);
}

std::string typed_move(const State& state, std::string_view line) {
  const Order order = typed(state, line);
  return order.moves.empty() ? "" : move_text(state, order.moves.back());
}

TEST(EveryMatchup, NoTwoAnswersReadAlikeAndNoTextIsMissing) {
  Random random{5};
  for (const Matchup& matchup : all_matchups()) {
    const CardSet& cards = *built_in_set(matchup);
    const Painter paint({Locale::of(random.below(2) == 0 ? "en" : "es"), cards}, Look::plain);
    State state = new_game(cards, {.win = 5, .may_decline = random.below(2) == 0}, {random.next()});
    for (int made = 0; made < 800 && !state.winner; ++made) {
      const MoveList legal = legal_moves(state);
      if (prompt_of(state)) {
        const State table = view_of(state, to_move(state)).table;
        std::set<std::string> labels;
        for (const MenuItem& item : menu_of(paint, table, false)) {
          ASSERT_TRUE(labels.insert(item.label).second) << item.label;
          ASSERT_THAT(item.label, testing::Not(testing::ContainsRegex("[a-z]\\.[a-z]|[{}]")));
        }
      }
      Move move = legal[random.below(legal.size())];
      for (int retry = 0; retry < 4 && (move == Move::end() || move.verb == Verb::payoff);
           ++retry) {
        move = legal[random.below(legal.size())];
      }
      apply(state, move);
    }
  }
}

TEST(EveryMatchup, TheBoardShowsPricesAndWhatIsInForce) {
  const State state = after({{{"separatist", "republic"}}, "clone-wars"}, R"({
    "force": -1, "row": ["aat", "cad-bane"], "separatist": {"play": ["underworld-contact", "assassin-droid"], "kept": 2, "exile": ["aat"]},
    "republic": {"base": "naboo", "play": ["acclamator"]}})",
                            {"use underworld-contact"});
  const std::string board = drawn(state, Look::plain);
  for (const char* part :
       {"cost 6, now 4] Cad Bane", "Defeat with 6 attack", "exile 1",
        "In force: The Separatists keep 2", "In force: Underworld Contact", "7 hit points"}) {
    EXPECT_THAT(board, HasSubstr(part));
  }
}

TEST(EveryMatchup, TheNewAnswersCanBeTyped) {
  const Matchup matchup{{{"mandalorian", "rebel"}}, "clone-wars"};
  const State paying = after(matchup, R"({"resources": 2, "galaxy_deck": ["cad-bane"],
      "mandalorian": {"hand": ["jar-jar-binks"]}})",
                             {"play jar-jar-binks"});
  EXPECT_EQ(typed_move(paying, "sí"), "choose yes");
  EXPECT_EQ(typed_move(paying, "no"), "skip");

  const State sending =
      after(matchup, R"({"row": ["y-wing"], "galaxy_deck": ["cad-bane"],
      "mandalorian": {"play": ["the-mandalorian"], "discard": ["foundling"]}})",
            {"commit the-mandalorian", "resolve y-wing", "choose discard foundling"});
  EXPECT_EQ(typed_move(sending, "retirar"), "choose exile");
  EXPECT_EQ(typed_move(sending, "mazo"), "choose deck");
  EXPECT_EQ(typed(sending, "descarte de los mandalorianos").kind, Order::Kind::pile);
}

TEST(EveryMatchup, FactionsThatStartAlikeGetLongerInitials) {
  const Painter paint({Locale::of("en"), *built_in_set({{{"rebel", "republic"}}})}, Look::plain);
  EXPECT_EQ(paint.initial(Faction::first) + " " + paint.initial(Faction::second), "Reb Rep");
  EXPECT_EQ(Painter({Locale::of("en"), *core_set()}, Look::plain).initial(Faction::second), "R");
}

}  // namespace
}  // namespace swdb::terminal
