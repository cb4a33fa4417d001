#include "text/causes.h"

#include <algorithm>
#include <ranges>
#include <utility>

namespace swdb {
namespace {

bool includes_op(const CardSet& cards, EffectList effects, std::initializer_list<Op> ops) {
  return std::ranges::any_of(cards[effects], [&](const Effect& effect) {
    return std::ranges::find(ops, effect.op) != ops.end() ||
           includes_op(cards, effect.otherwise, ops) || includes_op(cards, effect.nested, ops) ||
           includes_op(cards, effect.then, ops);
  });
}

/// How many cards an ability draws whatever happens; nothing if that depends on a condition.
std::optional<int> sure_draws(const CardSet& cards, const Ability& ability) {
  if (ability.needs.test != Condition::Test::always) return std::nullopt;
  int draws = 0;
  for (const Effect& effect : cards[ability.effects]) {
    if (effect.when.test != Condition::Test::always || !effect.nested.empty() ||
        !effect.then.empty() || effect.per.of != Count::Of::nothing ||
        effect.consent == Consent::optional)
      return std::nullopt;
    if (effect.op == Op::draw) draws += effect.amount;
  }
  return draws;
}

bool is_out_of_a_pile(const Event& purchase) {
  return purchase.from == Zone::galaxy_discard || purchase.from == Zone::exile;
}

/// A card that brings back one of its name from the discard pile brings another copy.
bool moves_itself(const Event& event) {
  return event.type == EventType::moved && event.other == event.card &&
         (event.from != Zone::discard || event.to == Zone::enemy_discard);
}

Cause cause_in(Card card, Timing timing) {
  return {timing == Timing::reward ? Cause::Role::reward : Cause::Role::text, plain(card)};
}

}  // namespace

Causes::Causes(const CardSet& cards, const State* start, const Rules& rules)
    : cards_(&cards), may_decline_(rules.may_decline) {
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
  for (const Seat seat : kSeats) {
    bases_[seat] = start->players[seat].base;
    for (const InPlay& entry : start->players[seat].play) in_play_[seat].push_back(entry.card);
  }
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
    case EventType::balanced:
    case EventType::kept_resources:
    case EventType::moved: {
      if (event.other == Card::none || moves_itself(event)) return {};
      const bool rewards = std::ranges::any_of(due_, [&](const Due& due) {
        return due.card == event.other && due.timing == Timing::reward;
      });
      return cause_in(event.other, rewards ? Timing::reward : Timing::use);
    }
    case EventType::drew: return cause_of_draw();
    case EventType::discarded:
      if (event.seat == turn_) {
        const Cause text = only_card_with({Op::discard});
        return text != Cause{} ? text : cost;
      }
      return only_card_with(
          {Op::opponent_discards, Op::opponent_discards_random, Op::opponent_picks});
    case EventType::exiled: return cause_of_exile(event, cost);
    case EventType::purchased:
      if (event.card == beaten_ship_ && event.amount == 0) return {Cause::Role::capture};
      if (is_out_of_a_pile(event)) return only_card_with({Op::salvage, Op::buy});
      return event.amount == 0 && (*cards_)[event.card].cost > 0 ? only_card_with({Op::purchase})
                                                                 : Cause{};
    case EventType::borrowed:
      return only_card_with({event.from == Zone::row ? Op::borrow : Op::move_purchase});
    case EventType::base_damaged:
      return only_card_with({Op::damage, Op::damage_base, Op::purge_row, Op::damage_own_base});
    case EventType::ship_damaged: return only_card_with({Op::damage, Op::damage_ship});
    case EventType::ship_destroyed:
      return only_card_with({Op::damage, Op::damage_ship, Op::destroy_ship});
    case EventType::galaxy_discarded:
      if (event.from == Zone::galaxy_deck) return only_card_with({Op::scout, Op::sift, Op::dig});
      return only_card_with({Op::discard_row, Op::purge_row, Op::clear_row, Op::destroy_ship});
    case EventType::exchanged:
      return only_card_with({Op::exchange_discard, Op::exchange_top, Op::swap});
    case EventType::slot_filled: return only_card_with({Op::fill_slot});
    case EventType::deck_shown: return only_card_with({Op::show});
    case EventType::put_back: return only_card_with({Op::swap_top});
    case EventType::marked: return only_card_with({Op::mark_prize});
    case EventType::held: return only_card_with({Op::hold});
    case EventType::galaxy_shown: return only_card_with({Op::scout});
    case EventType::galaxy_seen: return only_card_with({Op::look, Op::sift});
    case EventType::hand_seen: return only_card_with({Op::see_hand, Op::hand_to_deck});
    case EventType::next_purchase_to_deck: return only_card_with({Op::next_purchase_to_deck});
    default: return {};
  }
}

