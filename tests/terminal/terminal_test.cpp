#include <gmock/gmock.h>

#include <deque>

#include "base/error.h"
#include "cards/card_file.h"
#include "engine/engine.h"
#include "notation/move_text.h"
#include "notation/position.h"
#include "terminal/completions.h"
#include "terminal/interpreter.h"
#include "terminal/replay_viewer.h"
#include "terminal/session.h"

namespace swdb::terminal {
namespace {

using testing::HasSubstr;
using testing::Not;

State position(std::string_view json) { return parse_position(parse_json(json), *core_set(), {1}); }

constexpr std::string_view kMidTurn = R"({
  "resources": 3, "row": ["x-wing", "tie-bomber", "tie-interceptor", "lobot", "y-wing", "at-at"],
  "galaxy_deck": ["bossk", "dengar"],
  "empire": {"hand": ["imperial-shuttle", "inquisitor", "imperial-carrier"],
             "deck": ["gozanti-cruiser"], "discard": ["imperial-shuttle"],
             "play": ["stormtrooper", "stormtrooper", "at-st"]},
  "rebel": {"hand": ["han-solo", "chewbacca"], "deck": ["princess-leia"]}})";

/// The moves that a line stands for, as the protocol spells them, or the refusal.
std::string meaning(std::string_view line, State state = position(kMidTurn),
                    std::string_view language = "en") {
  const Wording words(Locale::of(language), *core_set());
  try {
    const Order order = interpret(words, state, menu_of({words, Look::plain}, state, false), line);
    if (order.kind == Order::Kind::card) return "look " + card_text(*core_set(), order.card);
    if (order.kind == Order::Kind::pile) return "look " + std::string(name_of(order.zone));
    if (order.kind == Order::Kind::play_all) return "all";
    std::string moves;
    for (const Move move : order.moves) {
      moves += (moves.empty() ? "" : ", ") + move_text(state, move);
      apply(state, move);
    }
    return moves;
  } catch (const Error& error) {
    return words.flatten(error.what());
  }
}

TEST(Typing, TakesNamesInEitherLanguageAnyCaseAndCutShort) {
  for (const auto* line : {"play imperial-shuttle", "PLAY Imperial Shuttle", "jugar lanzadera",
                           "p imp sh", "shuttle", "play the shut", "  play  shuttle\r"}) {
    EXPECT_EQ(meaning(line), "play imperial-shuttle") << line;
  }
  for (const auto* line : {"ver halcon", "look HALCÓN milenario", "falcon"}) {
    EXPECT_EQ(meaning(line), "look millennium-falcon") << line;
  }
  EXPECT_EQ(meaning("comprar piloto"), "buy outer-rim-pilot");
  EXPECT_EQ(meaning("pay off lobot"), "payoff lobot");
  EXPECT_EQ(meaning("use atst"), "use at-st");
  EXPECT_EQ(meaning("jugar todo"), "all");
  EXPECT_EQ(meaning("1"), "all");
  EXPECT_EQ(meaning("opponent's discard pile"), "look discard");
}

TEST(Typing, BuildsAttacks) {
  EXPECT_EQ(meaning("attack"),
            "commit stormtrooper, commit stormtrooper, commit at-st, resolve base");
  EXPECT_EQ(meaning("attack y-wing"), "commit stormtrooper, resolve y-wing");
  EXPECT_EQ(meaning("atacar al ala x con soldado y soldado", position(kMidTurn), "es"),
            "commit stormtrooper, commit stormtrooper, resolve x-wing");
  EXPECT_EQ(meaning("attack dantooine with at-st, storm"),
            "commit stormtrooper, commit at-st, resolve base");
  EXPECT_EQ(meaning("attack x-wing with storm"), "X-Wing: It takes 3 attack, and you have 2.");
}

TEST(Typing, TakesTheVerbsOfTheSpanishRulesSheet) {
  const auto spanish = [](std::string_view line) {
    return meaning(line, position(kMidTurn), "es");
  };
  EXPECT_EQ(spanish("bajar lanzadera"), "play imperial-shuttle");
  EXPECT_EQ(spanish("bajar todo"), "all");
  for (const auto* line :
       {"descartar lobot", "pagar y descartar a Lobot", "descartar a lobot de la fila"}) {
    EXPECT_EQ(spanish(line), "payoff lobot") << line;
  }
  EXPECT_EQ(spanish("eliminar el ala y"), "commit stormtrooper, resolve y-wing");
  EXPECT_EQ(spanish("usar la capacidad del AT-ST"), "use at-st");
  EXPECT_EQ(spanish("asignar un soldado a un ataque"), "commit stormtrooper");
  EXPECT_EQ(spanish("descarte"), "look discard");
  for (const auto* line :
       {"eliminar", "descartar", "eliminar con soldado", "eliminar de la fila"}) {
    EXPECT_THAT(spanish(line), HasSubstr("¿Qué carta?")) << line;
  }

  State exiling = position(R"({"empire": {"hand": ["inquisitor"], "play": ["jabba-the-hutt"]}})");
  apply(exiling, parse_move(exiling, "use jabba-the-hutt"));
  EXPECT_EQ(meaning("eliminar inquisidor", exiling, "es"), "choose hand inquisitor");
}

