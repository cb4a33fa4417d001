#include <gmock/gmock.h>

#include "engine/random_games.h"
#include "notation/move_text.h"
#include "notation/record.h"
#include "notation/replay.h"

namespace swdb {
namespace {

TEST(Record, KeepsItsMatchUpWholeOrInPartsAndWithACardFile) {
  const Matchup matchup = matchup_of("rebel", "separatist", "clone-wars");
  for (const CardSetPtr& usual :
       {core_set(), parse_card_set("extends = 'core'\ncards.x-wing.cost = 1", "my.toml")}) {
    Random random(1);
    Record record{.cards = with_matchup(usual, matchup),
                  .players = {{{{.name = "Ana"}, {.bot = "hard"}}}},
                  .resigned = Seat::first};
    record.position = new_game(*record.cards, record.rules, record.seed, &record.opening);
    std::vector<std::string> moves;
    while (moves.size() < 80) {
      const Move move = random_move(record.position, random);
      RecordedMove made{.seat = *to_move(record.position),
                        .text = move_text(record.position, move)};
      apply(record.position, move, &made.events);
      record.moves.push_back(made);
      moves.push_back(recorded_move_text(*record.cards, record.moves.back()));
    }
    const std::string text = record_text(record);
    EXPECT_THAT(text,
                testing::HasSubstr(
                    R"("matchup": {"factions":["rebel","separatist"],"neutrals":"clone-wars"})"));
    EXPECT_THAT(text, testing::HasSubstr(R"("players": {"rebel":{"name":"Ana")"));
    EXPECT_THAT(text, testing::HasSubstr(R"("winner":"separatist")"));
    for (const Record& read :
         {parse_record(text), parse_record_parts(usual, record_head_text(record), moves)}) {
      EXPECT_EQ(record_text(read), text);
      EXPECT_TRUE(last_line(read));
    }
  }
  EXPECT_EQ(
      parse_record(
          R"({"version": 1, "seed": 1, "matchup": {"neutrals": "clone-wars"}, "moves": ["end"]})")
          .cards->matchup.neutrals,
      "clone-wars");
}

}  // namespace
}  // namespace swdb
