// Puzzles: the built-in ones, those from a player's own games, and their solutions.

#include "challenge/puzzles/collection.h"
#include "challenge/puzzles/passed_up.h"
#include "service/routes/new_game.h"
#include "study/analysis_json.h"
#include "study/lines.h"

namespace swdb::service {
namespace {

Response list_puzzles(const Call& call) {
  json::array grades;
  for (const std::string_view grade : kNames<Grade>) {
    json::array puzzles;
    for (const Puzzle& puzzle : built_in_puzzles()) {
      if (name_of(puzzle.grade) != grade) continue;
      puzzles.push_back(json::object{
          {"id", puzzle.id()}, {"number", puzzle.number}, {"seat", puzzle.sketch.at("turn")}});
    }
    grades.push_back(json::object{{"id", grade},
                                  {"name", call.locale("puzzle.grade." + std::string(grade))},
                                  {"puzzles", std::move(puzzles)}});
  }
  return json_reply({{"grades", std::move(grades)}});
}

/// Not before the end: they would tell of a game's hidden cards.
std::vector<Challenge> own_puzzles(const Call& call) {
  const RoomPtr room = call.room();
  const PerSeat<bool> seats = call.seats(room->seating);
  room->require_finished();
  std::vector<Challenge> puzzles;
  for (const State& table : passed_up_wins(room->game, seats)) {
    puzzles.push_back(own_puzzle(table, room->game.cards(), call.id));
  }
  return puzzles;
}

Response list_own_puzzles(const Call& call) {
  json::array puzzles;
  for (const Challenge& puzzle : own_puzzles(call)) {
    puzzles.push_back(json::object{{"id", puzzle.brief.id},
                                   {"turn", puzzle.start({}).turn_number},
                                   {"seat", puzzle.cards->seat_id(puzzle.brief.seat)}});
  }
  return json_reply({{"puzzles", std::move(puzzles)}});
}

Response begin_own_puzzle(const Call& call) {
  refuse_unknown_keys(call.body(), "body", {"puzzle", "name"});
  const std::string_view id = call.text("puzzle");
  for (const Challenge& puzzle : own_puzzles(call)) {
    if (puzzle.brief.id == id) return open_challenge(call, puzzle);
  }
  throw Refusal(HttpStatus::not_found, "no_puzzle");
}

Response show_solution(const Call& call) {
  const RoomPtr room = call.room();
  room->require_finished();
  const Record& record = room->game.record();
  if (!record.challenge || record.challenge->kind != ChallengeKind::puzzle) {
    throw Refusal(HttpStatus::not_found, "no_puzzle");
  }
  const std::optional<TurnLine> line = winning_line(room->game.moment_at(0).state);
  return json_reply(
      {{"steps", line ? steps_json({call.locale, *record.cards}, line->plan) : json::array()},
       {"whole", line && line->wins}});
}

constexpr std::array kPuzzleRoutes{
    Route{"GET", "puzzles", list_puzzles},
    Route{"GET", "games/ID/puzzles", list_own_puzzles, Pace::slow},
    Route{"POST", "games/ID/puzzles", begin_own_puzzle, Pace::slow},
    Route{"GET", "games/ID/solution", show_solution, Pace::slow},
};

}  // namespace

std::span<const Route> puzzle_routes() { return kPuzzleRoutes; }

}  // namespace swdb::service
