#include "notation/pending.h"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "base/error.h"
#include "notation/move_text.h"

namespace swdb {
namespace {

constexpr int kVersion = 1;

/// The effects of one kind in a card's ability, in the order of the card file.
std::vector<std::uint16_t> effects_like(const CardSet& cards, Card source, Timing timing, Op op) {
  std::vector<std::uint16_t> found;
  const auto search = [&](const auto& self, EffectList list) -> void {
    for (int index = list.first; index < list.first + list.count; ++index) {
      const Effect& effect = cards.effects[index];
      if (effect.op == op) found.push_back(static_cast<std::uint16_t>(index));
      self(self, effect.nested);
      self(self, effect.then);
      self(self, effect.otherwise);
    }
  };
  search(search, cards[source].ability(timing).effects);
  search(search, cards[source].ability(timing).cost.move);
  return found;
}

void add_effect(json::object& object, const CardSet& cards, std::uint16_t index) {
  const Effect& effect = cards.effects[index];
  const auto alike = effects_like(cards, effect.card, effect.timing, effect.op);
  object["effect"] = name_of(effect.op);
  object["nth"] = std::ranges::find(alike, index) - alike.begin();
}

/// None if the card no longer has such an effect.
std::optional<std::uint16_t> find_effect(const json::object& object, const CardSet& cards) {
  const auto alike = effects_like(cards, optional_card(object, "source", cards),
                                  read_enum<Timing>(required(object, "timing"), "task.timing"),
                                  read_enum<Op>(required(object, "effect"), "task.effect"));
  if (alike.empty()) return std::nullopt;
  const auto nth = read_int(required(object, "nth"), "task.nth", 0, UINT8_MAX);
  return alike[std::min<std::size_t>(nth, alike.size() - 1)];
}

json::object task_json(const CardSet& cards, const Task& task) {
  json::object object{{"step", name_of(task.step)},
                      {"source", card_json(cards, task.source)},
                      {"timing", name_of(task.timing)},
                      {"amount", task.amount}};
  if (task.slot != kNoSlot) object["slot"] = task.slot;
  if (task.subject != Card::none) object["subject"] = card_json(cards, task.subject);
  if (task.where != Zone::none) object["where"] = name_of(task.where);
  if (task.place != 0) object["place"] = task.place;
  if (task.off_turn) object["off_turn"] = true;
  if (has_effect(task.step)) add_effect(object, cards, task.effect);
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
  if (const auto* where = object.if_contains("where"))
    task.where = read_enum<Zone>(*where, "task.where");
  if (const auto* place = object.if_contains("place")) {
    task.place = static_cast<std::uint8_t>(read_int(*place, "task.place", 0, kMaxFigure));
  }
  if (const auto* off_turn = object.if_contains("off_turn"))
    task.off_turn = read_bool(*off_turn, "task.off_turn");

  bool any_turn = task.step == Step::text && kAnyTurnTimings.has(task.timing);
  if (has_effect(task.step)) {
    const auto index = find_effect(object, cards);
    if (!index) return std::nullopt;
    task.effect = *index;
    const Effect& effect = cards.effects[task.effect];
    any_turn = effect.any_turn;
    // These ask about hidden cards. Begun afresh, they first show them to the one who must answer.
    if (task.step == Step::ask && (effect.op == Op::sift || effect.op == Op::hand_to_deck)) {
      task.step = Step::start;
    }
  }
  if ((task.off_turn && !any_turn) || task.where == Zone::play) return std::nullopt;
  return task;
}

/// The places in play of the cards that are `due`.
template <class Due>
json::array slots_json(const State& state, Due due) {
  json::array slots;
  for (int slot = 0; slot < state.active().play.size(); ++slot) {
    if (due(state.active().play[slot])) slots.emplace_back(slot);
  }
  return slots;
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
  json::object object{
      {"version", kVersion},
      {"tasks", std::move(tasks)},
      {"defeat_texts", slots_json(state, [](InPlay entry) { return entry.defeat_text_due; })}};
  json::array after_attack = slots_json(state, [](InPlay entry) { return entry.attack_text_due; });
  if (!after_attack.empty()) object["attack_texts"] = std::move(after_attack);
  return object;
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
  const auto entry_at = [&](const json::value& slot) -> InPlay& {
    return play[static_cast<int>(read_int(slot, "slot", 0, play.size() - 1))];
  };
  for (const json::value& slot :
       read_array(required(object, "defeat_texts"), "pending.defeat_texts")) {
    entry_at(slot).defeat_text_due = true;
  }
  if (const json::value* slots = object.if_contains("attack_texts")) {
    for (const json::value& slot : read_array(*slots, "pending.attack_texts"))
      entry_at(slot).attack_text_due = true;
  }
}

json::array waiting_json(const State& state) {
  const CardSet& cards = state.cards();
  json::array list;
  for (const Waiting& waiting : state.memory.waiting) {
    const Effect& effect = cards.effects[waiting.effect];
    json::object object{{"source", card_json(cards, effect.card)},
                        {"timing", name_of(effect.timing)}};
    add_effect(object, cards, waiting.effect);
    if (waiting.card != Card::none) object["card"] = card_json(cards, waiting.card);
    list.push_back(std::move(object));
  }
  return list;
}

void parse_waiting(const json::value& value, State& state, bool forgiving) {
  for (const json::value& entry : read_array(value, "this_turn.waiting")) {
    const json::object& object = read_object(entry, "this_turn.waiting[]");
    const auto effect = find_effect(object, state.cards());
    if (!effect && !forgiving) throw Error(tr("a pending effect is not on its card"));
    if (state.memory.waiting.full()) throw Error(tr("there are too many pending tasks"));
    if (effect)
      state.memory.waiting.push_back({*effect, optional_card(object, "card", state.cards())});
  }
}

}  // namespace swdb
