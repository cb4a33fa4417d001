// The analysis board. Nothing is stored: each request carries the whole position.

#include "engine/engine.h"
#include "game/sketch/sketch.h"
#include "notation/matchup_json.h"
#include "notation/pending.h"
#include "notation/position.h"
#include "service/routes/new_game.h"
#include "study/analysis_json.h"
#include "text/card_json.h"

namespace swdb::service {
namespace {

/// A position that comes from a game with cards of its own names that `game`.
CardSetPtr board_cards(const Call& call) {
  return cards_for(read_object(required(call.body(), "position"), "position"),
                   call.given("game")
                       ? call.service.rooms.get(std::string(call.text("game")))->game.cards()
                       : call.service.cards);
}

/// The seed is fixed unless a game is to be played, so a position always gets the same figures.
Sketch board_sketch(const Call& call, const CardSet& cards, Seed seed = {}) {
  return read_sketch(call.body().at("position"), {call.locale, cards}, seed, Gaps::from_box);
}

/// What is wrong with a position is already a whole sentence.
template <Response (*Answer)(const Call&)>
Response in_plain_words(const Call& call) {
  try {
    return Answer(call);
  } catch (const ImpossibleSketch& error) {
    throw Refusal(HttpStatus::bad_request, "impossible", error.what());
  }
}

Response board_catalogue(const Call& call) {
  const CardSetPtr cards = board_cards(call);
  const State opening = new_game(*cards, {}, {});
  json::object reply = catalogue_json({call.locale, *cards});
  reply["starting_bases"] =
      by_seat(*cards, [&](Seat seat) { return card_json(*cards, opening.players[seat].base); });
  json::object& bonuses = reply["ship_bonuses"].emplace_object();
  for (const CardType& type : cards->types) {
    if (type.ship_hit_points > 0) bonuses[type.id] = type.ship_hit_points;
  }
  return json_reply(std::move(reply));
}

Response check_board(const Call& call) {
  const CardSetPtr cards = board_cards(call);
  const Wording words(call.locale, *cards);
  json::object reply{{"problem", nullptr}, {"playable", false}, {"notes", json::array()}};
  try {
    const Sketch sketch = board_sketch(call, *cards);
    reply["playable"] = !sketch.world.winner;
    view_to_analyse(words, sketch);
    const std::vector<RichText> notes = sketch_notes(words, sketch);
    reply["notes"] = json::array(notes.begin(), notes.end());
  } catch (const Error& error) {
    reply["problem"] = error.what();
  }
  return json_reply(std::move(reply));
}

Response analyse_board(const Call& call) {
  const CardSetPtr cards = board_cards(call);
  const Wording words(call.locale, *cards);
  const View view = view_to_analyse(words, board_sketch(call, *cards));
  json::object reply = analysis_json(words, Analyst(cards).analyse(view));
  reply["seat"] = seat_json(*cards, view.seat);
  return json_reply(std::move(reply));
}

Response move_on_board(const Call& call) {
  const CardSetPtr cards = board_cards(call);
  std::vector<std::string> moves;
  for (const json::value& move : read_array(required(call.body(), "moves"), "moves"))
    moves.emplace_back(read_string(move, "move"));
  return json_reply(
      {{"position", sketch_after({call.locale, *cards}, board_sketch(call, *cards), moves)}});
}

Response play_from_board(const Call& call) {
  const CardSetPtr cards = board_cards(call);
  const Lineup lineup = read_lineup(call, read_own_seat(call, *cards));
  // Whoever sets up a position can choose the cards to come.
  if (lineup.mode == Mode::human) throw Refusal(HttpStatus::bad_request, "retry_needs_bot");
  Host& host = call.service.host;
  const State start = board_sketch(call, *cards, host.new_seed()).world;
  if (start.winner) throw Refusal(HttpStatus::conflict, "game_over");
  count_new_game(call);
  const GameSetup setup{
      .cards = cards, .players = lineup.players, .seed = {}, .bot_seed = host.new_seed().low};
  return open_room(call, lineup, Game(setup, start));
}

Response position_in_replay(const Call& call) {
  const RoomPtr room = call.room();
  room->require_finished();
  const Game& game = room->game;
  const auto frame = read_int(required(call.body(), "frame"), "frame", 0,
                              static_cast<std::int64_t>(game.move_count()));
  const State state = game.moment_at(frame).state;
  json::object view = view_json(view_of(state, to_move(state).value_or(state.turn)));
  view["matchup"] = matchup_json(game.cards()->matchup);
  const bool own_cards = game.cards()->source != call.service.cards->source;
  return json_reply(
      {{"position", std::move(view)}, {"game", own_cards ? json::value(call.id) : nullptr}});
}

constexpr std::array kBoardRoutes{
    Route{"POST", "board/cards", board_catalogue},
    Route{"POST", "board/check", check_board},
    Route{"POST", "board/analysis", in_plain_words<analyse_board>, Pace::slow},
    Route{"POST", "board/moves", in_plain_words<move_on_board>},
    Route{"POST", "board/games", in_plain_words<play_from_board>},
    Route{"POST", "games/ID/position", position_in_replay, Pace::slow},
};

}  // namespace

std::span<const Route> board_routes() { return kBoardRoutes; }

}  // namespace swdb::service
