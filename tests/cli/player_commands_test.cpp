#include <gmock/gmock.h>

#include "cli/help.h"
#include "cli/shell_fixture.h"
#include "notation/json.h"
#include "notation/record.h"

namespace swdb::cli {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

using CommandLine = Shell;
using PlayCommand = Shell;
using CardsCommand = Shell;

TEST(Help, CoversEveryCommandAndParameterInEveryLanguage) {
  for (const CommandInfo& command : all_commands()) {
    for (const std::string& language : Locale::languages()) {
      EXPECT_THAT(command_help(Locale::of(language), command), Not(HasSubstr("cli.")));
    }
  }
}

TEST_F(CommandLine, TellsMistakesInTheUsersLanguage) {
  EXPECT_THAT(run("swdb paly", 2), HasSubstr("Did you mean \"play\"?"));
  EXPECT_THAT(run("swdb rules --rules oficial --lang es", 2),
              HasSubstr("¿Querías decir \"official\"?"));
  EXPECT_THAT(run("LANGUAGE= LC_ALL=es_ES.UTF-8 swdb rules --win 9", 2), HasSubstr("entre 2 y 5"));
  EXPECT_THAT(run("swdb rules --wni 3", 2), HasSubstr("Did you mean \"--win\"?"));
  EXPECT_THAT(run("swdb rules --win", 2), HasSubstr("A value is missing: --win N"));
  EXPECT_THAT(run("swdb"), HasSubstr("Usage: swdb COMMAND"));
  EXPECT_THAT(run("swdb --version"), testing::StartsWith("swdb "));
}

TEST_F(CommandLine, SpeaksTheFirstLanguageOfTheListThatItHas) {
  EXPECT_THAT(run("LANGUAGE=ca:es LC_ALL=C swdb"), HasSubstr("Uso:"));
  EXPECT_THAT(run("LANGUAGE=ca LC_ALL=es_ES.UTF-8 swdb"), HasSubstr("Uso:"));
  EXPECT_THAT(run("LANGUAGE= LC_ALL=C LANG=es_ES.UTF-8 swdb"), HasSubstr("Usage:"));
}

TEST_F(CommandLine, TheBrowserThatServeOpensInheritsNoSocket) {
  write_file(folder / "browser", "#!/bin/sh\nls -lL /dev/fd/ > seen\nkill $PPID\n");
  run("chmod +x browser; BROWSER=./browser swdb serve --open --port 0");
  EXPECT_THAT(file("seen"), AllOf(HasSubstr("\nc"), Not(HasSubstr("\ns"))));
}

TEST_F(CommandLine, SetsEachRuleOptionOverItsPreset) {
  run("swdb play --seed 3 --save a.json --keep_hand true --no-split-damage --win=4 --bases all "
      "--pay-off neutral --rules official --may-decline");
  EXPECT_EQ(load_record(folder / "a.json").rules, (Rules{.bases = BaseDeal::all,
                                                         .win = 4,
                                                         .ship_abilities = ShipAbilities::anytime,
                                                         .pay_off = PayOff::neutral,
                                                         .may_decline = true}));
  EXPECT_THAT(run("swdb rules --rules official --lang es"),
              AllOf(testing::StartsWith("Reglas oficiales\n"), HasSubstr("Preparación")));
}

TEST_F(CommandLine, RulesNameTheFactionsOfACardFile) {
  write_file(folder / "mine.toml", R"(extends = "core"
    factions.empire = { seat = "empire", name = "Sith" }
    factions.rebel = { seat = "rebel", name = "Jedi" })");
  EXPECT_THAT(run("swdb rules --cards mine.toml"),
              AllOf(HasSubstr("Sith"), Not(HasSubstr("Empire"))));
}

TEST_F(PlayCommand, PlaysAWholeGameInPlainLinesAndReplaysIt) {
  EXPECT_THAT(run("yes 1 | swdb play --bot easy --side rebel --seed 3 --save a.json"),
              AllOf(HasSubstr("Bases destroyed"), Not(HasSubstr("\x1b"))));
  EXPECT_THAT(run("swdb replay a.json --lang es"),
              AllOf(HasSubstr("Turno 1, Imperio:"), HasSubstr("Bases destruidas")));
  EXPECT_THAT(run("swdb play --resume a.json", 1), HasSubstr("That game is over"));
  EXPECT_THAT(run("swdb play --save a.json", 1), HasSubstr("exists already"));
}

TEST_F(PlayCommand, ResumesWhereItStopped) {
  EXPECT_THAT(run("swdb play --resume", 1), HasSubstr("no unfinished game"));
  run("yes 1 | head -n 30 | swdb play --seed 3 --save whole.json");
  run("yes 1 | head -n 11 | swdb play --seed 3 && yes 1 | head -n 19 | swdb play --resume");
  run("cp swdb/games/*.json parts.json");
  EXPECT_EQ(load_record(folder / "parts.json").moves.back().events,
            load_record(folder / "whole.json").moves.back().events);
  EXPECT_EQ(load_record(folder / "parts.json").moves.size(),
            load_record(folder / "whole.json").moves.size());
}

TEST_F(PlayCommand, ASecondTerminalIsRefusedTheGameAndAKillLosesNoMove) {
  run("swdb play --seed 3 --save a.json");
  const std::string output = run(R"(mkfifo keys shown
    "$SWDB" play --resume a.json <keys >shown & exec 3>keys 4<shown
    echo 1 >&3
    while read -r line <&4; do case $line in "You play"*) break ;; esac; done
    echo end | swdb play --resume ./a.json; echo "status $?"
    kill -9 $!; wait)");
  EXPECT_THAT(output, AllOf(HasSubstr("open in another terminal"), HasSubstr("status 1")));
  EXPECT_THAT(load_record(folder / "a.json").moves.front().text, testing::StartsWith("play"));
  run("swdb play --resume a.json; test ! -e .a.json.spare");
}

