// The part of decision_text.h that looks ahead: what an attack or the turn's end would come to.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "engine/engine.h"
#include "engine/offers.h"
#include "text/card_text.h"
#include "text/decision_text.h"

namespace swdb {
namespace {

/// Sentences about an attack, and the attack that they have yet to account for.
struct Outcome {
  std::vector<RichText> sentences;
  int left = 0;
};

void hit_row(const Wording& words, const State& state, Card target, Outcome& outcome) {
  const int value = target_value(state, target);
  outcome.left -= value;
  outcome.sentences.push_back(
      words("outcome.defeats", {{"card", words.card(target, Form::mention)}}));
  const int bounty = bounty_of(state.type(target));
  const RichText reward =
      bounty > 0 ? words("outcome.bounty", {{"count", bounty}}) : reward_clause(words, target);
  if (find_waiting(state, Op::mark_prize, target) >= 0)
    outcome.sentences.push_back(words("outcome.captures"));
  if (!reward.empty()) outcome.sentences.push_back(words("outcome.reward", {{"reward", reward}}));
}

void hit_ships(const Wording& words, const State& state, Outcome& outcome) {
  std::vector<Card> ships;
  for (const InPlay& entry : state.passive().play) {
    if (state.type(entry.card).kind == Kind::ship) ships.push_back(entry.card);
  }
  if (ships.empty()) return;
  const int fleet = fleet_hit_points(state, opponent(state.turn));
  const int damage = std::min(outcome.left, fleet);
  outcome.left -= damage;
  outcome.sentences.push_back(words(damage == fleet     ? "outcome.destroys_ships"
                                    : ships.size() == 1 ? "outcome.damages"
                                                        : "outcome.picks_ships",
                                    {{"cards", words.card_list(ships, Form::a)},
                                     {"card", words.card(ships.front(), Form::the)},
                                     {"count", damage},
                                     {"left", fleet - damage}}));
}

void hit_base(const Wording& words, const State& state, Outcome& outcome) {
  const Player& defender = state.passive();
  if (defender.base == Card::none) return;
  const Argument base{"card", words.card(defender.base, Form::the)};
  const int hit_points = state.type(defender.base).hit_points - defender.damage;
  const int shield = base_hit_points(state, opponent(state.turn)) - hit_points;
  if (const int cancelled = std::min(outcome.left, shield); cancelled > 0) {
    outcome.left -= cancelled;
    outcome.sentences.push_back(words.sentence("outcome.cancelled", {base, {"count", cancelled}}));
  }
  const int damage = std::min(outcome.left, hit_points);
  outcome.left -= damage;
  if (damage == hit_points) {
    const bool wins = defender.lost.size() + 1 >= state.rules.win;
    outcome.sentences.push_back(words(wins ? "outcome.wins" : "outcome.destroys_base", {base}));
    if (wins) outcome.left = 0;
  } else if (damage > 0) {
    outcome.sentences.push_back(
        words("outcome.damages", {base, {"count", damage}, {"left", hit_points - damage}}));
  }
}

/// The cards that could still attack something, with their attack in `total`.
std::vector<Card> idle_attackers(const State& state, int& total) {
  const Seat rival = opponent(state.turn);
  const bool has_target = base_hit_points(state, rival) + fleet_hit_points(state, rival) > 0 ||
                          std::any_of(state.row.begin(), state.row.end(), [&](Card card) {
                            return cheapest_group(state, card).has_value();
                          });
  std::vector<Card> cards;
  const auto& play = state.active().play;
  for (int slot = 0; has_target && slot < play.size(); ++slot) {
    const int attack = play[slot].status == Status::spent ? 0 : attack_of(state, state.turn, slot);
    total += attack;
    if (attack > 0) cards.push_back(play[slot].card);
  }
  return cards;
}

/// The different cards on which `verb` is legal. An ability that costs a card is no waste to leave.
std::vector<Card> on_offer(const State& state, Verb verb) {
  std::vector<Card> cards;
  for (const Move move : legal_moves(state)) {
    if (move.verb != verb || std::find(cards.begin(), cards.end(), move.card) != cards.end()) {
      continue;
    }
    if (verb != Verb::use || !state.type(move.card).ability(Timing::use).cost.takes_card()) {
      cards.push_back(move.card);
    }
  }
  return cards;
}

}  // namespace

RichText attack_outcome(const Wording& words, const State& state, Move resolve) {
  const bool against_row = resolve.zone == Zone::row;
  Outcome outcome{{}, group_attack(state, against_row)};
  if (against_row) {
    hit_row(words, state, resolve.card, outcome);
  } else {
    hit_ships(words, state, outcome);
    hit_base(words, state, outcome);
  }
  if (outcome.sentences.empty()) return words("outcome.nothing");
  if (outcome.left > 0) {
    outcome.sentences.push_back(words("outcome.wasted", {{"count", outcome.left}}));
  }
  return fmt::format("{}", fmt::join(outcome.sentences, " "));
}

std::vector<RichText> end_warnings(const Wording& words, const State& state) {
  int attack = 0;
  const std::vector<Card> attackers = idle_attackers(state, attack);
  std::vector<RichText> warnings;
  const auto warn = [&](std::string_view key, const std::vector<Card>& cards) {
    if (cards.empty()) return;
    warnings.push_back(words(
        key, {{"cards", words.card_list(cards)}, {"count", cards.size()}, {"attack", attack}}));
  };
  warn("warning.unplayed", {state.active().hand.begin(), state.active().hand.end()});
  warn("warning.attack", attackers);
  warn("warning.affordable", on_offer(state, Verb::buy));
  warn("warning.abilities", on_offer(state, Verb::use));
  return warnings;
}

}  // namespace swdb
