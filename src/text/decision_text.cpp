#include "text/decision_text.h"

#include <algorithm>

#include "engine/engine.h"
#include "text/effect_text.h"

namespace swdb {
namespace {

bool asks(const Prompt& prompt, Op op) {
  return prompt.step == Step::ask && prompt.effect->op == op;
}

/// Names the question in the keys of the locale: its effect, or else its step.
std::string topic_of(const Prompt& prompt) {
  if (prompt.step != Step::ask) return std::string(name_of(prompt.step));
  if (prompt.effect->op != Op::move_purchase) return std::string(name_of(prompt.effect->op));
  return "move_purchase_" + std::string(name_of(prompt.effect->landing));
}

RichText question_text(const Wording& words, const State& state, const Prompt& prompt) {
  const Effect effect = prompt.effect != nullptr ? *prompt.effect : Effect{};
  RichText what;
  if (asks(prompt, Op::purchase) || asks(prompt, Op::salvage)) {
    what = purchase_filter_text(words, effect.filter);
  } else if (asks(prompt, Op::opponent_picks)) {
    what = gain_text(words.cards()[effect.nested].front());
  } else {
    what = filter_text(words, effect.filter);
  }
  Card subject = prompt.subject;
  if (asks(prompt, Op::exchange_top) && !state.galaxy_deck.empty()) {
    subject = state.galaxy_deck.back();
  }
  const Form form = asks(prompt, Op::move_purchase) ? Form::object : Form::mention;
  return words(
      "prompt." + topic_of(prompt),
      {{"count", asks(prompt, Op::damage) ? effect.amount : prompt.amount},
       {"what", what},
       {"noun", filter_noun(words, effect.filter)},
       {"card", subject == kUnknown ? words("prompt.top_card") : words.card(subject, form)}});
}

RichText waiting_text(const Wording& words, const Prompt& prompt, Seat chooser) {
  const std::string key = "waiting." + topic_of(prompt);
  return words(words.locale().has(key) ? key : "waiting.any", {{"who", words.subject(chooser)}});
}

RichText word_label(const Wording& words, const Prompt& prompt, Word word) {
  if (asks(prompt, Op::pick)) {
    for (const Effect& option : words.cards()[prompt.effect->nested]) {
      if (name_of(option.op) != name_of(word)) continue;
      return word == Word::repair ? words("label.repair", {{"count", option.amount}})
                                  : "+" + gain_text(option);
    }
  }
  return words("label.to_" + std::string(name_of(word)));
}

RichText skip_label(const Wording& words, const std::optional<Prompt>& prompt) {
  if (prompt && asks(*prompt, Op::opponent_picks)) {
    return words("label.allow",
                 {{"gain", gain_text(words.cards()[prompt->effect->nested].front())}});
  }
  if (prompt && prompt->step == Step::use_ships) return words("label.go_on");
  return words(prompt && asks(*prompt, Op::move_purchase) ? "label.leave" : "label.skip");
}

RichText choice_label(const Wording& words, const Prompt& prompt, Move move) {
  std::string key = "choice." + topic_of(prompt);
  if (!words.locale().has(key)) key += "_" + std::string(name_of(move.zone));
  return words(
      words.locale().has(key) ? key : "choice.any",
      {{"card", words.card(move.card, Form::object)}, {"count", words.cards()[move.card].cost}});
}

}  // namespace

RichText prompt_text(const Wording& words, const State& state, Viewer viewer) {
  const auto prompt = prompt_of(state);
  const auto chooser = to_move(state);
  if (!prompt || !chooser) return "";
  const RichText text = viewer == chooser ? question_text(words, state, *prompt)
                                          : waiting_text(words, *prompt, *chooser);
  if (prompt->source == Card::none) return capitalised(text);
  const bool is_reward = prompt->timing == Timing::reward;
  return words(is_reward ? "prompt.from_reward" : "prompt.from_card",
               {{"card", words.card(prompt->source, is_reward ? Form::mention : Form::name)},
                {"text", text}});
}

RichText move_label(const Wording& words, const State& state, Move move) {
  const auto prompt = prompt_of(state);
  if (move.verb == Verb::skip) return skip_label(words, prompt);
  if (move.verb == Verb::choose && prompt) {
    return move.is_word() ? word_label(words, *prompt, move.word())
                          : choice_label(words, *prompt, move);
  }
  if (move == Move::resolve_base()) return words("label.resolve_base");
  const bool has_preposition = move.verb == Verb::resolve || move.verb == Verb::chip;
  return words("label." + std::string(name_of(move.verb)),
               {{"card", words.card(move.card, has_preposition ? Form::mention : Form::object)}});
}

RichText play_label(const Wording& words, const State& state, std::span<const Move> moves) {
  if (moves.empty()) return "";
  std::vector<Card> group;
  for (const Move move : moves) {
    if (move.verb == Verb::commit) group.push_back(move.card);
  }
  if (group.empty() || moves.back().verb != Verb::resolve) {
    return move_label(words, state, moves.front());
  }
  return words("label.attack_with", {{"attack", move_label(words, state, moves.back())},
                                     {"cards", words.card_list(group, Form::mention)}});
}

RichText obstacle_text(const Wording& words, const State& state, Move move, Obstacle obstacle) {
  if (obstacle == Obstacle::none) return "";
  const CardType& type = state.type(move.card);
  const Ability& ability = type.ability(Timing::use);
  std::string key = "obstacle." + std::string(name_of(obstacle));
  int needed = 0;
  int present = 0;
  switch (obstacle) {
    case Obstacle::too_few_resources:
      needed = move.verb == Verb::use ? ability.cost.resources : type.cost;
      present = state.resources;
      break;
    case Obstacle::too_few_cards: needed = ability.cost.discard + ability.cost.exile; break;
    case Obstacle::too_little_attack:
      needed = target_value(state, move.card);
      present = group_attack(state, true);
      break;
    case Obstacle::pay_off_forbidden:
      if (state.rules.pay_off == PayOff::neutral) key = "obstacle.pay_off_neutral";
      if (move.zone == Zone::pilots) key = "obstacle.pay_off_pilot";
      break;
    default: break;
  }
  return words.sentence(key, {{"count", needed},
                              {"present", present},
                              {"condition", condition_text(words, ability.needs)}});
}

}  // namespace swdb
