#include "text/card_text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "text/effect_text.h"

namespace swdb {
namespace {

bool is_conditional(const Effect& effect) { return effect.when.test != Condition::Test::always; }

bool is_plain_gain(const Effect& effect) {
  return (effect.op == Op::resources || effect.op == Op::force) && !is_conditional(effect);
}

/// Whether `effect` goes on from what `before` showed, so that it can speak of "it".
bool builds_on(const Effect& effect, const Effect& before) {
  return (effect.op == Op::exchange_top && before.op == Op::look) ||
         (effect.op == Op::hand_to_deck && before.op == Op::see_hand);
}

/// Writes the effects of one ability of a card.
class AbilityWriter {
 public:
  AbilityWriter(const Wording& words, Card card, Timing timing)
      : words_(words),
        card_(card),
        timing_(timing),
        ability_(words.cards()[card].ability(timing)) {}

  /// Sentences, the first without its capital and the last without its stop.
  RichText body() const {
    const auto effects = words_.cards()[ability_.effects];
    const RichText cost = cost_text();
    // "Spend 4 to destroy a ship" cannot lead into "if".
    const bool joins_cost =
        !cost.empty() && (!is_conditional(effects.front()) || !effects.front().otherwise.empty());
    RichText text = joins_cost ? "" : cost;
    for (std::size_t index = 0; index < effects.size(); ++index) {
      const bool first = index == 0;
      const Mood mood = first && joins_cost ? Mood::infinitive : Mood::command;
      RichText next = is_plain_gain(effects[index])
                          ? gains(effects, index, mood)
                          : sentence(effects[index], first ? nullptr : &effects[index - 1], mood);
      if (mood == Mood::infinitive) next = words_("cost.to", {{"cost", cost}, {"effect", next}});
      text = then(text, next);
    }
    // A leading "if" would seem to govern only the first of several sentences.
    if (ability_.needs.test == Condition::Test::always ||
        (effects.size() == 1 && !is_conditional(effects.front()))) {
      return provided(ability_.needs, text);
    }
    return then(words_("ability.only_if", {{"condition", condition_text(words_, ability_.needs)}}),
                text);
  }

 private:
  static RichText then(const RichText& text, const RichText& next) {
    return text.empty() ? next : text + ". " + capitalised(next);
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
    return words_.locale().all_of(parts);
  }

  /// A run of gains as one clause. Leaves `index` at the last of them.
  RichText gains(std::span<const Effect> effects, std::size_t& index, Mood mood) const {
    std::vector<RichText> amounts{gain_text(effects[index])};
    while (index + 1 < effects.size() && is_plain_gain(effects[index + 1])) {
      amounts.push_back(gain_text(effects[++index]));
    }
    return gain_clause(words_, words_.locale().all_of(amounts), mood);
  }

  /// What a player chose to use must be carried out, but a trigger's exile or purchase need not.
  bool may_be_skipped(const Effect& effect) const {
    return timing_ != Timing::use && timing_ != Timing::reward &&
           (effect.op == Op::purchase || (effect.op == Op::exile && effect.amount == 1));
  }

  RichText clause(const Effect& effect, Mood mood) const {
    if (!may_be_skipped(effect)) return effect_clause(words_, card_, effect, mood);
    return words_("ability.may",
                  {{"effect", effect_clause(words_, card_, effect, Mood::infinitive)}});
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
    if (effect.op == usual.op && !same_amount && effect.nested.empty() &&
        effect.op != Op::purge_row) {
      const bool up_to = effect.op == Op::exile && effect.amount > 1;
      return words_(up_to ? "ability.or_up_to_if" : "ability.or_if",
                    {usually, condition, {"count", effect.amount}});
    }
    return then(start,
                words_("ability.instead", {condition, {"effect", clause(effect, Mood::command)}}));
  }

  const Wording& words_;
  Card card_;
  Timing timing_;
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
                         {"count", bonus.amount}});
  if (bonus.per_lost_base) text = words("bonus.per_lost_base", {{"bonus", text}});
  if (bonus.against_row) text = words("bonus.against_row", {{"bonus", text}});
  if (bonus.when.test != Condition::Test::always) {
    text =
        words("ability.if", {{"condition", condition_text(words, bonus.when)}, {"effect", text}});
  }
  return capitalised(text) + ".";
}

}  // namespace

RichText ability_text(const Wording& words, Card card) {
  if (auto given = words.given_text(card)) return *given;
  const CardType& type = words.cards()[card];
  std::vector<RichText> lines;
  if (type.landing != Landing::discard) {
    lines.push_back(words("constant.landing_" + std::string(name_of(type.landing))));
  }
  if (type.bonus.amount > 0) lines.push_back(bonus_line(words, card));
  if (type.shield > 0) lines.push_back(words("constant.shield", {{"count", type.shield}}));
  if (type.targets_neutrals) lines.push_back(words("constant.targets_neutrals"));
  for (int index = 0; index < kTimings; ++index) {
    const auto timing = static_cast<Timing>(index);
    if (timing != Timing::reward && type.has(timing)) {
      lines.push_back(triggered_line(words, card, timing));
    }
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
