// The tutorial. Nothing is stored: each step is a table on which only that step's move is offered.

#include "cards/card_file.h"
#include "service/replies/choices.h"
#include "service/replies/table.h"
#include "study/tutorial.h"
#include "text/card_json.h"

namespace swdb::service {
namespace {

std::size_t find_step(std::string_view number) {
  for (std::size_t index = 0; index < tutorial().size(); ++index) {
    if (std::to_string(index) == number) return index;
  }
  throw Refusal(HttpStatus::not_found, "no_route");
}

bool ends_with(const TutorialStep& step, Verb verb) {
  return !step.moves.empty() && step.moves.back().verb == verb;
}

Group attackers(const TutorialStep& step) {
  Group group;
  for (const Move move : step.moves) {
    if (move.verb == Verb::commit) group.push_back(move.index);
  }
  return group;
}

/// A `TutorialStep`.
json::object step_json(const Wording& words, const Locale& locale, const TutorialStep& step) {
  const std::string key = "tutorial.step." + step.id;
  json::object reply{{"title", locale(key + ".title")},
                     {"text", locale(key + ".text")},
                     {"look", json::array(step.look.begin(), step.look.end())},
                     {"plays_all", step.plays_all},
                     {"moves", json::array()}};
  if (step.moves.empty()) return reply;
  reply["task"] = locale(key + ".task");
  if (step.plays_all) return reply;

  const View view = view_of(step.game.state(), kPupil);
  reply["moves"] = spell_out(view.table, step.moves);
  add_place(reply, view, step.moves);
  if (ends_with(step, Verb::resolve)) {
    reply["plan"] = attack_plan_json(words, view.table, attackers(step));
  }
  return reply;
}

bool is_asked_for(const json::object& action, const TutorialStep& step, const json::object& told) {
  if (step.moves.empty() || step.plays_all) return false;
  const json::value& place = action.at("place");
  if (action.at("kind") == "attack") {
    return ends_with(step, Verb::resolve) && place == told.at("place");
  }
  if (action.at("kind") == "commit") {
    return attackers(step).contains(place.at("index").to_number<std::uint8_t>());
  }
  return action.contains("move") && action.at("move") == told.at("moves").at(0);
}

/// Leaves the table offering only what the step asks for. A prompt keeps its other answers, since
/// seeing them is part of the lesson.
void narrow(json::object& table, const Locale& locale, const TutorialStep& step) {
  for (json::value& value : table.at("actions").as_array()) {
    json::object& action = value.as_object();
    if (action.contains("reason") || is_asked_for(action, step, table.at("step").as_object())) {
      continue;
    }
    action.erase("move");
    action["reason"] = locale("tutorial.not_now");
  }
  if (json::object* prompt = table.at("prompt").if_object(); prompt && step.moves.empty()) {
    prompt->at("answers") = json::array();
  }
  table["end_warnings"] = ends_with(step, Verb::end) ? json::value(json::array()) : json::value();
  table["result"] = nullptr;
}

Response show_step(const Call& call) {
  const std::size_t index = find_step(call.id);
  const TutorialStep& step = tutorial()[index];
  const Room room{
      "tutorial", {.seq = static_cast<std::int64_t>(step.game.move_count())}, step.game};
  std::optional<std::int64_t> since;
  if (step.since && call.request.parameter("since") == std::to_string(index - 1)) {
    since = *step.since;
  }
  json::object table = table_json(call, room, kPupil, since);
  table["seq"] = index;
  table["steps"] = tutorial().size();
  table["step"] = step_json({call.locale, *core_set()}, call.locale, step);
  table.at("undo").at("state") = name_of(index > 0 ? UndoState::free : UndoState::none);
  narrow(table, call.locale, step);
  return json_reply(std::move(table));
}

Response show_cards(const Call& call) {
  return json_reply(catalogue_json({call.locale, *core_set()}));
}

constexpr std::array kTutorialRoutes{
    Route{"GET", "tutorial/cards", show_cards},
    Route{"GET", "tutorial/steps/ID", show_step},
};

}  // namespace

std::span<const Route> tutorial_routes() { return kTutorialRoutes; }

}  // namespace swdb::service