Cause Causes::cause_of_exile(const Event& event, const Cause& cost) {
  if (event.from == Zone::play) return {};
  if (exiles_owed_ > 0) {
    --exiles_owed_;
    return cost;
  }
  // The turn's end takes borrowed cards before any event tells of it.
  return is_borrowed(event.card) ? Cause{} : only_card_with({Op::exile, Op::move, Op::send});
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
  // Only the exile of the captor comes between a ship's defeat and its capture.
  if (event.type != EventType::exiled) {
    const bool beaten =
        event.type == EventType::defeated && (*cards_)[event.card].kind == Kind::ship;
    beaten_ship_ = beaten ? event.card : Card::none;
  }
  switch (event.type) {
    case EventType::turn_started:
      forget_action();
      turn_ = event.seat;
      in_turn_ = true;
      memory_ = {};
      group_.clear();
      announce(Timing::turn_start);
      break;
    case EventType::base_revealed:
      bases_[event.seat] = event.card;
      set_off(event.card, Timing::turn_start);
      set_off(event.card, Timing::on_reveal);
      break;
    case EventType::base_lost:
      bases_[event.seat] = Card::none;
      set_off(event.card, Timing::on_lost);
      break;
    case EventType::ship_destroyed:
      leave_play(event.seat, event.card);
      set_off(event.card, Timing::on_destroyed);
      break;
    case EventType::exiled: set_off(event.card, Timing::on_exiled); [[fallthrough]];
    case EventType::moved:
      if (event.from == Zone::play) leave_play(event.seat, event.card);
      break;
    case EventType::played:
      forget_action();
      set_off(event.card, Timing::on_play);
      announce(Timing::on_any_play, event.card);
      in_play_[turn_].push_back(event.card);
      break;
    case EventType::purchased:
      if ((event.amount > 0 || (*cards_)[event.card].cost == 0) && !is_out_of_a_pile(event))
        forget_action();
      set_off(event.card, Timing::on_purchase);
      announce(Timing::on_any_purchase, event.card);
      break;
    case EventType::used: {
      forget_action();
      used_ = plain(event.card);
      const Cost& cost = (*cards_)[used_].ability(Timing::use).cost;
      exiles_owed_ = cost.exile + static_cast<int>(std::ranges::count((*cards_)[cost.move],
                                                                      Zone::exile, &Effect::to));
      set_off(used_, Timing::use);
      break;
    }
    case EventType::committed: group_.push_back(event.card); break;
    case EventType::attacked_base:
      forget_action();
      for (const Card card : std::exchange(group_, {}))
        due_.push_back({card, Timing::after_attack});
      break;
    case EventType::defeated:
      forget_action();
      for (const Card card : group_) due_.push_back({card, Timing::after_attack});
      announce(Timing::on_any_defeat, event.card);
      // These go in the order of coming into play, which is not kept, so no draw of theirs is sure.
      for (const Card card : std::exchange(group_, {})) due_.push_back({card, Timing::on_defeat});
      set_off(event.card, Timing::reward);
      break;
    case EventType::discarded:
      if (event.seat != turn_) announce(Timing::on_opponent_discard);
      if (in_turn_) set_off(event.card, Timing::on_discarded);
      break;
    case EventType::turn_ended:
      forget_action();
      in_turn_ = false;
      std::erase_if(in_play_[turn_], [&](Card card) { return (*cards_)[card].kind == Kind::unit; });
      break;
    default: break;
  }
}

void Causes::forget_action() {
  due_.clear();
  used_ = Card::none;
  exiles_owed_ = 0;
}

void Causes::set_off(Card card, Timing timing) {
  if (!(*cards_)[card].has(timing)) return;
  const bool declinable = may_decline_ && timing != Timing::use;
  due_.push_back(
      {card, timing,
       declinable ? std::nullopt : sure_draws(*cards_, (*cards_)[card].ability(timing))});
}

void Causes::announce(Timing timing, Card card) {
  const auto waits = [&](Card watcher) {
    const CardType& type = (*cards_)[watcher];
    return type.has(timing) &&
           (card == Card::none || cards_->fits(card, type.ability(timing).trigger, turn_));
  };
  for (const Card watcher : std::views::reverse(in_play_[turn_])) {
    if (!waits(watcher)) continue;
    set_off(watcher, timing);
    // Whether its "first" has come already is not kept.
    if ((*cards_)[watcher].ability(timing).first_only) due_.back().draws_left.reset();
  }
  const Card base = bases_[turn_];
  bool& spent =
      timing == Timing::on_any_play ? memory_.play_trigger_spent : memory_.purchase_trigger_spent;
  if (waits(base) && (!(*cards_)[base].ability(timing).first_only || !std::exchange(spent, true))) {
    set_off(base, timing);
  }
}

void Causes::leave_play(Seat seat, Card card) {
  std::vector<Card>& cards = in_play_[seat];
  if (const auto found = std::ranges::find(cards, card); found != cards.end()) cards.erase(found);
}

}  // namespace swdb