TEST(Typing, CompletesWordsAndTheCardsThatTheyCanTake) {
  State state = position(kMidTurn);
  const Wording words(Locale::of("es"), *core_set());
  const auto of = [&](std::string_view typed) {
    return completions(words, state, menu_of({words, Look::plain}, state, false), typed);
  };
  EXPECT_EQ(of("adq"), Lines{"adquirir "});
  EXPECT_EQ(of("baj"), Lines{"bajar "});  // An order by itself, but a name may follow.
  EXPECT_EQ(of("ataca"), Lines{"atacar "});
  EXPECT_EQ(of("inq"), Lines{"Inquisidor"});
  EXPECT_EQ(of("ver halcon m"), Lines{"ver Halcón Milenario"});
  EXPECT_THAT(of("eliminar "), testing::UnorderedElementsAre("eliminar Ala-X", "eliminar Ala-Y",
                                                             "eliminar Dantooine"));
  EXPECT_EQ(of("atacar ala x con sol"), Lines{"atacar ala x con Soldado de asalto"});
  EXPECT_EQ(of("jugar vad"), Lines{});
  apply(state, parse_move(state, "play inquisitor"));
  EXPECT_EQ(of("fu"), Lines{"fuerza"});
}

TEST(Typing, NeverTakesACardsFirstLetterForACommand) {
  EXPECT_EQ(meaning("b wing"), "look b-wing");
  EXPECT_EQ(meaning("U-Wing"), "look u-wing");
}

TEST(Typing, SuggestsOrGivesTheReason) {
  EXPECT_THAT(meaning("atack"), HasSubstr("Did you mean \"attack\"?"));
  EXPECT_THAT(meaning("buy lobbot"), HasSubstr("Did you mean Lobot?"));
  EXPECT_THAT(meaning("jugar inqisidor", position(kMidTurn), "es"),
              HasSubstr("¿Querías decir Inquisidor?"));
  EXPECT_EQ(meaning("buy tie"), "Do you mean TIE Bomber or TIE Interceptor?");
  EXPECT_EQ(meaning("buy at-at"), "AT-AT: It costs 6 resources, and you have 3.");
  EXPECT_EQ(meaning("play vader"), "Darth Vader is not in your hand.");
  EXPECT_THAT(meaning("end it all"), HasSubstr("I do not understand"));
  EXPECT_THAT(meaning("0"), HasSubstr("no such move"));
  EXPECT_THAT(meaning("\x1b[2Jzzzzzzzz\xff"), Not(HasSubstr("\x1b")));
}

TEST(Typing, AnswersQuestions) {
  State state = position(kMidTurn);
  apply(state, parse_move(state, "play inquisitor"));
  EXPECT_EQ(meaning("fuerza", state), "choose force");
  EXPECT_EQ(meaning("attack", state), "choose attack");
  EXPECT_EQ(meaning("skip", state), "This question cannot be skipped.");
  EXPECT_EQ(meaning("end", state), "The question must be answered first.");

  state = position(kMidTurn);
  apply(state, parse_move(state, "use at-st"));
  EXPECT_EQ(meaning("discard x wing", state), "choose row x-wing");
  EXPECT_EQ(meaning("lob", state), "choose row lobot");
  EXPECT_EQ(meaning("discard", state), "look discard");
}

/// Types the lines that it is given, and keeps what was shown before each.
class ScriptedConsole : public Console {
 public:
  ScriptedConsole(const Lines& script, std::optional<Size> screen)
      : Console({.screen = screen.has_value(), .interactive = true}),
        script_(script.begin(), script.end()),
        size_(screen.value_or(Size{80, 24})) {}

  bool is_closed() const override { return closed_; }

  Lines frames{""};

 private:
  Size size() const override { return size_; }

