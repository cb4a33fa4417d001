#include <gmock/gmock.h>

#include <map>

#include "bots/outcomes.h"
#include "cards/catalogue.h"
#include "challenge/catalogue.h"
#include "challenge/puzzles/collection.h"
#include "challenge/puzzles/outcome.h"
#include "challenge/puzzles/passed_up.h"
#include "notation/move_text.h"
#include "notation/position.h"

namespace swdb {
namespace {

using Texts = std::vector<std::string>;

/// Tries every order of the cards and every answer, and then attacks the base with everything.
bool playing_everything_can_win(const State& table) {
  if (table.winner) return table.winner == table.turn;
  bool played = false;
  for (const Move move : legal_moves(table)) {
    if (table.pending.empty() && move.verb != Verb::play) continue;
    played = true;
    State next = table;
    apply(next, move);
    if (playing_everything_can_win(next)) return true;
  }
  const std::optional<Play> attack = played ? std::nullopt : all_out_attack(table);
  if (!attack) return false;
  State next = table;
  make_play(next, *attack);
  return playing_everything_can_win(next);
}

/// The Rebels' last base has 3 hit points left, and the Empire has 4 attack in hand.
Game near_the_end(std::string_view rebel_ships = "") {
  const std::string position = R"({"rules": {"win": 2}, "turn_number": 9,
      "empire": {"hand": ["stormtrooper", "stormtrooper"]},
      "rebel": {"base": "mon-cala", "damage": 7, "lost": ["dantooine"], "play": [)" +
                               std::string(rebel_ships) + "]}}";
  const CardSetPtr& cards = built_in_set({});
  return {{.cards = cards}, parse_position(parse_json(position), *cards, {})};
}

Game try_at(const Game& source) {
  return begin_challenge(puzzle_from(source.state(), source.cards(), "a", {}), {});
}

const Texts kOneTrooper{"play stormtrooper", "commit stormtrooper", "resolve base"};

TEST(Puzzles, EveryFactionHasSomeOfEveryGrade) {
  EXPECT_GE(built_in_puzzles().size(), 100);
  std::map<std::pair<Grade, std::string>, int> counts;
  for (const Puzzle& puzzle : built_in_puzzles()) {
    ++counts[{puzzle.grade, std::string(puzzle.sketch.at("turn").as_string())}];
  }
  EXPECT_EQ(counts.size(), kNames<Grade>.size() * faction_ids().size());
  EXPECT_TRUE(std::ranges::is_sorted(built_in_puzzles(), {}, &Puzzle::grade));
}

TEST(Puzzles, EachIsWonByItsSolutionHoweverTheHiddenCardsLie) {
  for (const Puzzle& puzzle : built_in_puzzles()) {
    SCOPED_TRACE(puzzle.id());
    Game game = begin_challenge(find_challenge(puzzle.id(), {}), {});
    const State start = game.state();
    const Texts solution = solution_of(start);
    std::vector<Move> moves;
    for (const std::string& text : solution) {
      moves.push_back(parse_move(game.state(), text));
      game.play(moves.back());
    }
    EXPECT_TRUE(is_accomplished(game.record()));
    const auto won = [&](const State& end) { return end.winner == start.turn; };
    EXPECT_TRUE(Outcomes(start, 1'000'000).always(start, moves, won));

    for (std::size_t index = 0; index < moves.size(); ++index) {
      if (moves[index].verb != Verb::buy) continue;
      std::vector<Move> shorter = moves;
      shorter.erase(shorter.begin() + static_cast<std::ptrdiff_t>(index));
      EXPECT_FALSE(Outcomes(start, 1'000'000).always(start, shorter, won))
          << solution[index] << " is needless";
    }

    // This owes nothing to the search.
    Random random(puzzle.number);
    for (int sample = 0; sample < 200; ++sample) {
      State world = sample_world(view_of(start, start.turn), random);
      for (const std::string& text : solution) {
        if (!world.winner) apply(world, parse_move(world, text));
      }
      ASSERT_TRUE(won(world));
    }
  }
}

TEST(Puzzles, NoneIsWonByPlayingEverythingAndAttackingTheBase) {
  EXPECT_TRUE(playing_everything_can_win(near_the_end().state()));
  for (const Puzzle& puzzle : built_in_puzzles()) {
    const State start = puzzle_table(puzzle.sketch);
    EXPECT_FALSE(playing_everything_can_win(start)) << puzzle.id();
  }
}

TEST(Puzzles, AnyWinningLineIsAccepted) {
  Game game = try_at(near_the_end());
  Texts in_two_attacks = kOneTrooper;
  in_two_attacks.insert(in_two_attacks.end(), kOneTrooper.begin(), kOneTrooper.end());
  ASSERT_NE(solution_of(game.state()), in_two_attacks);
  game.play_texts(in_two_attacks);
  EXPECT_TRUE(is_accomplished(game.record()));
  EXPECT_EQ(shortfall_text(Locale::of("en"), game.record()), "");
}

TEST(Puzzles, AFailedTrySaysHowFarItFellShort) {
  Game game = try_at(near_the_end());
  game.play_texts(kOneTrooper);
  EXPECT_EQ(shortfall_text(Locale::of("en"), game.record()), "");
  game.play(Move::end());
  EXPECT_EQ(shortfall_text(Locale::of("es"), game.record()), "Te faltó 1 de daño.");

  Game guarded = try_at(near_the_end(R"({"card": "rebel-transport", "damage": 1})"));
  guarded.resign(Seat::empire);
  EXPECT_EQ(shortfall_text(Locale::of("en"), guarded.record()),
            "You were 4 damage short: 1 for the ships and 3 for the base.");
}

TEST(PassedUpWins, AreTheFirstSureMomentOfEachTurnThatWasNotWon) {
  Game game = near_the_end();
  const State start = game.state();
  game.play_texts(Texts{"play stormtrooper", "end"});
  game.play(Move::end());
  game.play_texts(kOneTrooper);
  game.play_texts(kOneTrooper);
  ASSERT_EQ(game.winner(), Seat::empire);
  EXPECT_THAT(passed_up_wins(game, {false, true}), testing::IsEmpty());
  const std::vector<State> wins = passed_up_wins(game, {true, false});
  ASSERT_EQ(wins.size(), 1);
  EXPECT_EQ(wins[0], start);
}

TEST(PassedUpWins, IncludeOneThatWasResignedButNoneThatWasOutOfReach) {
  for (const auto& [ships, count] : {std::pair{"", 1}, {R"("mon-calamari-cruiser")", 0}}) {
    Game game = near_the_end(ships);
    game.resign(Seat::empire);
    EXPECT_EQ(passed_up_wins(game, {true, true}).size(), count);
  }
}

}  // namespace
}  // namespace swdb
