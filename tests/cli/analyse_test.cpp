#include <gmock/gmock.h>

#include "notation/json.h"
#include "shell_fixture.h"

namespace swdb {
namespace {

using testing::HasSubstr;

class Analysing : public Shell {
 protected:
  Analysing() { std::filesystem::copy("../examples/position.json", folder / "example.json"); }

  std::string objection_to(std::string_view position, std::string_view language = "en") {
    write_file(folder / "bad.json", position);
    return run(fmt::format("swdb analyse bad.json --lang {}", language), 1);
  }
};

TEST_F(Analysing, NamesInEitherLanguageAndALinkGiveTheSameLines) {
  write_file(folder / "typed.json",
             "\xef\xbb\xbf"
             R"({"Turn": "rebeldes", "turn_start": true, "force": 1,
    "row": ["at st", "LOBOT", "Ala-U", "scout", "han", "Bombardero TIE", ""],
    "rebel": {"base": "hoth", "damage": 6, "play": ["transporte\u00a0rebelde"],
              "hand": ["ala x", " Soldado rebelde ", "3x lanzadera"]},
    "Imperio": {"damage": 3, "play": [{"card": "gozanti", "damage": 1}]},
    "unseen": {"rebel": ["chewbacca"], "Imperio": ["2 × caza tie", "boba", null]}})");
  const std::string lines = run("swdb analyse example.json --json 2>notes");
  EXPECT_FALSE(parse_json(lines).at("lines").at(0).at("moves").as_array().empty());
  EXPECT_THAT(file("notes"), HasSubstr("1 unknown card was drawn"));
  EXPECT_EQ(run("swdb analyse typed.json --json 2>notes"), lines);
  EXPECT_EQ(run(R"sh(swdb analyse "$(swdb analyse typed.json --link)" --json 2>notes)sh"), lines);
}

TEST_F(Analysing, WritesWhatTheEngineDoesForAView) {
  const std::string replies = run(R"(printf '%s\n' '{"cmd":"new","seed":5}' \
    '{"cmd":"view","seat":"empire"}' '{"cmd":"analyse"}' | swdb engine | tail -n 2)");
  const std::size_t middle = replies.find('\n');
  write_file(folder / "view.json", to_text(parse_json(replies.substr(0, middle)).at("view")));
  EXPECT_EQ(parse_json(run("swdb analyse view.json --json")),
            parse_json(replies.substr(middle)).at("analysis"));
}

TEST_F(Analysing, PlaysOnAndOpensThatGamesPositions) {
  run("echo 'play x-wing' | swdb analyse example.json --play easy");
  const std::string page = run("swdb analyse swdb/games/*.json --move 0 --lang es");
  EXPECT_THAT(page, HasSubstr("Ala-X"));
  EXPECT_THAT(page, HasSubstr("Las mejores jugadas para los Rebeldes"));
  EXPECT_THAT(run("swdb analyse swdb/games/*.json", 1), HasSubstr("--move N"));
  EXPECT_THAT(run("swdb analyse swdb/games/*.json --move 99", 1), HasSubstr("has only"));
}

TEST_F(Analysing, NamesTheCardAndTheCause) {
  EXPECT_THAT(objection_to(R"({"row": ["2 Vader"]})", "es"),
              HasSubstr("Darth Vader aparece 2 veces, pero la caja solo trae 1"));
  EXPECT_THAT(objection_to(R"({"row": ["Chewbaka"]})"), HasSubstr(R"(did you mean "Chewbacca")"));
  EXPECT_THAT(objection_to(R"({"row": ["TIE"]})"), HasSubstr("TIE Bomber"));
  EXPECT_THAT(objection_to(R"({"row": ["Count Dooku"]})"),
              HasSubstr("Count Dooku is not in this match-up"));
  EXPECT_THAT(run("swdb analyse 'http://127.0.0.1/#/board/H4sIAAAA'", 1), HasSubstr("cut short"));
}

}  // namespace
}  // namespace swdb