TEST_F(PlayCommand, ASignalEndsItWhileABotThinksAndTheBotWithIt) {
  for (const char* signal : {"INT", "TERM"}) {
    EXPECT_THAT(run(fmt::format("swdb play --seed 3 --side rebel --bot "
                                "'exec:read view; echo $$ >pid; kill -{} $PPID; exec sleep 600' && "
                                "! kill -0 $(cat pid)",
                                signal)),
                AllOf(HasSubstr("The game is saved"), Not(HasSubstr("no answer"))));
  }
}

TEST_F(PlayCommand, KeepsThePersonsSideAndTheBotsLevel) {
  run("swdb play --seed 3 --side rebel --bot easy --save a.json");
  EXPECT_THAT(run("swdb play --resume a.json"), HasSubstr("Rebels: your turn"));
  EXPECT_THAT(run("swdb play --resume a.json --side empire --save b.json"),
              HasSubstr("opponent: Easy"));
  EXPECT_TRUE(load_record(folder / "b.json").players[Seat::empire].is_person());

  run("echo resign | swdb play --resume a.json");
  const std::string replay = run("swdb replay a.json");
  EXPECT_THAT(replay, HasSubstr("You give up"));
  EXPECT_LT(replay.find("Empire: Lothal"), replay.find("Rebels: Dantooine"));
}

TEST_F(PlayCommand, AnyFactionPlaysAnyOtherOrElseWithItsOwnBox) {
  const auto matchup_after = [&](const std::string& options) {
    run("rm -f a.json; swdb play --seed 3 --bot easy --save a.json " + options);
    return load_record(folder / "a.json").cards->matchup;
  };
  EXPECT_EQ(matchup_after("--side republic"),
            (Matchup{{{"separatist", "republic"}}, "clone-wars"}));
  EXPECT_EQ(matchup_after("--side mandalorian --neutrals clone-wars"),
            (Matchup{{{"empire", "mandalorian"}}, "clone-wars"}));
  EXPECT_EQ(matchup_after("--factions republic,rebel"), (Matchup{{{"republic", "rebel"}}}));
  EXPECT_THAT(run("swdb play --resume a.json"), HasSubstr("Republic: your turn"));
  EXPECT_THAT(run("swdb play --resume a.json --side empire", 1), HasSubstr("republic and rebel"));
  EXPECT_THAT(run("swdb play --resume a.json --neutrals core", 1), HasSubstr("keeps its own"));

  run("echo resign | swdb play --resume a.json");
  EXPECT_THAT(run("swdb replay a.json --as republic"), HasSubstr("You give up"));
  const json::value review = parse_json(run("swdb review a.json --json"));
  EXPECT_TRUE(review.at("luck").as_object().contains("republic"));
}

TEST_F(PlayCommand, ReviewTakesTheLastFinishedGame) {
  EXPECT_THAT(run("swdb review", 1), HasSubstr("no finished game"));
  run("echo resign | swdb play --seed 3; swdb play --seed 4");
  EXPECT_THAT(run("swdb review"), AllOf(HasSubstr("swdb/games/"), HasSubstr("resigned")));
}

