#include "notation/record.h"

#include <gmock/gmock.h>
#include <unistd.h>

#include "base/error.h"
#include "base/files.h"
#include "engine/random_games.h"
#include "notation/json.h"
#include "notation/move_text.h"
#include "notation/replay.h"

namespace swdb {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

std::string golden(const std::string& name) {
  return read_file("released/" + name, kMaxRecordBytes);
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
  EXPECT_THAT(text, HasSubstr(from));
  for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
    text.replace(at, from.size(), to);
  }
  return text;
}

void expect_refusal(const std::string& text, std::string_view cause) {
  EXPECT_THAT([&] { parse_record(text); }, ThrowsMessage<Error>(HasSubstr(cause)));
}

void play(Record& record, Move move) {
  RecordedMove made{.seat = *to_move(record.position),
                    .joined = move.verb == Verb::choose,
                    .text = move_text(record.position, move)};
  apply(record.position, move, &made.events);
  record.moves.push_back(made);
}

TEST(Record, RoundTripsAtAnyPointOfRandomGames) {
  int prompts = 0;
  for (int game = 0; game < 12; ++game) {
    Random random(game);
    Record record{.cards = core_set(),
                  .rules = rules_for_game(game),
                  .seed = {random.next(), random.next()},
                  .players = {{{{.name = "Ana \"<b>\" ñ"}, {.bot = "hard"}}}},
                  .bot_seed = random.next()};
    record.position = new_game(*record.cards, record.rules, record.seed, &record.opening);
    const std::size_t length = 20 + 30 * game;
    // Every other game goes on to stop in the middle of a prompt.
    while (!record.winner() &&
           (record.moves.size() < length || (game % 2 == 0 && record.position.pending.empty()))) {
      play(record, random_move(record.position, random));
    }
    prompts += !record.position.pending.empty();

    const Record read = parse_record(record_text(record));
    EXPECT_EQ(record_text(read), record_text(record));
    EXPECT_TRUE(read.position == record.position);
    EXPECT_EQ(read.players, record.players);
    EXPECT_EQ(read.bot_seed, record.bot_seed);
    ASSERT_TRUE(last_line(read));
    EXPECT_EQ(last_line(read)->end(), record.moves.size());
  }
  EXPECT_GE(prompts, 4);
}

TEST(Record, InPartsIsTheSameRecord) {
  const Record whole = parse_record(golden("v1-custom-resigned.json"));
  std::vector<std::string> moves;
  moves.reserve(whole.moves.size());
  for (const RecordedMove& move : whole.moves)
    moves.push_back(recorded_move_text(*whole.cards, move));
  EXPECT_EQ(record_text(parse_record_parts(whole.cards, record_head_text(whole), moves)),
            record_text(whole));
}

TEST(Record, TellsWhichSideIsItsOwners) {
  const auto side = [](Participant empire, Participant rebel, std::string_view name = {}) {
    return own_seat({.players = {{{std::move(empire), std::move(rebel)}}}}, name);
  };
  EXPECT_EQ(side({.bot = "hard"}, {}), Seat::rebel);
  EXPECT_EQ(side({}, {.name = "Ana", .bot = "exec:mine"}, "Ana"), Seat::empire);
  EXPECT_EQ(side({.name = "Luz"}, {.name = "Ana"}, "Ana"), Seat::rebel);
  EXPECT_EQ(side({.name = "Ana"}, {.name = "Ana"}, "Ana"), std::nullopt);
  EXPECT_EQ(side({}, {.name = "Ana"}), std::nullopt);
  EXPECT_EQ(side({.bot = "hard"}, {.bot = "easy"}), std::nullopt);
}

// These files stand for those on players' disks. Never change them.
TEST(GoldenRecord, OfAFinishedGameOpens) {
  const Record record = parse_record(golden("v1-finished.json"));
  EXPECT_EQ(record.moves.size(), 153);
  EXPECT_EQ(record.winner(), Seat::empire);
  EXPECT_EQ(record.players[Seat::empire].name, "Lucía");
  EXPECT_EQ(record.players[Seat::rebel].bot, "easy");
  EXPECT_EQ(record.rules.win, 2);
  EXPECT_TRUE(record.assisted);
}

TEST(GoldenRecord, StillPlaysMoveForMove) {
  for (const char* name : {"v1-finished.json", "v1-prompt.json", "v1-custom-resigned.json"}) {
    const Record record = parse_record(golden(name));
    EXPECT_TRUE(last_line(record)) << name;
    for (const auto& moment : replay(record)) ASSERT_TRUE(moment.exact) << name;
  }
}

TEST(GoldenRecord, StoppedAtAPromptAsksItAgain) {
  const Record record = parse_record(golden("v1-prompt.json"));
  EXPECT_THAT(legal_move_texts(record.position),
              testing::UnorderedElementsAre("choose hand imperial-shuttle", "choose hand at-st"));
  EXPECT_EQ(to_move(record.position), Seat::empire);
  EXPECT_EQ(record.position.turn, Seat::rebel);
}

