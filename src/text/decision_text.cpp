#include "text/decision_text.h"

#include <algorithm>

#include "cards/spelling.h"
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
  const Effect& effect = *prompt.effect;
  if (effect.op == Op::move_purchase)
    return "move_purchase_" + std::string(name_of(effect.landing));
  if (effect.op == Op::move) return "move_to_" + std::string(name_of(effect.to));
  return std::string(name_of(effect.op));
}

/// The question about the option that an answer picks, if it is one of a pick.
Prompt narrowed(const CardSet& cards, Prompt prompt, Move answer) {
  if (asks(prompt, Op::pick)) prompt.effect = &option_picked(cards, *prompt.effect, answer);
  return prompt;
}

/// An effect with no question of its own in the locale is asked in the words of its card.
RichText question_from_text(const Wording& words, const Prompt& prompt) {
  Effect effect = *prompt.effect;
  const bool yes_or_no = prompt.step == Step::confirm || effect.op == Op::pay;
  if (!yes_or_no) {
    effect.amount = static_cast<std::uint8_t>(prompt.amount);
    effect.per = {};
  }
  return words(
      yes_or_no ? "prompt.confirm" : "prompt.do",
      {{"effect", effect_clause(words, effect, yes_or_no ? Mood::infinitive : Mood::command,
                                prompt.subject)}});
}

/// A card that is an answer has no label to say which option it takes, so the question must.
bool picks_by_card(const CardSet& cards, const Prompt& prompt) {
  return asks(prompt, Op::pick) &&
         std::ranges::any_of(cards[prompt.effect->nested],
                             [](const Effect& option) { return !option.word; });
}

RichText question_text(const Wording& words, const State& state, const Prompt& prompt) {
  if (prompt.step == Step::confirm || picks_by_card(words.cards(), prompt) ||
      !words.locale().has("prompt." + topic_of(prompt))) {
    return question_from_text(words, prompt);
  }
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
  const Form form = asks(prompt, Op::move_purchase) || prompt.step == Step::capture ? Form::object
                                                                                    : Form::mention;
  return words(
      "prompt." + topic_of(prompt),
      {{"count", prompt.amount},
       {"what", what},
       {"noun", filter_noun(words, effect.filter)},
       {"card", subject == kUnknown ? words("prompt.top_card") : words.card(subject, form)}});
}

RichText waiting_text(const Wording& words, const Prompt& prompt, Seat chooser) {
  const std::string key = "waiting." + topic_of(prompt);
  return words(words.locale().has(key) ? key : "waiting.any", {{"who", words.subject(chooser)}});
}

RichText word_label(const Wording& words, const Prompt& prompt, Move move) {
  if (asks(prompt, Op::pick)) {
    const Effect& option = option_picked(words.cards(), *prompt.effect, move);
    if (is_plain_gain(option)) return "+" + gain_text(option);
    return capitalised(effect_clause(words, option, Mood::infinitive, prompt.subject));
  }
  if (prompt.effect != nullptr && is_payment(*prompt.effect) && prompt.step == Step::ask) {
    return words("label.spend", {{"count", asks(prompt, Op::pay) ? prompt.effect->amount : 1}});
  }
  if (move.word() == Word::yes)
    return words(prompt.step == Step::capture ? "label.capture" : "label.yes");
  return words("label.to_" + std::string(name_of(move.word())));
}

RichText skip_label(const Wording& words, const std::optional<Prompt>& prompt) {
  if (prompt && asks(*prompt, Op::opponent_picks)) {
    return words("label.allow",
                 {{"gain", gain_text(words.cards()[prompt->effect->nested].front())}});
  }
  if (prompt && prompt->step == Step::use_ships) return words("label.go_on");
  if (prompt &&
      (prompt->step == Step::confirm || prompt->step == Step::capture || asks(*prompt, Op::pay))) {
    return words("label.no");
  }
  return words(prompt && asks(*prompt, Op::move_purchase) ? "label.leave" : "label.skip");
}

RichText choice_label(const Wording& words, const State& state, const Prompt& prompt, Move move) {
  const bool paying = prompt.effect != nullptr && prompt.effect->paying;
  const int price = paying ? state.type(move.card).cost : price_of(state, move.card);
  std::string key = "choice." + topic_of(prompt);
  if (!words.locale().has(key)) key += "_" + std::string(name_of(move.zone));
  const RichText label = words(words.locale().has(key) ? key : "choice.any",
                               {{"card", words.card(move.card, Form::object)}, {"count", price}});
  return paying ? words("choice.paying", {{"choice", label}, {"count", price}}) : label;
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
    return move.is_word()
               ? word_label(words, *prompt, move)
               : choice_label(words, state, narrowed(words.cards(), *prompt, move), move);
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
      needed = move.verb == Verb::use   ? ability.cost.resources
               : move.verb == Verb::buy ? price_of(state, move.card)
                                        : type.cost;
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
