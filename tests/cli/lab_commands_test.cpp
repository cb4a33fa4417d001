#include <fmt/format.h>
#include <gmock/gmock.h>

#include "cli/shell_fixture.h"
#include "notation/json.h"
#include "notation/record.h"

namespace swdb {
namespace {

using testing::HasSubstr;

class LabCommand : public Shell {
 protected:
  LabCommand() { std::filesystem::copy("released", folder); }

  json::object run_json(std::string_view script) {
    return parse_json(run(fmt::format("{} --json 2>/dev/null", script))).as_object();
  }
};

TEST_F(LabCommand, SimWritesThePublicKeys) {
  const json::object result = run_json("swdb sim random easy --games 4 --seed 3 --rules official");
  EXPECT_EQ(result.at("games"), 4);
  EXPECT_EQ(result.at("wins"), 0);
  EXPECT_EQ(result.at("losses"), 4);
  EXPECT_EQ(result.at("unfinished"), 0);
  EXPECT_EQ(result.at("empire_wins"), 2);
  EXPECT_GT(result.at("moves").as_int64(), 400);
  EXPECT_TRUE(result.at("seconds").is_double());
  EXPECT_EQ(result.at("rules").at("preset"), "official");
}

TEST_F(LabCommand, JsonHasPlainNumbers) {
  EXPECT_THAT(run("swdb sim easy easy --games 2 --json"),
              testing::ContainsRegex(R"("win_rate":0\.5,.*"mean_turns":[1-9][0-9]\.0,)"));
  const json::value nested = parse_json(R"([{"a\"":[27.5,-0.125,1e-7,3],"b":"2E1"},[]])");
  EXPECT_EQ(to_text(nested), R"([{"a\"":[27.5,-0.125,1e-07,3],"b":"2E1"},[]])");
}

TEST_F(LabCommand, SimReportsOnAnyMatchUp) {
  const json::object result = run_json(
      "swdb sim easy easy --games 4 --factions separatist,rebel --neutrals clone-wars "
      "--csv t.csv --report t.html");
  EXPECT_EQ(result.at("first_wins"), result.at("empire_wins"));
  EXPECT_EQ(result.at("matchup").at("factions").at(0), "separatist");
  EXPECT_THAT(file("t.csv"), HasSubstr(",separatist,unit,"));
  EXPECT_THAT(file("t.csv"), testing::Not(HasSubstr(",empire,")));
  EXPECT_THAT(file("t.html"), HasSubstr(R"(<tr class="separatist">)"));
}

TEST_F(LabCommand, SimStopsWhenItsTestIsDecided) {
  const json::object result = run_json("swdb sim easy random --games 1000000 --sprt 50,60");
  EXPECT_EQ(result.at("sprt").at("verdict"), "high");
  EXPECT_LT(result.at("games").as_int64(), 100);
  EXPECT_THAT(run("swdb sim easy easy --games 2 --sprt 50,52.5"), HasSubstr("not decided yet"));
  EXPECT_THAT(run("swdb sim easy easy --sprt 53,50", 1), HasSubstr("the lower first"));
  EXPECT_THAT(run("swdb sim easy easy --sprt 50,53 --csv t.csv", 1), HasSubstr("cannot go with"));
}

TEST_F(LabCommand, SimSavesItsGamesAndOverwritesNone) {
  const std::string sim = "swdb sim easy random --games 2 --factions republic,rebel --records out";
  const json::object result = run_json(sim);
  const Record first = load_record(folder / "out/game-000001.json");
  const Record second = load_record(folder / "out/game-000002.json");
  EXPECT_EQ(result.at("moves"), first.moves.size() + second.moves.size());
  EXPECT_EQ(first.players[*first.winner()].bot, "easy");
  EXPECT_EQ(second.winner(), Seat::second);
  EXPECT_EQ(second.cards->seat_id(Seat::first), "republic");
  EXPECT_THAT(run(sim, 1), HasSubstr("game-000001.json is there already"));
}

