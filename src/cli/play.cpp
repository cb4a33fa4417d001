#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/error.h"
#include "base/files.h"
#include "base/words.h"
#include "cli/challenge_option.h"
#include "cli/options.h"
#include "notation/move_text.h"
#include "terminal/challenge_pages.h"
#include "terminal/game_file.h"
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
    matchup_.declare(parameters);
    side_.declare(parameters, "--side", "random");
    parameters.text("--bot", "NAME", bot_).default_value = kDefaultLevel;
    parameters.flag("--hotseat", hotseat_);
    parameters.text("--challenge", "ID", challenge_);
    parameters.optional_text("--resume", "FILE", resume_);
    parameters.number("--retry", retry_, 1, kMaxRecordMoves + 1);
    parameters.text("--save", "FILE", save_);
    rules_.declare(parameters);
    cards_.declare(parameters);
    parameters.text("--seed", "N", seed_);
    parameters.flag("--no-warnings", no_warnings_);
    parameters.flag("--plain", plain_);
  }

  int run(const Locale& locale) override {
    if (hotseat_ && changes_players()) throw Error(locale("play.hotseat_alone"));
    if (resume_ && !save_.empty() && is_same_file(*resume_, save_)) save_.clear();
    if (std::error_code error; !save_.empty() && fs::exists(save_, error)) {
      throw Error(locale("play.file_exists", {{"file", shell_word(save_)}}));
    }
    if (retry_ > 0 && resume_.value_or("").empty()) throw Error(locale("play.retry_needs_game"));
    Game game = !challenge_.empty() ? take_up(locale) : resume_ ? resume(locale) : start(locale);
    if (!file_) file_.emplace(save_.empty() ? new_game_path() : fs::path(save_));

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
    if (const auto& brief = game.record().challenge) {
      notices_.push_back(briefing(locale, *brief));
    }
    if (!resume_) notices_.push_back(locale("play.welcome"));

    const auto save = [&](const Record& record) {
      const fs::path before = file_->path();
      saved_ = false;
      file_->save(record);
      saved_ = true;
      if (file_->path() == before) return RichText();
      return locale("play.moved",
                    {{"before", shell_word(before)}, {"file", shell_word(file_->path())}});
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
  bool changes_players() const { return !bot_.empty() || side_.given(); }

  /// The players that the options ask for, and where those are silent, the ones in `record`.
  PerSeat<Participant> seat_players(const Locale& locale, const Record& record) const {
    PerSeat<Participant> players = record.players;
    if (hotseat_) {
      for (Participant& player : players.values) player.bot.clear();
      return players;
    }
    const Seat before = own_seat(record).value_or(Seat::first);
    const Seat side = side_.is_other() ? kSeats[random_seed().low % kSeats.size()]
                                       : side_.seat(locale, *record.cards).value_or(before);
    if (side != before && own_seat(record)) std::swap(players[side], players[before]);
    players[side].bot.clear();
    std::string& bot = players[opponent(side)].bot;
    if (!bot_.empty()) bot = bot_;
    if (bot.empty()) bot = kDefaultLevel;
    return players;
  }

  Game start(const Locale& locale) const {
    Record blank;
    blank.cards = matchup_.apply_to(matchup_.names_factions() ? cards_.load()
                                                              : side_.bring_to(cards_.load()));
    GameSetup setup{
        .cards = blank.cards, .rules = rules_.rules(), .players = seat_players(locale, blank)};
    if (!seed_.empty()) {
      setup.seed = parse_seed(seed_);
      setup.bot_seed = derive_seed(setup.seed.low, setup.seed.high);
    }
    return Game(setup);
  }

  Game take_up(const Locale& locale) const {
    if (resume_ || hotseat_ || changes_players() || rules_.given() || matchup_.given() ||
        cards_.given()) {
      throw Error(locale("challenges.alone"));
    }
    const Challenge challenge = challenge_named(locale, challenge_);
    if (challenge.seed && !seed_.empty()) throw Error(locale("challenges.has_seed"));
    return begin_challenge(challenge, seed_.empty() ? random_seed() : parse_seed(seed_));
  }

  fs::path last_unfinished(const Locale& locale) {
    const auto path = last_game([](const Record& record) { return !record.winner(); }, notices_);
    if (path) return *path;
    notices_.push_back(locale("play.nothing_to_resume"));
    throw Error(fmt::format("{}", fmt::join(notices_, "\n")));
  }

  /// Play goes on in that same file, unless --save names another or it is a pipe.
  Record open_record(const Locale& locale, const fs::path& path) {
    if (!save_.empty() || is_stream(path)) return load_record(path);
    std::optional<Record> record = file_.emplace(path).open();
    if (!record) throw Error(locale("play.open_elsewhere", {{"file", shell_word(path)}}));
    return std::move(*record);
  }

  /// A new game, so the finished one's file is only read.
  Game second_try(const Record& record) const {
    return Game(record).retry_from(retry_ - 1, record.players);
  }

  Game resume(const Locale& locale) {
    if (rules_.given() || matchup_.given() || cards_.given() || !seed_.empty())
      throw Error(locale("play.resume_alone"));
    const fs::path path = resume_->empty() ? last_unfinished(locale) : fs::path(*resume_);
    Game game = retry_ > 0 ? second_try(load_record(path)) : Game(open_record(locale, path));
    if (game.winner()) throw Error(locale("play.already_over", {{"file", shell_word(path)}}));

    const bool two_people =
        game.player(Seat::first).is_person() && game.player(Seat::second).is_person();
    if (two_people && !changes_players()) return game;
    const PerSeat<Participant> players = seat_players(locale, game.record());
    for (const Seat seat : kSeats) {
      const Participant& player = players[seat];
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
    if (game.winner() && game.record().challenge) {
      fmt::print("{}\n", join_lines(debriefing(words.locale(), game.record(), output_width())));
    }
    fmt::print("{}\n", words.locale()(game.winner() ? "play.saved_finished" : "play.saved",
                                      {{"file", shell_word(file_->path())}}));
  }

  MatchupOptions matchup_;
  SideOption side_;
  std::string bot_;
  bool hotseat_ = false;
  std::string challenge_;
  std::optional<std::string> resume_;
  std::size_t retry_ = 0;  ///< The number of the move to make anew, from 1.
  std::string save_;
  RulesOptions rules_;
  CardsOption cards_;
  std::string seed_;
  bool no_warnings_ = false;
  bool plain_ = false;

  std::optional<GameFile> file_;
  bool saved_ = false;
  std::vector<RichText> notices_;
};

}  // namespace

std::unique_ptr<Command> play_command() { return std::make_unique<Play>(); }

}  // namespace swdb::cli
