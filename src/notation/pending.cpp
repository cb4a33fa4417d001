#include "notation/pending.h"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "base/error.h"
#include "notation/move_text.h"

namespace swdb {
namespace {

constexpr int kVersion = 1;

bool has_effect(Step step) { return step == Step::effect || step == Step::ask; }

/// The effects of one kind in the task's ability, in the order of the card file.
std::vector<std::uint16_t> effects_like(const CardSet& cards, const Task& task, Op op) {
  std::vector<std::uint16_t> found;
  const auto search = [&](const auto& self, EffectList list) -> void {
    for (int index = list.first; index < list.first + list.count; ++index) {
      const Effect& effect = cards.effects[index];
      if (effect.op == op) found.push_back(static_cast<std::uint16_t>(index));
      self(self, effect.nested);
      self(self, effect.otherwise);
    }
  };
  search(search, cards[task.source].ability(task.timing).effects);
  return found;
}

json::object task_json(const CardSet& cards, const Task& task) {
  json::object object{{"step", name_of(task.step)},
                      {"source", card_json(cards, task.source)},
                      {"timing", name_of(task.timing)},
                      {"amount", task.amount}};
  if (task.slot != kNoSlot) object["slot"] = task.slot;
  if (task.subject != Card::none) object["subject"] = card_json(cards, task.subject);
  if (has_effect(task.step)) {
    const Op op = cards.effects[task.effect].op;
    const auto alike = effects_like(cards, task, op);
    object["effect"] = name_of(op);
    object["nth"] = std::ranges::find(alike, task.effect) - alike.begin();
  }
  return object;
}

std::optional<Task> parse_task(const json::object& object, const CardSet& cards) {
  Task task{};
  task.step = read_enum<Step>(required(object, "step"), "task.step");
  task.timing = read_enum<Timing>(required(object, "timing"), "task.timing");
  task.source = optional_card(object, "source", cards);
  task.subject = optional_card(object, "subject", cards);
  task.amount = static_cast<std::uint16_t>(
      read_int(required(object, "amount"), "task.amount", 0, UINT16_MAX));
  const json::value* const slot = object.if_contains("slot");
  task.slot = slot == nullptr
                  ? kNoSlot
                  : static_cast<std::uint8_t>(read_int(*slot, "task.slot", 0, kMaxInPlay - 1));
  if (!has_effect(task.step)) return task;

  const auto alike =
      effects_like(cards, task, read_enum<Op>(required(object, "effect"), "task.effect"));
  if (alike.empty()) return std::nullopt;
  const auto nth = read_int(required(object, "nth"), "task.nth", 0, UINT8_MAX);
  task.effect = alike[std::min<std::size_t>(nth, alike.size() - 1)];
  // These ask about hidden cards. Begun afresh, they first show them to the one who must answer.
  const Op op = cards.effects[task.effect].op;
  if (op == Op::sift || op == Op::hand_to_deck) task.step = Step::effect;
  return task;
}

}  // namespace

json::value card_json(const CardSet& cards, Card card) {
  if (card == Card::none) return nullptr;
  return json::string(card_text(cards, card));
}

Card optional_card(const json::object& object, std::string_view key, const CardSet& cards) {
  const json::value* const value = object.if_contains(key);
  if (value == nullptr || value->is_null()) return Card::none;
  return parse_card(cards, read_string(*value, key));
}

json::value pending_json(const State& state) {
  if (state.pending.empty()) return nullptr;
  json::array tasks;
  for (const Task& task : state.pending) tasks.push_back(task_json(state.cards(), task));
  json::array due;
  for (int slot = 0; slot < state.active().play.size(); ++slot) {
    if (state.active().play[slot].defeat_text_due) due.emplace_back(slot);
  }
  return json::object{
      {"version", kVersion}, {"tasks", std::move(tasks)}, {"defeat_texts", std::move(due)}};
}

void parse_pending(const json::value& value, State& state, bool forgiving) {
  if (value.is_null()) return;
  const json::object& object = read_object(value, "pending");
  const auto version = read_int(required(object, "version"), "pending.version", 1, INT32_MAX);
  if (version > kVersion) {
    throw Error(tr("the pending effects are of version {}: they need a newer swdb", version));
  }
  for (const json::value& entry : read_array(required(object, "tasks"), "pending.tasks")) {
    const auto task = parse_task(read_object(entry, "task"), state.cards());
    if (!task && !forgiving) throw Error(tr("a pending effect is not on its card"));
    if (state.pending.full()) throw Error(tr("there are too many pending tasks"));
    if (task) state.pending.push_back(*task);
  }
  auto& play = state.active().play;
  for (const json::value& slot :
       read_array(required(object, "defeat_texts"), "pending.defeat_texts")) {
    play[static_cast<int>(read_int(slot, "slot", 0, play.size() - 1))].defeat_text_due = true;
  }
}

}  // namespace swdb