  void write(std::string_view text) override {
    constexpr std::string_view kClear = "\x1b[H\x1b[J";
    if (text.starts_with(kClear)) {
      frames.back().clear();
      text.remove_prefix(kClear.size());
    }
    frames.back() += text;
  }

  std::optional<std::string> read_line(std::string_view prompt, const Completer&) override {
    write(prompt);
    closed_ = script_.empty();
    if (closed_) return std::nullopt;
    std::string line = script_.front();
    script_.pop_front();
    frames.emplace_back();
    return line;
  }

  std::deque<std::string> script_;
  Size size_;
  bool closed_ = false;
};

class TableSession : public testing::Test {
 protected:
  static GameSetup setup(std::string rebel_bot) {
    GameSetup setup{.cards = core_set(), .seed = {7}, .bot_seed = 7};
    setup.players[Seat::rebel].bot = std::move(rebel_bot);
    return setup;
  }

  Lines play(Game& game, const Lines& script, std::optional<Size> screen = {},
             std::string_view language = "en") {
    ScriptedConsole console(script, screen);
    const auto bot = game.player(Seat::rebel).is_person() ? nullptr : make_bot("easy", core_set());
    play_session(game, console, Locale::of(language), {.bot = bot.get(), .save = save});
    return console.frames;
  }

  std::size_t saved_moves = 0;
  std::function<RichText(const Record&)> save = [this](const Record& record) {
    saved_moves = record.moves.size();
    return "";
  };
};

void expect_fit(const Lines& frames, Size size) {
  for (const std::string& frame : frames) {
    ASSERT_LT(std::count(frame.begin(), frame.end(), '\n'), size.rows) << frame;
    for (std::size_t start = 0; start < frame.size();) {
      const std::size_t end = std::min(frame.find('\n', start), frame.size());
      ASSERT_LE(width_of(std::string_view(frame).substr(start, end - start)), size.columns)
          << frame;
      start = end + 1;
    }
  }
}

TEST_F(TableSession, AWholeGameFitsTheScreenAndIsSaved) {
  for (const auto& [size, language] : {std::pair{Size{80, 24}, "es"}, {Size{100, 35}, "en"}}) {
    Game game(setup("easy"));
    const Lines frames = play(game, Lines(2000, "1"), size, language);
    ASSERT_TRUE(game.winner());
    EXPECT_EQ(saved_moves, game.move_count());
    expect_fit(frames, size);

    ScriptedConsole console(Lines(game.state().turn_number + 1, ""), size);
    browse_record(game.record(), {std::nullopt, true}, console, Locale::of(language));
    EXPECT_FALSE(console.is_closed());
    expect_fit(console.frames, size);
  }
}

TEST_F(TableSession, NoCardsTextIsCutInTheWindowThatItIsMadeFor) {
  for (const std::uint64_t seed : {1, 2, 3}) {
    GameSetup dealt = setup("easy");
    dealt.seed = {seed};
    Game game(dealt);
    for (const std::string& frame : play(game, Lines(2000, "1"), Size{100, 35}, "es")) {
      const std::string board = frame.substr(0, frame.find("Fuerza: "));
      ASSERT_THAT(board, Not(HasSubstr("…")));
    }
    EXPECT_TRUE(game.winner());
  }
}

TEST_F(TableSession, PagesAndACrowdedTableFitASmallScreen) {
  State crowded = position(kMidTurn);
  for (const Card card : core_set()->all()) {
    if (crowded.type(card).kind == Kind::ship)
      crowded.passive().play.push_back(InPlay::fresh(card));
    if (crowded.type(card).unique && crowded.active().play.size() < 15) {
      crowded.active().play.push_back(InPlay::fresh(card));
    }
  }
  Game game(setup("easy"), crowded);
  const Lines frames =
      play(game, {"ayuda", "q", "reglas", "", "q", "fila", "q", "bases", "q", "fin"}, Size{80, 24},
           "es");
  expect_fit(frames, {80, 24});
  EXPECT_THAT(frames.front(), HasSubstr("Terminar el turno"));
}

TEST_F(TableSession, ATypoChangesNothing) {
  Game game(setup("easy"), position(kMidTurn));
  play(game, {"plya shuttle", "buy lobbot", "buy tie", "99", "attack at-at", "ned"});
  EXPECT_EQ(game.move_count(), 0);
}

TEST_F(TableSession, UndoStopsAtANewCard) {
  Game game(setup("easy"), position(kMidTurn));
  play(game, {"all", "force", "undo", "undo"});
  EXPECT_EQ(game.state(), position(kMidTurn));
  EXPECT_EQ(saved_moves, 0);

  EXPECT_THAT(play(game, {"buy lobot", "undo", "undo"}).back(), HasSubstr("Undo? (y/n)"));
  EXPECT_EQ(game.move_count(), 1);
}

