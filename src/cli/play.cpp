#include <fmt/format.h>

#include "base/error.h"
#include "base/words.h"
#include "cli/options.h"
#include "notation/move_text.h"
#include "terminal/pages.h"
#include "terminal/saved_games.h"
#include "terminal/session.h"
#include "text/card_text.h"

namespace swdb::cli {
namespace {

using namespace terminal;

namespace fs = std::filesystem;

class Play : public Command {
 public:
  void declare(Parameters& parameters) override {
    parameters.choice("--side", {"empire", "rebel", "random"}, side_).default_value = "empire";
    parameters.text("--bot", "NAME", bot_).default_value = kDefaultLevel;
    parameters.flag("--hotseat", hotseat_);
    parameters.optional_text("--resume", "FILE", resume_);
    parameters.text("--save", "FILE", save_);
    rules_.declare(parameters);
    cards_.declare(parameters);
    parameters.text("--seed", "N", seed_);
    parameters.flag("--no-warnings", no_warnings_);
    parameters.flag("--plain", plain_);
  }

  int run(const Locale& locale) override {
    if (hotseat_ && !(bot_ + side_).empty()) throw Error(locale("play.hotseat_alone"));
    if (std::error_code error; !save_.empty() && save_ != resume_ && fs::exists(save_, error)) {
      throw Error(locale("play.file_exists", {{"file", shell_word(save_)}}));
    }
    Game game = resume_ ? resume(locale) : start();
    if (!save_.empty()) path_ = save_;
    if (path_.empty()) path_ = new_game_path();

    const Wording words(locale, *game.cards());
    std::unique_ptr<Bot> bot;
    Viewer person;
    for (const Seat seat : kSeats) {
      const std::string& name = game.player(seat).bot;
      if (name.empty()) continue;
      bot = make_bot(name, game.cards());
      person = opponent(seat);
      const NetNotice notice = net_notice(name, game.cards());
      if (!notice.empty())
        notices_.push_back(net_notice_text(words, notice.changed, notice.unknown));
    }
    if (game.resumed_from_position()) notices_.push_back(locale("play.from_position"));
    if (!resume_) notices_.push_back(locale("play.welcome"));

    const auto save = [this](const Record& record) {
      saved_ = false;
      save_record(path_, record);
      saved_ = true;
    };
    try {
      play_session(game, *open_console(plain_), locale,
                   {.bot = bot.get(), .save = save, .notices = notices_, .warns = !no_warnings_});
    } catch (const Error&) {
      if (saved_) say_goodbye(words, game, person);
      throw;
    }
    if (!saved_) save(game.record());
    say_goodbye(words, game, person);
    return 0;
  }

 private:
  PerSeat<Participant> seat_players() const {
    PerSeat<Participant> players;
    if (hotseat_) return players;
    const Seat side = side_ == "random" ? kSeats[random_seed().low % kSeats.size()]
                                        : named<Seat>(side_).value_or(Seat::empire);
    players[opponent(side)].bot = bot_.empty() ? kDefaultLevel : bot_;
    return players;
  }

  Game start() const {
    GameSetup setup{.cards = cards_.load(), .rules = rules_.rules(), .players = seat_players()};
    if (!seed_.empty()) {
      setup.seed = parse_seed(seed_);
      setup.bot_seed = derive_seed(setup.seed.low, setup.seed.high);
    }
    return Game(setup);
  }

  /// Passes over damaged files, but tells of them: one may be the game that was meant.
  Record last_unfinished(const Locale& locale) {
    for (const fs::path& path : saved_games()) {
      try {
        Record record = load_record(path);
        path_ = path;
        if (!record.winner()) return record;
      } catch (const Error& error) {
        notices_.emplace_back(error.what());
      }
    }
    notices_.push_back(locale("play.nothing_to_resume"));
    throw Error(fmt::format("{}", fmt::join(notices_, "\n")));
  }

  Game resume(const Locale& locale) {
    if (rules_.given() || cards_.given() || !seed_.empty())
      throw Error(locale("play.resume_alone"));
    path_ = *resume_;
    Game game(resume_->empty() ? last_unfinished(locale) : load_record(path_));
    if (game.winner()) throw Error(locale("play.already_over", {{"file", shell_word(path_)}}));

    PerSeat<Participant> players = game.record().players;
    if (hotseat_ || !side_.empty() ||
        players[Seat::empire].is_person() == players[Seat::rebel].is_person()) {
      const bool two_people = players[Seat::empire].is_person() && (bot_ + side_).empty();
      if (!two_people) players = seat_players();
    }
    for (const Seat seat : kSeats) {
      Participant& player = players[seat];
      if (!player.is_person() && !bot_.empty()) player.bot = bot_;
      // A record may come from anyone, so it must never start a command.
      if (!player.is_person() && bot_.empty() && !is_built_in_bot(player.bot)) {
        throw Error(locale("play.name_the_bot", {{"bot", quote(player.bot)}}));
      }
      game.set_player(seat, player);
    }
    return game;
  }

  void say_goodbye(const Wording& words, const Game& game, Viewer person) const {
    const Painter paint(words, page_look(plain_));
    if (game.winner()) fmt::print("{}\n", join_lines(result_page(paint, game.record(), person)));
    fmt::print("{}\n", words.locale()(game.winner() ? "play.saved_finished" : "play.saved",
                                      {{"file", shell_word(path_)}}));
  }

  std::string side_;
  std::string bot_;
  bool hotseat_ = false;
  std::optional<std::string> resume_;
  std::string save_;
  RulesOptions rules_;
  CardsOption cards_;
  std::string seed_;
  bool no_warnings_ = false;
  bool plain_ = false;

  fs::path path_;
  bool saved_ = false;
  std::vector<RichText> notices_;
};

}  // namespace

std::unique_ptr<Command> play_command() { return std::make_unique<Play>(); }

}  // namespace swdb::cli