TEST_F(PlayCommand, AFinishedGameIsTriedAgainInANewFile) {
  run("printf 'all\\nresign\\n' | swdb play --seed 3 --save a.json");
  const std::string before = file("a.json");
  run("swdb play --resume a.json --retry 1 --save b.json");
  EXPECT_EQ(file("a.json"), before);
  EXPECT_THAT(run("swdb review b.json", 1), HasSubstr("not over"));
  EXPECT_THAT(run("swdb play --resume a.json --retry 99", 1), HasSubstr("moves"));
  EXPECT_THAT(run("swdb play --retry 1", 1), HasSubstr("--resume"));
}

TEST_F(PlayCommand, AnUnfinishedGamesReplayKeepsTheComputersHandSecret) {
  run("swdb play --seed 3 --save a.json");
  EXPECT_THAT(run("swdb replay a.json"), Not(HasSubstr("Alliance Shuttle")));
  EXPECT_THAT(run("swdb replay a.json --as all"), HasSubstr("Alliance Shuttle"));
}

TEST_F(PlayCommand, LeavesADamagedRecordUntouched) {
  run("swdb play --seed 3 --save a.json && head -c 300 a.json > b.json");
  const std::string before = file("b.json");
  EXPECT_THAT(run("swdb play --resume b.json", 1), HasSubstr("b.json"));
  EXPECT_EQ(file("b.json"), before);
}

TEST_F(PlayCommand, ARecordCannotStartACommand) {
  run("swdb play --seed 3 --bot easy --save a.json && sed 's/\"easy\"/\"exec:touch ran\"/' a.json "
      "> b.json");
  EXPECT_THAT(run("echo end | swdb play --resume b.json", 1), HasSubstr("--bot"));
  run("echo end | swdb play --resume b.json --bot easy");
  EXPECT_FALSE(std::filesystem::exists(folder / "ran"));
}

TEST_F(PlayCommand, TellsThatTheNetHasNotLearntAChangedCard) {
  write_file(folder / "mine.toml",
             "format = 1\nname = \"mine\"\nextends = \"core\"\n[cards.x-wing]\ncost = 4\n");
  EXPECT_THAT(run("swdb play --seed 3 --cards mine.toml --bot hard"),
              HasSubstr("before X-Wing was changed"));
  EXPECT_THAT(run("swdb play --seed 3 --bot hard"), Not(HasSubstr("was changed")));
}

TEST_F(CardsCommand, ListsAndSearches) {
  EXPECT_EQ(parse_json(run("swdb cards --json")).at("cards").as_array().size(), 82);
  const json::value found = parse_json(run("swdb cards halcon --json --lang es"));
  EXPECT_EQ(found.at("cards").at(0).at("id"), "millennium-falcon");
  EXPECT_EQ(found.at("cards").at(1).at("text"),
            "Capacidad: roba una carta, o 2 si tienes el Halcón Milenario en juego.");
  EXPECT_THAT(run("swdb cards unique droid"), AllOf(HasSubstr("IG-88"), Not(HasSubstr("Lobot"))));
  EXPECT_THAT(run("swdb cards chewbaca", 1), HasSubstr("Did you mean Chewbacca?"));
}

TEST_F(CardsCommand, FindsTheOtherBoxesAndSaysWhatIsInDoubt) {
  EXPECT_THAT(run("swdb cards mygeeto"), HasSubstr("In doubt: That it is a beginner base"));
  EXPECT_THAT(run("swdb cards grogu --lang es"),
              AllOf(HasSubstr("Mandalorianos"), Not(HasSubstr("En duda"))));
  const json::value found =
      parse_json(run("swdb cards aat --factions Rebel,separatist --neutrals clone-wars --json"));
  EXPECT_EQ(found.at("cards").at(0).at("faction"), "separatist");
  EXPECT_EQ(found.at("cards").at(0).at("doubt"), "The 2 resources may be Force.");
  EXPECT_THAT(run("swdb cards --factions rebel", 1), HasSubstr("two factions"));
}

TEST_F(CardsCommand, NamesCurlyQuotesInTheUsersLanguage) {
  write_file(folder / "curly.toml", "extends = “core”\n");
  EXPECT_THAT(run("swdb cards --check curly.toml --lang es", 1), HasSubstr("comillas son curvas"));
}

TEST_F(CardsCommand, ExportsASetThatItAcceptsAndNamesAMistake) {
  EXPECT_THAT(run("swdb cards --export > core.toml && swdb cards --check core.toml"),
              HasSubstr("62 different cards and 20 bases"));
  EXPECT_THAT(
      run("sed 's/^cost = 8/cots = 8/' core.toml > bad.toml; swdb cards --check bad.toml", 1),
      AllOf(HasSubstr("bad.toml:"), HasSubstr("\"cost\"")));
}

}  // namespace
}  // namespace swdb::cli