TEST(GoldenRecord, CarriesItsCustomSet) {
  const Record record = parse_record(golden("v1-custom-resigned.json"));
  EXPECT_EQ((*record.cards)[record.cards->at("stormtrooper")].attack, 3);
  EXPECT_EQ(record.resigned, Seat::rebel);
  EXPECT_EQ(record.winner(), Seat::empire);
}

TEST(Record, KeepsItsEventsAndPositionAfterACardIsCorrected) {
  const std::string text = golden("v1-custom-resigned.json");
  const Record before = parse_record(text);
  const Record after = parse_record(replaced(text, "attack = 3", "attack = 1"));

  EXPECT_FALSE(last_line(after));
  const auto moments = replay(after);
  ASSERT_EQ(moments.size(), before.moves.size() + 1);
  EXPECT_TRUE(moments.front().exact);
  EXPECT_FALSE(moments[moments.size() - 2].exact);
  EXPECT_EQ(record_head_text(after), record_head_text(before));
  for (std::size_t move = 0; move < before.moves.size(); ++move) {
    EXPECT_EQ(after.moves[move].events, before.moves[move].events);
  }
}

TEST(Record, OpensAfterARuleIsCorrected) {
  const Record record =
      parse_record(replaced(golden("v1-finished.json"), R"("bases":"random")", R"("bases":"all")"));
  EXPECT_FALSE(last_line(record));
  EXPECT_EQ(record.winner(), Seat::empire);
}

TEST(Record, OpensWhenTheCardThatWasAskingHasLostItsAbility) {
  const Record record = parse_record(replaced(
      golden("v1-prompt.json"), R"({"name":"core"})",
      R"({"source":"extends = 'core'\n[cards.snowspeeder]\nuse = { do = { draw = 1 } }"})"));
  EXPECT_EQ(to_move(record.position), Seat::rebel);
  EXPECT_THAT(legal_move_texts(record.position), testing::Contains("end"));
}

TEST(Record, LoadsTheSameAfterAnEditorSavedIt) {
  const std::string text = golden("v1-custom-resigned.json");
  std::string utf16 = "\xff\xfe";
  for (const char letter : text) utf16 += {letter, '\0'};
  const std::string expected = record_text(parse_record(text));
  for (const std::string& saved :
       {"\xef\xbb\xbf" + text, replaced(text, "\n", "\r\n"), utf16,
        replaced(text, "\":", "\" :\n\t\t"), to_text(parse_json(text))}) {
    EXPECT_EQ(record_text(parse_record(saved)), expected);
  }
}

TEST(Record, NeedsOnlyASeedAndMoves) {
  const Record record = parse_record(R"({"version": 1, "seed": 7,
      "start": {"empire": {"hand": ["stormtrooper"]}},
      "moves": ["play stormtrooper", "commit stormtrooper", "resolve base"]})");
  EXPECT_EQ(record.position.players[Seat::rebel].damage, 2);
  EXPECT_EQ(record.moves.front().events.front().type, EventType::played);
  expect_refusal(R"({"version": 1, "seed": 7, "moves": ["end", "buy darth-vader"]})", "move 2");
}

TEST(Record, NamesItsDamage) {
  const std::string text = golden("v1-finished.json");
  expect_refusal("", "ends too soon");
  expect_refusal(text.substr(0, text.size() / 2), "ends too soon");
  expect_refusal("[1, 2]", "not a game record");
  expect_refusal(R"({"version": 1, "name": "a package"})", "not a game record");
  expect_refusal(replaced(text, "\"version\": 1", "\"version\": 2"), "newer swdb");
  expect_refusal(replaced(text, "\"moves\"", "\"mvoes\""), "\"moves\" is missing");
  expect_refusal(replaced(text, "\"move\":\"end\"", "\"move\":\"edn\""), "\"edn\" is not a move");
  expect_refusal(replaced(text, "play stormtrooper", "play stormtroper"), "stormtroper");
  expect_refusal(replaced(text, R"({"name":"core"})", R"({"name":"other"})"), "not built in");
  expect_refusal(replaced(text, R"({"winner":"empire")", R"({"winner":"rebel")"), "contradicts");
  expect_refusal(std::string(kMaxRecordBytes + 1, ' '), "at most");
}

TEST(Record, IsSavedAndLoadedByPath) {
  const auto path = std::filesystem::temp_directory_path() / fmt::format("swdb-{}.json", getpid());
  const Record record = parse_record(golden("v1-prompt.json"));
  save_record(path, record);
  EXPECT_EQ(record_text(load_record(path)), record_text(record));

  write_file(path, "{ damaged");
  EXPECT_THAT([&] { load_record(path); }, ThrowsMessage<Error>(HasSubstr(path.string())));
  EXPECT_EQ(read_file(path, 100), "{ damaged");
  std::filesystem::remove(path);
}

}  // namespace
}  // namespace swdb
