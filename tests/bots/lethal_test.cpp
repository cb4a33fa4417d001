#include "bots/lethal.h"

#include <gtest/gtest.h>

#include "../../bench/tight_wins.h"
#include "cards/card_file.h"
#include "cards/catalogue.h"
#include "notation/move_text.h"
#include "notation/position.h"

namespace swdb {
namespace {

/// The Rebels are to move against the Empire's last base, Corellia, of 10 hit points.
State last_stand(const std::string& rebel, int damage, const std::string& empire = "",
                 const std::string& table = R"("row": ["tie-fighter"])") {
  const std::string text = R"({"turn": "rebel", )" + table + R"(, "rebel": {)" + rebel +
                           R"(}, "empire": {"base": "corellia", "lost": ["lothal", "endor"], )" +
                           empire + R"("damage": )" + std::to_string(damage) + "}}";
  return parse_position(parse_json(text), *core_set(), {.low = 1});
}

/// Follows the search a play at a time, with the opponent answering at random.
bool wins_by_following(State world, Random& random) {
  const Seat seat = world.turn;
  while (const std::optional<Play> play = find_win(world, kThoroughWinNodes)) {
    world = after_moves(world, moves_of(world, *play), random).value();
  }
  return world.winner == seat;
}

TEST(Lethal, FindsTheTightWinsOfRealGamesAndOnlyTrueOnes) {
  int positions = 0;
  int with_ships = 0;
  int with_abilities = 0;
  int with_attacks = 0;
  Random random(1);
  for (const Matchup& matchup : {Matchup{}, Matchup{{{"separatist", "republic"}}, "clone-wars"},
                                 Matchup{{{"mandalorian", "rebel"}}, "core"}}) {
    const CardSetPtr cards = built_in_set(matchup);
    const auto bot = make_bot("easy", cards);
    for (std::uint64_t seed = 0; seed < 7; ++seed) {
      for (const TightWin& tight : tight_wins(*cards, *bot, seed)) {
        SCOPED_TRACE(to_text(position_json(tight.table)));
        ++positions;
        with_ships += int{tight.has_ships_in_the_way()};
        with_abilities += int{tight.uses_ability()};
        with_attacks += int{tight.attacks() > 1};
        const std::optional<ForcedWin> win = find_winning_line(tight.table);
        ASSERT_TRUE(win);
        const View view = view_of(tight.table, tight.table.turn);
        State tougher = tight.table;
        tougher.passive().damage -= std::min<int>(1, tougher.passive().damage);
        const bool claims_more = find_win(tougher, 1000).has_value();
        for (int world = 0; world < 2; ++world) {
          const State sample = sample_world(view, random);
          const std::optional<State> end = after_moves(sample, win->moves, random);
          ASSERT_TRUE(end);
          EXPECT_TRUE(!win->whole || end->winner == tight.table.turn);
          EXPECT_TRUE(wins_by_following(sample, random));
          const State other = sample_world(view_of(tougher, tougher.turn), random);
          EXPECT_TRUE(!claims_more || wins_by_following(other, random));
        }
      }
    }
  }
  EXPECT_GE(positions, 200);
  EXPECT_GE(std::min({with_ships, with_abilities, with_attacks}), 30);
}

/// Whether `level` wins in the turn that `state` is in, with `rival` answering its questions.
bool wins_this_turn(const char* level, const CardSetPtr& cards, State state, Bot& rival) {
  const auto bot = make_bot(level, cards);
  const Seat seat = state.turn;
  while (!state.winner && state.turn == seat) {
    Bot& mover = to_move(state) == seat ? *bot : rival;
    apply(state, mover.choose(view_of(state, to_move(state)), legal_moves(state), 0));
  }
  return state.winner == seat;
}

TEST(Lethal, MasterTakesEveryTightWinAndHardAllButTheLongest) {
  int positions = 0;
  int missed_by_hard = 0;
  for (const Matchup& matchup : {Matchup{}, Matchup{{{"republic", "mandalorian"}}, "clone-wars"}}) {
    const CardSetPtr cards = built_in_set(matchup);
    const auto easy = make_bot("easy", cards);
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
      for (const TightWin& tight : tight_wins(*cards, *easy, seed)) {
        ++positions;
        EXPECT_TRUE(wins_this_turn("master", cards, tight.table, *easy))
            << to_text(position_json(tight.table));
        missed_by_hard += int{!wins_this_turn("hard", cards, tight.table, *easy)};
      }
    }
  }
  EXPECT_GE(positions, 200);
  EXPECT_LE(missed_by_hard, positions / 40);
}

TEST(Lethal, LeavesOutWhatTheWinCanSpare) {
  const State state = last_stand(
      R"("hand": ["alliance-shuttle", "duros-spy", "u-wing"], "play": ["cassian-andor"])", 6);
  const ForcedWin win = find_winning_line(state).value();
  EXPECT_TRUE(win.whole);
  ASSERT_EQ(win.moves.size(), 2);
  EXPECT_EQ(move_text(state, win.moves[0]), "commit cassian-andor");
}

TEST(Lethal, SendsAbilityDamagePastTheShips) {
  const std::string fleet = R"("play": ["star-destroyer"], )";
  EXPECT_TRUE(find_win(last_stand(R"("hand": ["y-wing"])", 8, fleet), 1000));
  EXPECT_FALSE(find_win(last_stand(R"("hand": ["y-wing"])", 7, fleet), 1000));
  EXPECT_TRUE(find_win(last_stand(R"("hand": ["y-wing"])", 6), 1000)) << "it attacks first";
}

TEST(Lethal, CountsOnADrawOnlyIfEveryCardWillDo) {
  const auto drawing_from = [](const std::string& piles) {
    return find_winning_line(last_stand(R"("play": ["han-solo"], )" + piles, 5));
  };
  for (const std::string pile : {R"("deck": )", R"("discard": )"}) {
    const auto win = drawing_from(pile + R"(["rebel-trooper", "b-wing", "chewbacca"])");
    ASSERT_TRUE(win) << pile;
    EXPECT_FALSE(win->whole);
    EXPECT_EQ(win->moves.back().verb, Verb::use);
    EXPECT_FALSE(drawing_from(pile + R"(["rebel-trooper", "b-wing", "alliance-shuttle"])")) << pile;
  }
}

TEST(Lethal, CountsOnNoAnswerOfTheOpponents) {
  const std::string b_wing = R"("play": ["b-wing"])";
  EXPECT_TRUE(find_win(last_stand(b_wing, 3), 1000)) << "with no card to discard";
  EXPECT_FALSE(find_win(last_stand(b_wing, 3, R"("hand": ["stormtrooper"], )"), 1000));
  const std::string on_yavin = b_wing + R"(, "base": "yavin-iv")";
  const auto win = find_winning_line(last_stand(on_yavin, 3, R"("hand": ["stormtrooper"], )"));
  ASSERT_TRUE(win) << "either answer is worth 2";
  EXPECT_TRUE(win->whole);
}

}  // namespace
}  // namespace swdb
