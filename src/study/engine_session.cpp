#include "study/engine_session.h"

#include <fmt/format.h>

#include "base/error.h"
#include "base/files.h"
#include "engine/engine.h"
#include "game/game.h"
#include "game/sketch/sketch.h"
#include "notation/matchup_json.h"
#include "notation/move_text.h"
#include "notation/position.h"
#include "notation/record_parts.h"
#include "notation/seat_json.h"
#include "study/analysis_json.h"

namespace swdb {
namespace {

enum class Request : std::uint8_t {
  new_game,
  load,
  move,
  position,
  view,
  think,
  evaluate,
  analyse
};

Seed game_seed(const json::object& request) {
  const json::value* seed = request.if_contains("seed");
  return seed != nullptr ? read_seed(*seed) : random_seed();
}

/// The next line. Of one too long to be a request, it keeps just enough to tell.
std::optional<std::string> read_line(std::FILE* input) {
  std::string line;
  int letter = 0;
  while ((letter = getc_unlocked(input)) != EOF && letter != '\n') {
    if (line.size() <= EngineSession::kMaxRequestBytes) line += static_cast<char>(letter);
  }
  if (letter == EOF && line.empty()) return std::nullopt;
  return line;
}

}  // namespace

template <>
inline constexpr auto kNames<Request> =
    spellings("new", "load", "move", "position", "view", "think", "evaluate", "analyse");

bool EngineSession::converse(std::FILE* input, std::FILE* output) {
  while (const std::optional<std::string> line = read_line(input)) {
    fmt::print(output, "{}\n", reply(*line));
    if (std::fflush(output) != 0) return false;
  }
  return true;
}

std::string EngineSession::reply(std::string_view line) {
  const MessageCatalogue english;
  const MessageScope for_programs(english);
  try {
    if (line.size() > kMaxRequestBytes) {
      throw Error(tr("a request is at most {} bytes long", kMaxRequestBytes));
    }
    const json::object added = carry_out(read_object(parse_json(decode_text(line)), "request"));
    const std::vector<std::string> legal = legal_move_texts(table());
    json::object answer{{"ok", true},
                        {"to_move", seat_json(*cards_, to_move(table()))},
                        {"legal", json::array(legal.begin(), legal.end())},
                        {"winner", seat_json(*cards_, table().winner)}};
    answer.insert(added.begin(), added.end());
    return to_text(answer);
  } catch (const Error& error) {
    return to_text(json::object{{"ok", false}, {"error", error.what()}});
  }
}

State& EngineSession::table() {
  if (!state_) throw Error(tr(R"(there is no game yet: send "new" or "load" first)"));
  return *state_;
}

void EngineSession::set_table(const State& state, CardSetPtr cards) {
  if (cards != cards_) {
    bots_.clear();
    analyst_.reset();
  }
  cards_ = std::move(cards);
  state_ = state;
}

json::object EngineSession::carry_out(const json::object& request) {
  const auto takes = [&](std::initializer_list<std::string_view> keys) {
    refuse_unknown_keys(request, "request", keys);
  };
  Events events;
  switch (read_enum<Request>(required(request, "cmd"), "cmd")) {
    case Request::new_game: {
      takes({"cmd", "seed", "rules", "matchup"});
      const json::value* rules = request.if_contains("rules");
      const CardSetPtr cards = cards_for(request, usual_cards_);
      set_table(new_game(*cards, rules != nullptr ? parse_rules(*rules) : Rules{},
                         game_seed(request), &events),
                cards);
      return {{"events", events_json(*cards_, events)}};
    }
    case Request::load:
      takes({"cmd", "seed", "position", "view"});
      load(request);
      return {};
    case Request::move:
      takes({"cmd", "move"});
      apply(table(), parse_move(table(), read_string(required(request, "move"), "move")), &events);
      return {{"events", events_json(*cards_, events)}};
    case Request::position: takes({"cmd"}); return {{"position", position_json(table())}};
    case Request::view: {
      takes({"cmd", "seat"});
      const json::value& seat = required(request, "seat");
      const Viewer viewer = seat.is_null() ? Viewer{} : read_seat(*cards_, seat, "seat");
      return {{"view", view_json(view_of(table(), viewer))}};
    }
    case Request::think: takes({"cmd", "bot", "seed"}); return think(request);
    case Request::evaluate: {
      takes({"cmd"});
      const View view = movers_view();
      return {{"chance", analyst().win_chance(view)}};
    }
    case Request::analyse: {
      takes({"cmd"});
      const View view = movers_view();
      return {{"analysis", analysis_json(analyst().analyse(view))}};
    }
  }
  return {};
}

void EngineSession::load(const json::object& request) {
  const bool is_view = request.contains("view");
  if (is_view && request.contains("position")) {
    throw Error(tr(R"("load" takes a "position" or a "view", not both)"));
  }
  const std::string_view key = is_view ? "view" : "position";
  const json::value& given = required(request, key);
  const CardSetPtr cards = cards_for(read_object(given, key), usual_cards_);
  const Seed seed = game_seed(request);
  set_table(is_view || has_unknown_cards(given.get_object())
                ? read_sketch(given, {Locale::of("en"), *cards}, seed, Gaps::empty).world
                : parse_position(given, *cards, seed),
            cards);
}

View EngineSession::movers_view() {
  const std::optional<Seat> seat = to_move(table());
  if (!seat) throw Error(tr("the game is over"));
  return view_of(table(), seat);
}

Analyst& EngineSession::analyst() {
  if (!analyst_) analyst_.emplace(cards_);
  return *analyst_;
}

json::object EngineSession::think(const json::object& request) {
  const json::value* level = request.if_contains("bot");
  const json::value* seed = request.if_contains("seed");
  const std::string name(level != nullptr ? read_string(*level, "bot") : kDefaultLevel);
  const BotTurn turn{.view = movers_view(),
                     .legal = legal_moves(table()),
                     .seed = seed != nullptr ? read_seed(*seed).low : 0};

  // A bot that fails is not put back, so an external one is started afresh next time.
  std::unique_ptr<Bot> bot;
  if (auto kept = bots_.extract(name)) bot = std::move(kept.mapped());
  if (!bot) bot = make_bot(name, cards_);
  const Move move = turn.ask(*bot);
  bots_.emplace(name, std::move(bot));
  return {{"move", move_text(table(), move)}};
}

}  // namespace swdb
