#include "text/card_text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cards/spelling.h"
#include "text/effect_text.h"

namespace swdb {
namespace {

bool is_conditional(const Effect& effect) { return effect.when.test != Condition::Test::always; }

bool joins_gains(const Effect& effect) { return is_plain_gain(effect) && effect.op != Op::attack; }

/// Whether `effect` goes on from what `before` showed, so that it can speak of "it".
bool builds_on(const Effect& effect, const Effect& before) {
  return (effect.op == Op::exchange_top && before.op == Op::look) ||
         (effect.op == Op::hand_to_deck && before.op == Op::see_hand);
}

bool is_only_an_amount(const Effect& effect) {
  const Spelling::Argument argument = spelling_of(effect.op).argument;
  return (argument == Spelling::Argument::amount || argument == Spelling::Argument::small_amount) &&
         effect.then.empty() && effect.per.of == Count::Of::nothing;
}

/// Writes the effects of one ability of a card.
class AbilityWriter {
 public:
  AbilityWriter(const Wording& words, Card card, Timing timing)
      : words_(words), card_(card), ability_(words.cards()[card].ability(timing)) {}

  /// Sentences, the first without its capital and the last without its stop.
  RichText body() const {
    const auto effects = words_.cards()[ability_.effects];
    const RichText cost = cost_text();
    // "Spend 4 to destroy a ship" cannot lead into "if" or "you may".
    const bool joins_cost =
        !cost.empty() && !starts_with_if(effects.front()) && !says_may(effects.front());
    const RichText text =
        joins_cost
            ? words_("cost.to", {{"cost", cost}, {"effect", sentences(effects, Mood::infinitive)}})
            : then(cost, sentences(effects, Mood::command));
    // A leading "if" would seem to govern only the first of several sentences.
    if (ability_.needs.test == Condition::Test::always ||
        (effects.size() == 1 && !is_conditional(effects.front()) && effects.front().then.empty())) {
      return provided(ability_.needs, text);
    }
    return then(words_("ability.only_if", {{"condition", condition_text(words_, ability_.needs)}}),
                text);
  }

 private:
  static RichText then(const RichText& text, const RichText& next) {
    return text.empty() ? next : text + ". " + capitalised(next);
  }

  /// An effect with an `otherwise` is told from its usual case, where that cannot be taken for
  /// something that happens before the condition is tested.
  bool starts_with_if(const Effect& effect) const {
    if (effect.otherwise.empty()) return is_conditional(effect);
    const Condition::Test test = effect.when.test;
    const bool alike = words_.cards()[effect.otherwise].front().op == effect.op;
    return test == Condition::Test::it || (test == Condition::Test::balance && !alike);
  }

  /// `mood` is that of the first.
  RichText sentences(std::span<const Effect> effects, Mood mood) const {
    RichText text;
    for (std::size_t index = 0; index < effects.size(); ++index) {
      const Effect* const before = index == 0 ? nullptr : &effects[index - 1];
      text = then(text, joins_gains(effects[index]) ? gains(effects, index, mood)
                                                    : sentence(effects[index], before, mood));
      mood = Mood::command;
    }
    return text;
  }

  RichText provided(const Condition& condition, const RichText& text) const {
    if (condition.test == Condition::Test::always) return text;
    return words_("ability.if",
                  {{"condition", condition_text(words_, condition)}, {"effect", text}});
  }

  RichText cost_text() const {
    const Cost& cost = ability_.cost;
    std::vector<RichText> parts;
    if (cost.resources > 0) parts.push_back(words_("cost.resources", {{"count", cost.resources}}));
    if (cost.discard > 0) parts.push_back(words_("cost.discard", {{"count", cost.discard}}));
    if (cost.exile > 0) parts.push_back(words_("cost.exile", {{"count", cost.exile}}));
    if (cost.exile_self) {
      parts.push_back(words_("cost.exile_self", {{"self", self_text(words_, card_)}}));
    }
    for (const Effect& move : words_.cards()[cost.move])
      parts.push_back(effect_clause(words_, move, Mood::command));
    return words_.locale().all_of(parts);
  }

  /// A run of gains as one clause. Leaves `index` at the last of them.
  RichText gains(std::span<const Effect> effects, std::size_t& index, Mood mood) const {
    std::vector<RichText> amounts{gain_text(effects[index])};
    while (index + 1 < effects.size() && joins_gains(effects[index + 1])) {
      amounts.push_back(gain_text(effects[++index]));
    }
    return gain_clause(words_, words_.locale().all_of(amounts), mood);
  }

  /// An effect and its `then`.
  RichText clause(const Effect& effect, Mood mood) const {
    const bool may = says_may(effect);
    RichText text = effect_clause(words_, effect, may ? Mood::infinitive : mood);
    if (may) text = words_("ability.may", {{"effect", text}});
    if (effect.then.empty() || is_payment(effect)) return text;
    const auto following = words_.cards()[effect.then];
    const RichText next = sentences(following, Mood::command);
    if (effect.amount > 1 && effect.op != Op::show)
      return then(text, words_("ability.each_time", {{"effect", next}}));
    return then(text, may && !starts_with_if(following.front())
                          ? words_("ability.if_you_do", {{"effect", next}})
                          : next);
  }

  RichText sequel(const Effect& effect) const {
    return provided(effect.when, words_("sequel." + std::string(name_of(effect.op))));
  }

