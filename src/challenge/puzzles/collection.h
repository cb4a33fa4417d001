#pragma once

#include "challenge/challenge.h"
#include "notation/json.h"

// The built-in puzzles. Each line of data/puzzles.txt is a grade, a space and a sketch.

namespace swdb {

enum class Grade : std::uint8_t { easy, medium, hard, very_hard };
template <>
inline constexpr auto kNames<Grade> = spellings("easy", "medium", "hard", "very_hard");

struct Puzzle {
  int number = 0;  ///< Its line, from 1. Players' progress is kept by it.
  Grade grade = Grade::easy;
  json::object sketch{};  ///< A position, less what the rest of the box can stand in for.

  std::string id() const { return "puzzle-" + std::to_string(number); }
};

const std::vector<Puzzle>& built_in_puzzles();
/// Null for an id that is none of theirs.
const Puzzle* find_puzzle(std::string_view id);
/// Null after the last one too.
const Puzzle* next_puzzle(std::string_view id);

/// The same table every time.
State puzzle_table(const json::object& sketch);

/// To win from `start` before its turn ends.
Challenge puzzle_from(const State& start, const CardSetPtr& cards, std::string id,
                      Translations title);
Challenge as_challenge(const Puzzle& puzzle);

}  // namespace swdb
