#include <gtest/gtest.h>

#include "bots/bot.h"
#include "bots/lethal.h"
#include "bots/net/loading.h"
#include "bots/planner.h"
#include "bots/plays.h"
#include "engine/random_games.h"
#include "notation/move_text.h"
#include "notation/position.h"

namespace swdb {
namespace {

State position(std::string_view text) {
  return parse_position(parse_json(text), *core_set(), {.low = 1});
}

Move decision(Bot& bot, const State& state, std::uint64_t seed) {
  return bot.choose(view_of(state, to_move(state)), legal_moves(state), seed);
}

/// The position after the bot's turn, in which the opponent always gives its last answer.
State after_turn(std::string_view level, State state) {
  const auto bot = make_bot(level, core_set());
  for (const Seat seat = state.turn; state.turn == seat && !state.winner;) {
    apply(state, to_move(state) == seat ? decision(*bot, state, 1) : legal_moves(state).back());
  }
  return state;
}

struct Puzzle {
  const char* name;
  const char* position;
};

// In each, the opponent is on their last base, and a greedy attack falls short.
constexpr std::array kWins{
    Puzzle{"the Force first, from a Pilot", R"({"force": 0, "row": ["x-wing", "bossk"],
      "empire": {"hand": ["death-trooper", "outer-rim-pilot"]},
      "rebel": {"base": "mon-cala", "damage": 5, "lost": ["dantooine", "hoth"]}})"},
    Puzzle{"the Force first, from a reward", R"({"force": 1, "row": ["rebel-commando", "b-wing"],
      "empire": {"play": ["tie-interceptor", "death-trooper", "death-trooper"]},
      "rebel": {"base": "mon-cala", "lost": ["dantooine", "hoth"]}})"},
    Puzzle{"direct damage past a ship", R"({"turn": "rebel", "rebel": {"hand": ["y-wing"]},
      "empire": {"base": "corellia", "damage": 8, "lost": ["lothal", "endor"],
                 "play": ["star-destroyer"]}})"},
    Puzzle{"an attack and then direct damage", R"({"turn": "rebel", "row": ["tie-bomber"],
      "rebel": {"hand": ["y-wing", "rebel-trooper"]},
      "empire": {"base": "corellia", "damage": 4, "lost": ["lothal", "endor"]}})"},
    Puzzle{"a purchase that lands in hand",
           R"({"resources": 8, "row": ["darth-vader", "fang-fighter"],
      "rebel": {"base": "mon-cala", "damage": 7, "lost": ["dantooine", "hoth"]}})"},
    Puzzle{"a purchase fetched from the discard pile", R"({"turn": "rebel", "resources": 4,
      "row": ["u-wing", "chewbacca", "tie-fighter"], "rebel": {"play": ["millennium-falcon"]},
      "empire": {"base": "corellia", "lost": ["lothal", "endor"]}})"},
    Puzzle{"discards under Yavin IV", R"({"turn": "rebel", "force": 0, "row": ["tie-bomber"],
      "rebel": {"base": "yavin-iv", "play": ["cassian-andor"]},
      "empire": {"base": "corellia", "damage": 8, "lost": ["lothal", "endor"],
                 "play": ["star-destroyer"], "hand": ["stormtrooper"]}})"},
    Puzzle{"the ship destroyed first", R"({"resources": 8, "row": ["darth-vader"],
      "empire": {"base": "death-star", "play": ["stormtrooper"]},
      "rebel": {"base": "mon-cala", "damage": 8, "lost": ["dantooine", "hoth"],
                "play": ["mon-calamari-cruiser"]}})"},
};

TEST(Levels, TakeAWinThatIsThere) {
  for (const char* level : {"hard", "master"}) {
    for (const Puzzle& puzzle : kWins) {
      const State start = position(puzzle.position);
      EXPECT_EQ(after_turn(level, start).winner, start.turn) << level << ": " << puzzle.name;
    }
  }
}

TEST(Levels, KeepAHeavyHitterThatWouldBeWasted) {
  const State start = position(R"({"turn_number": 9, "force": 1,
    "empire": {"hand": ["at-at", "stormtrooper"], "deck": ["imperial-shuttle", "imperial-shuttle",
      "imperial-shuttle", "imperial-shuttle", "imperial-shuttle", "imperial-shuttle", "inquisitor"]},
    "rebel": {"damage": 7, "hand": ["alliance-shuttle", "alliance-shuttle", "alliance-shuttle",
      "rebel-trooper", "x-wing"], "deck": ["alliance-shuttle", "alliance-shuttle", "b-wing",
      "rebel-trooper", "alliance-shuttle", "temple-guardian"]}})");
  for (const char* level : {"hard", "master"}) {
    const State after = after_turn(level, start);
    EXPECT_EQ(after.players[Seat::rebel].lost.size(), 1) << level;
    EXPECT_TRUE(after.players[Seat::empire].hand.contains(core_set()->at("at-at"))) << level;
  }
}

TEST(Levels, MasterEndsAnAttackAlikeWithOrWithoutItsMemory) {
  State state = position(R"({"turn_number": 9, "row": ["x-wing", "b-wing", "u-wing"],
    "empire": {"play": ["stormtrooper", "stormtrooper", "tie-fighter"],
               "deck": ["imperial-shuttle", "at-st"]},
    "rebel": {"deck": ["alliance-shuttle", "rebel-trooper"]}})");
  const auto same_bot = make_bot("master", core_set());
  int commits = 0;
  for (Move move = decision(*same_bot, state, 0); move != Move::end();
       move = decision(*same_bot, state, 0)) {
    EXPECT_EQ(decision(*make_bot("master", core_set()), state, 0), move);
    commits += move.verb == Verb::commit ? 1 : 0;
    apply(state, move);
  }
  EXPECT_GE(commits, 2);
}

