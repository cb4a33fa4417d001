#include "study/tutorial.h"

#include "base/embedded.h"
#include "cards/card_file.h"
#include "notation/position.h"

namespace swdb {
namespace {

std::vector<std::string> read_list(const json::object& entry, std::string_view key) {
  std::vector<std::string> items;
  if (const json::value* list = entry.if_contains(key)) {
    for (const json::value& item : read_array(*list, key)) {
      items.emplace_back(read_string(item, key));
    }
  }
  return items;
}

Game set_table(const json::value& position) {
  return {{.cards = core_set()}, parse_position(position, *core_set(), Seed{})};
}

/// Makes the pupil's gesture, and returns its moves.
std::vector<Move> play_pupil(Game& game, const json::object& entry) {
  const std::size_t before = game.move_count();
  if (entry.contains("play_all")) game.play_all();
  if (entry.contains("moves")) game.play_texts(read_list(entry, "moves"));
  std::vector<Move> moves;
  for (const Moment& moment : game.moments_since(before)) {
    if (moment.next) moves.push_back(*moment.next);
  }
  return moves;
}

std::vector<TutorialStep> play_script(const json::array& script) {
  std::vector<TutorialStep> steps;
  Game game = set_table(required(read_object(script.at(0), "step"), "position"));
  for (const json::value& value : script) {
    const json::object& entry = read_object(value, "step");
    refuse_unknown_keys(entry, "step", {"id", "look", "position", "moves", "play_all", "reply"});
    const json::value* position = entry.if_contains("position");
    if (position != nullptr) game = set_table(*position);
    TutorialStep step{.id = std::string(read_string(required(entry, "id"), "id")),
                      .look = read_list(entry, "look"),
                      .game = game,
                      .plays_all = entry.contains("play_all")};
    if (position == nullptr) step.since = steps.back().game.move_count();
    step.moves = play_pupil(game, entry);
    for (const std::string& move : read_list(entry, "reply")) game.play_texts({&move, 1});
    steps.push_back(std::move(step));
  }
  return steps;
}

}  // namespace

const std::vector<TutorialStep>& tutorial() {
  static const std::vector<TutorialStep> steps =
      play_script(parse_json(embedded_file("tutorial.json").value()).as_array());
  return steps;
}

}  // namespace swdb