  RichText sentence(const Effect& effect, const Effect* before, Mood mood) const {
    if (before != nullptr && !is_conditional(*before) && effect.otherwise.empty() &&
        builds_on(effect, *before)) {
      return sequel(effect);
    }
    if (effect.otherwise.empty()) return provided(effect.when, clause(effect, mood));

    const Effect& usual = words_.cards()[effect.otherwise].front();
    if (starts_with_if(effect)) {
      return then(provided(effect.when, clause(effect, mood)),
                  words_("ability.otherwise", {{"effect", clause(usual, Mood::command)}}));
    }
    const RichText start = clause(usual, mood);
    const Argument usually{"usual", start};
    const Argument condition{"condition", condition_text(words_, effect.when)};
    const bool same_amount = effect.amount == usual.amount;
    if (builds_on(effect, usual)) return then(start, sequel(effect));
    if (effect.op == Op::opponent_discards_random && usual.op == Op::opponent_discards &&
        same_amount) {
      return words_("ability.at_random_if", {usually, condition});
    }
    if (effect.op == Op::purchase && usual.op == Op::purchase && effect.filter == usual.filter &&
        usual.landing == Landing::discard && effect.landing != Landing::discard) {
      return then(start, provided(effect.when, words_("sequel.landing_" +
                                                      std::string(name_of(effect.landing)))));
    }
    if (effect.op == usual.op && !same_amount && is_only_an_amount(effect) &&
        is_only_an_amount(usual)) {
      const bool up_to = effect.op == Op::exile && effect.amount > 1;
      return words_(up_to ? "ability.or_up_to_if" : "ability.or_if",
                    {usually, condition, {"count", effect.amount}});
    }
    return then(start,
                words_("ability.instead", {condition, {"effect", clause(effect, Mood::command)}}));
  }

  const Wording& words_;
  Card card_;
  const Ability& ability_;
};

RichText triggered_line(const Wording& words, Card card, Timing timing) {
  const Ability& ability = words.cards()[card].ability(timing);
  const std::string key = "timing." + std::string(name_of(timing));
  return words.sentence(ability.first_only ? key + "_first" : key,
                        {{"effect", AbilityWriter(words, card, timing).body()},
                         {"what", filter_text(words, ability.trigger)}});
}

RichText bonus_line(const Wording& words, Card card) {
  const AttackBonus& bonus = words.cards()[card].bonus;
  RichText text = words(bonus.to_self ? "bonus.self" : "bonus.each",
                        {{"self", self_text(words, card)},
                         {"noun", filter_noun(words, bonus.filter)},
                         {"count", bonus.otherwise > 0 ? bonus.otherwise : bonus.amount}});
  text = counted_text(words, text, bonus.per);
  if (bonus.against_row) text = words("bonus.against_row", {{"bonus", text}});
  if (bonus.when.test != Condition::Test::always) {
    text = words(bonus.otherwise > 0 ? "bonus.or_if" : "ability.if",
                 {{"condition", condition_text(words, bonus.when)},
                  {"effect", text},
                  {"count", bonus.amount}});
  }
  return capitalised(text) + ".";
}

std::vector<RichText> constant_lines(const Wording& words, Card card) {
  const CardType& type = words.cards()[card];
  std::vector<RichText> lines;
  const auto add = [&](bool applies, const std::string& name, int count = 1) {
    if (!applies) return;
    const Filter& filter = type.discount.filter;
    lines.push_back(words.sentence("constant." + name,
                                   {{"count", count}, {"noun", filter_noun(words, filter)}}));
  };
  add(type.landing != Landing::discard, "landing_" + std::string(name_of(type.landing)));
  if (type.bonus.amount > 0) lines.push_back(bonus_line(words, card));
  add(type.discount.amount > 0, type.discount.first_only ? "first_discount" : "discount",
      type.discount.amount);
  add(type.shield > 0, "shield", type.shield);
  add(type.ship_hit_points > 0, "ship_hit_points", type.ship_hit_points);
  add(type.keeps_resources, "keeps_resources");
  add(type.targets_neutrals, type.kind == Kind::base ? "targets_neutrals" : "opens_neutrals");
  add(type.targets_ships, "opens_ships");
  add(type.captures, "captures");
  add(type.to_hand_when_shown, "to_hand_when_shown");
  return lines;
}

}  // namespace

RichText ability_text(const Wording& words, Card card) {
  if (auto given = words.given_text(card)) return *given;
  const CardType& type = words.cards()[card];
  std::vector<RichText> lines = constant_lines(words, card);
  for (const Timing timing : type.timings) {
    if (timing != Timing::reward) lines.push_back(triggered_line(words, card, timing));
  }
  return fmt::format("{}", fmt::join(lines, "\n"));
}

RichText reward_clause(const Wording& words, Card card) {
  if (!words.cards()[card].has(Timing::reward)) return "";
  return AbilityWriter(words, card, Timing::reward).body() + ".";
}

RichText reward_text(const Wording& words, Card card) {
  return capitalised(reward_clause(words, card));
}

RichText net_notice_text(const Wording& words, std::span<const Card> changed,
                         std::span<const Card> unknown) {
  constexpr std::size_t kMostNamed = 6;
  std::vector<RichText> sentences;
  for (const auto& [key, cards] : {std::pair{"net.changed", changed}, {"net.unknown", unknown}}) {
    if (cards.empty()) continue;
    std::vector<Card> named(cards.begin(), cards.end());
    if (named.size() > kMostNamed) std::fill(named.begin() + kMostNamed, named.end(), kUnknown);
    sentences.push_back(words(key, {{"cards", words.card_list(named)}, {"count", cards.size()}}));
  }
  return fmt::format("{}", fmt::join(sentences, " "));
}

}  // namespace swdb