TEST_F(LabCommand, SurveyGoesThroughEveryMatchUp) {
  const std::string output = run("swdb survey easy --games 6 --worth worth.json");
  EXPECT_THAT(output, HasSubstr("Empire – Rebels (core): Empire "));
  const json::object sides = parse_json(file("worth.json")).at("sides").as_object();
  EXPECT_EQ(sides.size(), 40U);
  EXPECT_GT(sides.at("empire republic core").at("darth-vader").at(0).as_int64(), 5);
  EXPECT_FALSE(sides.at("republic empire core").as_object().contains("darth-vader"));
}

TEST_F(LabCommand, SimSpeaksBothLanguages) {
  EXPECT_THAT(run("swdb sim easy easy --games 2"), HasSubstr("easy won 1 and lost 1: 50.0%"));
  EXPECT_THAT(run("swdb sim easy easy --games 1 --max-turns 2 --lang es"),
              HasSubstr("1 partida se interrumpió tras 2 turnos"));
}

TEST_F(LabCommand, SimRefusesMistakesBeforeItPlays) {
  const std::string endless = "swdb sim --games 1000000000 easy ";
  EXPECT_THAT(run(endless + "eazy", 1), HasSubstr("unknown bot"));
  EXPECT_THAT(run(endless + "easy --shard 3/2", 1), HasSubstr("I/N"));
  EXPECT_THAT(run(endless + "easy --report output/page.html", 1), HasSubstr("page.html"));
  EXPECT_THAT(run(endless + "easy --csv .", 1), HasSubstr("folder"));
  EXPECT_THAT(run(endless + "'exec:cat >/dev/null' --bot-timeout 0.05", 1), HasSubstr("no answer"));
}

TEST_F(LabCommand, NoOutputOverwritesAnInputByAnyPathOrLink) {
  const std::string sim = "swdb sim easy easy --games 2 --seed 1 ";
  run("swdb cards --export > c.toml; ln -s c.toml soft; ln c.toml hard; ln -s new ahead; " + sim +
      "--shard 1/1 > s");
  const std::string before = file("c.toml") + file("s");
  for (const std::string& command : std::vector<std::string>{
           sim + "--cards c.toml --csv c.toml", sim + "--cards soft --report ./c.toml",
           sim + "--cards c.toml --csv hard", "swdb merge s --csv \"$PWD/s\"",
           "swdb sim easy hard:s --csv s", "swdb sim easy 'exec:sh s' --csv s",
           "swdb train --games 32 --cards c.toml --out soft"}) {
    EXPECT_THAT(run(command, 1), HasSubstr("would overwrite")) << command;
  }
  EXPECT_THAT(run(sim + "--csv new --report ahead", 1), HasSubstr("the same file"));
  EXPECT_TRUE(file("c.toml") + file("s") == before);
}

TEST_F(LabCommand, ALogBehindAStreamKeepsWhatItHeld) {
  for (const char* output : {"/dev/stdout >> log", "/dev/stderr 2>> log", "/dev/fd/3 3>> log"}) {
    run(fmt::format("echo old > log; swdb sim easy easy --games 2 --seed 1 --lang es --csv {}",
                    output));
    EXPECT_THAT(file("log"), testing::StartsWith("old\n")) << output;
    EXPECT_THAT(file("log"), HasSubstr("\nid,name,")) << output;
  }
}

TEST_F(LabCommand, CsvOpensInASpreadsheetWithItsAccents) {
  const std::string sim = "swdb sim easy easy --games 2 --seed 1 --csv t.csv ";
  run(sim + "--json");
  EXPECT_THAT(file("t.csv"), testing::StartsWith("id,name,"));
  run(sim + "--lang es");
  EXPECT_THAT(file("t.csv"), testing::StartsWith("\ufeffid,name,"));
  run(sim + "--lang es --decimal-comma");
  EXPECT_THAT(file("t.csv"),
              testing::ContainsRegex("\"Halcón Milenario\";rebel;unit;7;[0-9],[0-9]{5};"));
}

