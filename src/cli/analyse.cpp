#include <fmt/format.h>

#include "base/files.h"
#include "bots/bot.h"
#include "cli/options.h"
#include "engine/engine.h"
#include "game/game.h"
#include "game/sketch/sketch.h"
#include "game/sketch/typed_position.h"
#include "notation/matchup_json.h"
#include "notation/position.h"
#include "server/board_link.h"
#include "study/analysis_json.h"
#include "study/line_text.h"
#include "terminal/board.h"
#include "terminal/console.h"
#include "terminal/saved_games.h"
#include "text/decision_text.h"
#include "text/rules_text.h"

namespace swdb::cli {
namespace {

constexpr std::size_t kMaxPositionBytes = 64 << 10;
constexpr std::uint64_t kNoMove = UINT64_MAX;

class AnalyseCommand : public Command {
 public:
  void declare(Parameters& parameters) override {
    parameters.text("FILE", "FILE", file_).required = true;
    parameters.number("--move", move_, 0, kMaxRecordMoves);
    parameters.optional_text("--play", "BOT", bot_);
    parameters.optional_text("--link", "URL", page_);
    cards_option_.declare(parameters);
    parameters.flag("--json", json_);
    parameters.flag("--plain", plain_);
  }

  int run(const Locale& locale) override {
    if (int{json_} + int{bot_.has_value()} + int{page_.has_value()} > 1)
      throw Error(locale("analyse.one_job"));
    move_ == kNoMove ? open_position(locale) : open_record(locale);
    const Wording words(locale, *cards_);
    // The seed is fixed unless a game is to be played, so a file always gets the same figures.
    const Sketch sketch =
        read_sketch(position_, words, bot_ ? random_seed() : Seed{}, Gaps::from_box);
    if (bot_) return play_on(locale, sketch.world);
    if (page_) {
      position_["matchup"] = matchup_json(cards_->matchup);
      const std::string page = page_->empty() ? "http://127.0.0.1:8077/" : *page_;
      fmt::print("{}\n", server::board_link(page, to_text(position_)));
      return 0;
    }
    const View view = view_to_analyse(words, sketch);
    const Analysis analysis = Analyst(cards_).analyse(view);
    for (const RichText& note : sketch_notes(words, sketch))
      fmt::print(stderr, "{}\n", words.flatten(note));
    fmt::print("{}", json_ ? to_text(analysis_json(analysis)) + '\n' : page(words, view, analysis));
    return 0;
  }

 private:
  void open_position(const Locale& locale) {
    const bool linked = server::is_board_link(file_);
    const CardSetPtr usual = cards_option_.load();
    const std::string bytes = linked ? "" : read_file(file_, kMaxRecordBytes);
    try {
      const std::string text = linked ? server::position_in_link(file_) : decode_text(bytes);
      if (text.find(kRecordFormat) != std::string::npos) throw Error(locale("analyse.needs_move"));
      if (text.size() > kMaxPositionBytes)
        throw Error(locale("analyse.too_large", {{"most", kMaxPositionBytes >> 10}}));
      position_ = with_faction_ids(read_object(parse_json(text), "position"));
      cards_ = cards_for(position_, usual);
      position_ = with_card_ids({locale, *cards_}, std::move(position_));
    } catch (const Error& error) {
      throw Error(fmt::format("{}: {}", linked ? locale("analyse.link") : file_, error.what()));
    }
  }

  void open_record(const Locale& locale) {
    const Game game(load_record(file_));
    if (move_ > game.move_count())
      throw Error(locale("analyse.no_such_move", {{"count", game.move_count()}}));
    const State state = game.moment_at(move_).state;
    cards_ = game.cards();
    position_ = view_json(view_of(state, to_move(state).value_or(state.turn)));
  }

  /// Whoever must move is the person.
  int play_on(const Locale& locale, const State& start) const {
    const std::optional<Seat> seat = to_move(start);
    if (!seat) throw Error(tr("the game is over"));
    const std::string bot = bot_->empty() ? std::string(kDefaultLevel) : *bot_;
    make_bot(bot, cards_);
    GameSetup setup{.cards = cards_};
    setup.players[opponent(*seat)].bot = bot;
    const std::filesystem::path path = terminal::new_game_path();
    save_record(path, Game(setup, start).record());
    std::vector<std::string> words{"play", "--resume=" + path.string(), "--bot=" + bot,
                                   "--lang=" + locale.language()};
    if (plain_) words.emplace_back("--plain");
    return run_command_line(std::move(words));
  }

  std::string page(const Wording& words, const View& view, const Analysis& analysis) const {
    const terminal::Painter paint(words, terminal::page_look(plain_));
    const int width = terminal::output_width();
    terminal::Lines lines = terminal::draw_board(
        paint, {view.table, *view.seat, view.seat, rules_name(words.locale(), view.table.rules)},
        terminal::Detail::lists, width);
    const auto add = [&](const std::string& text) {
      lines.emplace_back();
      terminal::append(lines, terminal::wrap(paint.text(text), width, 3));
    };
    if (const RichText question = prompt_text(words, view.table, view.seat); !question.empty())
      add(question);
    add(words("analyse.lines", {{"side", words.subject(*view.seat)}}));
    int rank = 0;
    for (const TurnLine& line : analysis.lines) {
      add(fmt::format("{}. {}: {}", ++rank, percent_text(words.locale(), line.chance),
                      line_text(words, line)));
      for (const RichText& reason : reasons_text(words, line, facts_of(line.plan)))
        terminal::append(lines, terminal::wrap("   " + paint.text(reason), width, 3));
    }
    return terminal::join_lines(lines);
  }

  std::string file_;
  std::uint64_t move_ = kNoMove;
  std::optional<std::string> bot_;
  std::optional<std::string> page_;
  CardsOption cards_option_;
  bool json_ = false;
  bool plain_ = false;

  CardSetPtr cards_;
  json::object position_;
};

}  // namespace

std::unique_ptr<Command> analyse_command() { return std::make_unique<AnalyseCommand>(); }

}  // namespace swdb::cli
