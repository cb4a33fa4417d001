#include "challenge/puzzles/collection.h"

#include <algorithm>

#include "base/embedded.h"
#include "cards/catalogue.h"
#include "game/sketch/sketch.h"
#include "notation/matchup_json.h"

namespace swdb {

const std::vector<Puzzle>& built_in_puzzles() {
  static const std::vector<Puzzle> puzzles = [] {
    std::vector<Puzzle> read;
    for (std::string_view rest = embedded_file("puzzles.txt").value_or(""); !rest.empty();) {
      const std::string_view line = rest.substr(0, rest.find('\n'));
      rest.remove_prefix(std::min(rest.size(), line.size() + 1));
      const std::size_t space = line.find(' ');
      read.push_back({static_cast<int>(read.size()) + 1,
                      read_enum<Grade>(json::value(line.substr(0, space)), "grade"),
                      read_object(parse_json(line.substr(space)), "position")});
    }
    return read;
  }();
  return puzzles;
}

const Puzzle* find_puzzle(std::string_view id) {
  const auto found = std::ranges::find(built_in_puzzles(), id, &Puzzle::id);
  return found != built_in_puzzles().end() ? &*found : nullptr;
}

const Puzzle* next_puzzle(std::string_view id) {
  const Puzzle* const puzzle = find_puzzle(id);
  return puzzle != nullptr && puzzle != &built_in_puzzles().back() ? puzzle + 1 : nullptr;
}

State puzzle_table(const json::object& sketch) {
  const CardSetPtr cards = cards_for(sketch, built_in_set({}));
  return read_sketch(sketch, {Locale::of("en"), *cards}, {}, Gaps::from_box).world;
}

Challenge puzzle_from(const State& start, const CardSetPtr& cards, std::string id,
                      Translations title) {
  return {.brief = {.id = std::move(id),
                    .kind = ChallengeKind::puzzle,
                    .seat = start.turn,
                    .goal = {Aim::win, 1},
                    .title = std::move(title)},
          .cards = cards,
          .rules = start.rules,
          .opponent = "hard",
          .seed = start.seed,
          .start = [start](Seed /*seed*/) { return start; }};
}

Challenge as_challenge(const Puzzle& puzzle) {
  const State start = puzzle_table(puzzle.sketch);
  const auto title = [&](const Locale& locale) {
    return locale("puzzle.title",
                  {{"number", puzzle.number},
                   {"grade", locale("puzzle.grade." + std::string(name_of(puzzle.grade)))}});
  };
  return puzzle_from(start, built_in_set(start.cards().matchup), puzzle.id(),
                     in_each_language(title));
}

}  // namespace swdb
