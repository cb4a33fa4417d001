#include "text/causes.h"

#include <algorithm>
#include <ranges>
#include <utility>

namespace swdb {
namespace {

bool includes_op(const CardSet& cards, EffectList effects, std::initializer_list<Op> ops) {
  return std::ranges::any_of(cards[effects], [&](const Effect& effect) {
    return std::ranges::find(ops, effect.op) != ops.end() ||
           includes_op(cards, effect.otherwise, ops) || includes_op(cards, effect.nested, ops);
  });
}

/// How many cards an ability draws whatever happens; nothing if that depends on a condition.
std::optional<int> sure_draws(const CardSet& cards, const Ability& ability) {
  if (ability.needs.test != Condition::Test::always) return std::nullopt;
  int draws = 0;
  for (const Effect& effect : cards[ability.effects]) {
    if (effect.when.test != Condition::Test::always || !effect.nested.empty()) return std::nullopt;
    if (effect.op == Op::draw) draws += effect.amount;
  }
  return draws;
}

Cause cause_in(Card card, Timing timing) {
  return {timing == Timing::reward ? Cause::Role::reward : Cause::Role::text, plain(card)};
}

}  // namespace

Causes::Causes(const CardSet& cards, const State* start) : cards_(&cards) {
  if (start == nullptr) {
    for (const Card card : cards.all()) {
      if (cards[card].supply == Supply::starting_base) {
        bases_[static_cast<Seat>(cards[card].faction)] = card;
      }
    }
    return;
  }
  turn_ = start->turn;
  memory_ = start->memory;
  for (const Seat seat : kSeats) bases_[seat] = start->players[seat].base;
  for (const InPlay& entry : start->active().play) {
    if (entry.status == Status::committed) group_.push_back(entry.card);
    if (entry.defeat_text_due) due_.push_back({entry.card, Timing::on_defeat});
  }
  for (const Task& task : start->pending) {
    if (task.source != Card::none) due_.push_back({task.source, task.timing});
    if (task.step == Step::pay_discard || task.step == Step::pay_exile) used_ = plain(task.source);
    if (task.step == Step::pay_exile) exiles_owed_ = task.amount;
  }
}

Cause Causes::of_next(const Event& event) {
  const Cause cause = explain(event);
  note(event);
  return cause;
}

Cause Causes::explain(const Event& event) {
  const Cause cost{used_ == Card::none ? Cause::Role::none : Cause::Role::cost, used_};
  switch (event.type) {
    case EventType::gained_resources:
    case EventType::gained_force:
    case EventType::repaired:
    case EventType::moved: {
      if (event.other == Card::none) return {};
      const bool rewards = std::ranges::any_of(due_, [&](const Due& due) {
        return due.card == event.other && due.timing == Timing::reward;
      });
      return cause_in(event.other, rewards ? Timing::reward : Timing::use);
    }
    case EventType::drew: return cause_of_draw();
    case EventType::discarded:
      if (event.seat == turn_) return cost;
      return only_card_with(
          {Op::opponent_discards, Op::opponent_discards_random, Op::opponent_picks});
    case EventType::exiled:
      if (event.from == Zone::play) return {};
      if (exiles_owed_ > 0) {
        --exiles_owed_;
        return cost;
      }
      // The turn's end takes borrowed cards before any event tells of it.
      return is_borrowed(event.card) ? Cause{} : only_card_with({Op::exile});
    case EventType::purchased:
      if (event.from == Zone::galaxy_discard) return only_card_with({Op::salvage});
      return event.amount == 0 ? only_card_with({Op::purchase}) : Cause{};
    case EventType::borrowed:
      return only_card_with({event.from == Zone::row ? Op::borrow : Op::move_purchase});
    case EventType::base_damaged:
      return only_card_with({Op::damage, Op::damage_base, Op::purge_row});
    case EventType::ship_damaged: return only_card_with({Op::damage});
    case EventType::ship_destroyed: return only_card_with({Op::damage, Op::destroy_ship});
    case EventType::galaxy_discarded:
      if (event.from == Zone::galaxy_deck) return only_card_with({Op::scout, Op::sift});
      return only_card_with({Op::discard_row, Op::purge_row, Op::destroy_ship});
    case EventType::exchanged: return only_card_with({Op::exchange_discard, Op::exchange_top});
    case EventType::galaxy_shown: return only_card_with({Op::scout});
    case EventType::galaxy_seen: return only_card_with({Op::look, Op::sift});
    case EventType::hand_seen: return only_card_with({Op::see_hand, Op::hand_to_deck});
    case EventType::next_purchase_to_deck: return only_card_with({Op::next_purchase_to_deck});
    default: return {};
  }
}

Cause Causes::cause_of_draw() {
  for (Due& due : std::views::reverse(due_)) {
    if (!can_do(due, {Op::draw})) continue;
    if (!due.draws_left) break;
    --*due.draws_left;
    return cause_in(due.card, due.timing);
  }
  return only_card_with({Op::draw});
}

bool Causes::can_do(const Due& due, std::initializer_list<Op> ops) const {
  if (due.draws_left == 0 && *ops.begin() == Op::draw) return false;
  return includes_op(*cards_, (*cards_)[due.card].ability(due.timing).effects, ops);
}

Cause Causes::only_card_with(std::initializer_list<Op> ops) const {
  Cause found;
  for (const Due& due : due_) {
    if (!can_do(due, ops)) continue;
    const Cause cause = cause_in(due.card, due.timing);
    if (found != Cause{} && found != cause) return {};
    found = cause;
  }
  return found;
}

// This follows the Referee, which sets off the same abilities in the same order.
void Causes::note(const Event& event) {
  switch (event.type) {
    case EventType::turn_started:
      forget_action();
      turn_ = event.seat;
      memory_ = {};
      group_.clear();
      set_off(bases_[turn_], Timing::turn_start);
      break;
    case EventType::base_revealed:
      bases_[event.seat] = event.card;
      set_off(event.card, Timing::turn_start);
      set_off(event.card, Timing::on_reveal);
      break;
    case EventType::base_lost: bases_[event.seat] = Card::none; break;
    case EventType::played:
      forget_action();
      set_off(event.card, Timing::on_play);
      set_off_base(Timing::on_any_play, event.card, memory_.play_trigger_spent);
      break;
    case EventType::purchased:
      if (event.amount > 0 && event.from != Zone::galaxy_discard) forget_action();
      set_off(event.card, Timing::on_purchase);
      set_off_base(Timing::on_any_purchase, event.card, memory_.purchase_trigger_spent);
      break;
    case EventType::used:
      forget_action();
      used_ = plain(event.card);
      exiles_owed_ = (*cards_)[used_].ability(Timing::use).cost.exile;
      set_off(used_, Timing::use);
      break;
    case EventType::committed: group_.push_back(event.card); break;
    case EventType::attacked_base:
      forget_action();
      group_.clear();
      break;
    case EventType::defeated:
      forget_action();
      // These go in the order of coming into play, which is not kept, so no draw of theirs is sure.
      for (const Card card : std::exchange(group_, {})) due_.push_back({card, Timing::on_defeat});
      set_off(event.card, Timing::reward);
      break;
    case EventType::discarded:
      if (event.seat != turn_) set_off(bases_[turn_], Timing::on_opponent_discard);
      break;
    case EventType::turn_ended: forget_action(); break;
    default: break;
  }
}

void Causes::forget_action() {
  due_.clear();
  used_ = Card::none;
  exiles_owed_ = 0;
}

void Causes::set_off(Card card, Timing timing) {
  due_.push_back({card, timing, sure_draws(*cards_, (*cards_)[card].ability(timing))});
}

void Causes::set_off_base(Timing timing, Card card, bool& first_spent) {
  const Card base = bases_[turn_];
  const Ability& ability = (*cards_)[base].ability(timing);
  if (ability.effects.empty() || !cards_->fits(card, ability.trigger, turn_)) return;
  if (!ability.first_only || !std::exchange(first_spent, true)) set_off(base, timing);
}

}  // namespace swdb