TEST(Levels, NeverPayOffTheirBestShipHoweverTheGameStands) {
  for (const char* lead : {R"("empire": {}, "rebel": {})",
                           R"("empire": {"play": ["star-destroyer"]},
                              "rebel": {"base": "hoth", "lost": ["dantooine", "sullust"]})",
                           R"("empire": {"base": "endor", "lost": ["lothal", "kessel"]},
                              "rebel": {"play": ["mon-calamari-cruiser"]})"}) {
    const State start = position(fmt::format(
        R"({{"turn_number": 21, "resources": 7, "row": ["star-destroyer"], {}}})", lead));
    for (const char* level : {"normal", "hard", "master"})
      EXPECT_TRUE(after_turn(level, start).galaxy_discard.empty()) << level << ' ' << lead;
  }
}

TEST(Plays, LeaveOutPayingOffWhatCostsNothing) {
  const State state =
      position(R"({"resources": 1, "row": ["stormtrooper"], "galaxy_deck": ["stormtrooper"]})");
  const Move endless = parse_move(state, "payoff stormtrooper");
  Plays plays;
  sensible_plays(state, plays);
  EXPECT_FALSE(plays.contains({endless, 0}));
}

// A bot is handed only a view, but it weighs its plays in one world drawn from that.
TEST(Levels, PlaysAreWeighedAlikeWhereverTheHiddenCardsLie) {
  int game = 0;
  int different_worlds = 0;
  for (const Matchup& matchup : {Matchup{}, matchup_of("republic", "separatist", "clone-wars"),
                                 matchup_of("rebel", "mandalorian", "clone-wars")}) {
    const CardSetPtr& cards = built_in_set(matchup);
    Planner planner(net::fitted_net({}, cards), *cards);
    const auto compare = [&](const Snapshot& now) {
      if (now.state.winner || now.state.row.empty()) return;
      const State other = sample_world(view_of(now.state, to_move(now.state)), now.random);
      different_worlds += other.players != now.state.players ? 1 : 0;
      Plays plays;
      sensible_plays(now.state, plays);
      for (const Play& play : plays) {
        ASSERT_EQ(planner.score(now.state, play), planner.score(other, play))
            << move_text(now.state, play.move);
      }
      ASSERT_EQ(find_win(now.state, 100), find_win(other, 100));
    };
    for (int round = 0; round < 4; ++round) for_each_moment_of(*cards, game++, compare);
  }
  EXPECT_GT(different_worlds, 1000);
}

TEST(Levels, EachMatchUpIsPlayedLegallyToTheEnd) {
  constexpr int kLongestGame = 2000;
  int game = 0;
  for (const Matchup& matchup : all_matchups()) {
    const CardSetPtr& cards = built_in_set(matchup);
    for (const char* level : {"easy", game / 2 % 2 == 0 ? "normal" : "hard"}) {
      SCOPED_TRACE(cards->name + " " + level);
      const PerSeat<std::unique_ptr<Bot>> bots{{make_bot("easy", cards), make_bot(level, cards)}};
      Rules rules = rules_for_game(game);
      if (rules.bases == BaseDeal::secret) rules.bases = BaseDeal::all;  // A net's picks take long.
      State state = new_game(*cards, rules, {.low = static_cast<std::uint64_t>(game++)});
      for (int number = 0; !state.winner; ++number) {
        ASSERT_LT(number, kLongestGame);
        const Move move = decision(*bots[*to_move(state)], state, number);
        ASSERT_TRUE(is_legal(state, move));
        apply(state, move);
      }
    }
  }
}

TEST(Levels, TheSameViewAndSeedGiveTheSameLegalMove) {
  for (const std::string& level : bot_levels()) {
    SCOPED_TRACE(level);
    const auto first = make_bot(level, core_set());
    const int stride = level == "master" ? 160 : 2;
    for_each_moment(4, [&](const Snapshot& now) {
      if (now.state.winner || now.number % stride != 0) return;
      const Move move = decision(*first, now.state, now.number);
      EXPECT_TRUE(is_legal(now.state, move));
      // A fresh bot remembers nothing of the game so far.
      if (now.number % 40 == 0) {
        EXPECT_EQ(decision(*make_bot(level, core_set()), now.state, now.number), move);
      }
    });
  }
}

TEST(Levels, BeatRandomPlayUnderEveryOptionAndWithStrangeCards) {
  constexpr int kTurnLimit = 120;
  const CardSetPtr custom = load_card_set("notation/scenarios/custom.toml");
  for (const CardSetPtr& cards : {core_set(), custom}) {
    for (const char* level : {"normal", "hard"}) {
      const auto bot = make_bot(level, cards);
      Random random(1);
      for (int game = 0; game < 12; ++game) {
        State state = new_game(*cards, rules_for_game(game), {.low = random.next()});
        const Seat seat = kSeats[game % 2];
        while (!state.winner && state.turn_number < kTurnLimit) {
          const MoveList legal = legal_moves(state);
          const Move move = to_move(state) == seat ? decision(*bot, state, random.next())
                                                   : legal[random.below(legal.size())];
          ASSERT_TRUE(is_legal(state, move));
          apply(state, move);
        }
        EXPECT_EQ(state.winner, seat) << level << ", game " << game;
      }
    }
  }
}

}  // namespace
}  // namespace swdb