TEST_F(TableSession, UndoSaysWhatItWouldTakeOfTheOpponentsTurnAndWaitsForYes) {
  Game game(setup("easy"), position(kMidTurn));
  const Lines frames = play(game, {"end", "yes", "undo", "no"}, {}, "es");
  EXPECT_THAT(frames[3],
              HasSubstr(std::to_string(game.move_count() - 1) + " jugadas de los Rebeldes"));
  EXPECT_EQ(game.state().turn_number, 3);

  play(game, {"undo", "yes"}, Size{100, 35});
  EXPECT_EQ(game.state(), position(kMidTurn));
  EXPECT_TRUE(game.record().assisted);
  EXPECT_EQ(saved_moves, 0);
}

TEST_F(TableSession, EndingATurnWarnsAndThenRecapsTheOpponents) {
  Game game(setup("easy"), position(kMidTurn));
  const Lines frames = play(game, {"end", "n", "end", "y", "log"});
  EXPECT_THAT(frames[1], HasSubstr("You have 8 attack unused"));
  EXPECT_THAT(frames[2], Not(HasSubstr("You end the turn")));
  EXPECT_THAT(frames[4], HasSubstr("Turn 2, Rebels:\n  The Rebels "));
  EXPECT_THAT(frames[4], Not(HasSubstr("Rebels play")));
  EXPECT_THAT(frames[5], HasSubstr("Rebels play"));
}

TEST_F(TableSession, HandsStayHiddenAcrossAHandOver) {
  Game game(setup(""), position(R"({"turn": "rebel", "empire": {"hand": ["at-at", "at-st"]},
                                    "rebel": {"hand": ["han-solo"], "play": ["snowspeeder"]}})"));
  const Lines frames = play(game, {"", "use snow", "", "at-st", ""}, Size{100, 35});
  EXPECT_THAT(frames[2], HasSubstr("The Empire must answer"));
  for (std::size_t index = 0; index < frames.size(); ++index) {
    const auto shows = [&](const char* name) {
      return frames[index].find(name) != std::string::npos;
    };
    EXPECT_EQ(shows("Han Solo"), index == 1 || index == 5) << frames[index];
    EXPECT_EQ(shows("AT-AT"), index == 3) << frames[index];
  }
}

TEST_F(TableSession, HintsAreOnlyAgainstTheComputer) {
  const State winnable = position(R"({"empire": {"play": ["at-at"]},
                                      "rebel": {"damage": 2, "lost": ["hoth", "jedha"]}})");
  Game two_people(setup(""), winnable);
  EXPECT_THAT(play(two_people, {"", "hint", "hint 1"})[2], HasSubstr("only for games against"));
  EXPECT_EQ(two_people.move_count(), 0);

  Game game(setup("easy"), winnable);
  const auto screens = play(game, {"nudge", "nudge", "hint", "hint 1"});
  EXPECT_THAT(screens[1], HasSubstr("You can win in this turn"));
  EXPECT_THAT(screens[2], HasSubstr("Attack the base with AT-AT. Destroys"));
  EXPECT_THAT(screens[3], HasSubstr("100%  Attack the base with AT-AT"));
  EXPECT_EQ(game.winner(), Seat::empire);
}

TEST_F(TableSession, AFailedSaveIsToldAndPlayGoesOn) {
  save = [](const Record&) -> RichText { throw Error("the disk is full"); };
  Game game(setup("easy"), position(kMidTurn));
  EXPECT_THAT(play(game, {"shuttle"}).back(), HasSubstr("not being saved: the disk is full"));
  EXPECT_EQ(game.move_count(), 1);
}

TEST(Layout, CountsColumnsNotBytesAndClosesColours) {
  EXPECT_EQ(width_of("\x1b[1mHalcón\x1b[0m"), 6);
  EXPECT_EQ(clip("\x1b[1mHalcón\x1b[0m", 4), "\x1b[1mHal…\x1b[0m");
  EXPECT_EQ(wrap("\x1b[1mHan Solo\x1b[0m", 5), (Lines{"\x1b[1mHan\x1b[0m", "\x1b[1mSolo\x1b[0m"}));
  EXPECT_EQ(wrap("a b c\nd", 3, 1), (Lines{"a b", " c", " d"}));
}

}  // namespace
}  // namespace swdb::terminal