TEST_F(LabCommand, AnExternalBotInheritsNoDescriptor) {
  EXPECT_THAT(run("swdb sim easy 'exec:test -e /dev/fd/7 || exit 42' --games 1 --seed 1 7>held", 1),
              HasSubstr("status 42"));
}

TEST_F(LabCommand, MergedShardsGiveTheFilesOfOneRun) {
  const std::string sim = "swdb sim easy random --games 14 --seed 9";
  json::object whole = run_json(sim + " --report whole.html --csv whole.csv");
  run(fmt::format("for i in 0 1 2; do {} --shard $i/3 > $i.shard; done", sim));
  json::object merged = run_json("swdb merge *.shard --report merged.html --csv merged.csv");
  whole.erase("seconds");
  merged.erase("seconds");
  EXPECT_EQ(merged, whole);
  EXPECT_EQ(file("merged.html"), file("whole.html"));
  EXPECT_EQ(file("merged.csv"), file("whole.csv"));
  EXPECT_THAT(run("swdb merge 1.shard 2.shard", 1), HasSubstr("3/3 is missing"));
}

TEST_F(LabCommand, TrainGoesOnFromItsCheckpointToTheSameNet) {
  const std::string train = "swdb train --games 64 --width 64 --out ";
  run(train + "straight.net");
  // A curve that finds no room ends the run after its first stage.
  EXPECT_THAT(run("ln -s /dev/full broken.net.svg; " + train + "broken.net", 1),
              HasSubstr("cannot write"));
  EXPECT_THAT(run("rm broken.net.svg; " + train + "broken.net", 1), HasSubstr("--resume"));
  run("swdb train --resume --out broken.net");
  EXPECT_TRUE(file("broken.net") == file("straight.net"));
  EXPECT_THAT(file("broken.net.svg"), HasSubstr("<svg"));
  EXPECT_EQ(run_json("swdb sim hard:broken.net random --games 2").at("games"), 2);
}

TEST_F(LabCommand, AReadersErrorIsInThePlayersLanguage) {
  EXPECT_EQ(run("swdb review nada.json --lang es", 1),
            "swdb: no se puede leer nada.json: no existe ese archivo o carpeta\n");
}

TEST_F(LabCommand, EngineAnswersEveryLine) {
  EXPECT_THAT(run(R"(printf 'nonsense\n{"cmd":"load","position":{}}' | swdb engine)"),
              testing::MatchesRegex(".*\"ok\":false.*\n.*\"legal\":.\"end\".*\n"));
}

TEST_F(LabCommand, BenchPlaysTheSameMovesEachTime) {
  const json::object result = run_json("swdb bench --games 5");
  EXPECT_GT(result.at("moves_per_second").as_int64(), 0);
  EXPECT_EQ(result.at("moves"), run_json("swdb bench --games 5").at("moves"));
}

TEST_F(LabCommand, ReviewTellsAMistakeInEachLanguageAndInJson) {
  run(R"(echo '{"version": 1, "seed": 1, "result": {"winner": "rebel", "resigned": true},
    "start": {"rules": {"win": 2},
              "empire": {"base": "endor", "damage": 15, "lost": ["lothal"], "play": ["at-at"]},
              "rebel": {"base": "sullust", "damage": 10, "lost": ["dantooine"], "hand": ["b-wing"]}},
    "moves": ["end"]}' > game.json)");
  EXPECT_THAT(run("swdb review game.json"), HasSubstr("Turn 1, move 1, Empire"));
  EXPECT_THAT(run("swdb review game.json --lang es"), HasSubstr("Turno 1, jugada 1, Imperio"));
  const json::value mistake = run_json("swdb review game.json").at("mistakes").at(0);
  EXPECT_EQ(mistake.at("played").at("moves"), json::array{"end"});
  EXPECT_EQ(mistake.at("better").at("moves"), json::array({"commit at-at", "resolve base"}));
  EXPECT_THAT(run("swdb review v1-prompt.json", 1), HasSubstr("not over"));
}

}  // namespace
}  // namespace swdb
