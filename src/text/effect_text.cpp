#include "text/effect_text.h"

#include <algorithm>

namespace swdb {
namespace {

Phrase noun(const Wording& words, const std::string& key) {
  return {words(key), words("grammar.gender." + key) == "f" ? 1 : 0};
}

/// Whether "a trooper" says enough, or the kind of card must be named too.
bool traits_serve_as_noun(const Wording& words, const Filter& filter) {
  const CardSet& cards = words.cards();
  for (int index = 0; index < std::ssize(cards.traits); ++index) {
    const bool known = words.locale().has("trait." + cards.traits[index].id);
    if ((filter.traits >> index & 1U) != 0 && !known) return false;
  }
  return std::none_of(cards.types.begin(), cards.types.end(), [&](const CardType& type) {
    return (type.traits & filter.traits) != 0 &&
           !(type.kind == Kind::ship ? filter.ships : filter.units);
  });
}

Phrase head_noun(const Wording& words, const Filter& filter) {
  return noun(words, filter.units == filter.ships ? "kind.card"
                     : filter.units               ? "kind.unit"
                                                  : "kind.ship");
}

std::string sides_of(const Filter& filter) {
  return std::string(filter.own ? "_own" : "") + (filter.enemy ? "_enemy" : "") +
         (filter.neutral ? "_neutral" : "");
}

/// "gain 1 attack or 1 Force", "gain 3 resources or repair 3 damage".
RichText options_text(const Wording& words, Card card, const Effect& pick, Mood mood) {
  std::vector<RichText> gains;
  std::vector<RichText> clauses;
  for (const Effect& option : words.cards()[pick.nested]) {
    if (option.op == Op::repair) {
      clauses.push_back(effect_clause(words, card, option, mood));
    } else {
      gains.push_back(gain_text(option));
    }
  }
  clauses.insert(clauses.begin(), gain_clause(words, words.locale().one_of(gains), mood));
  return words.locale().one_of(clauses);
}

/// What an opponent who does not discard lets the owner of `card` have.
RichText concession_text(const Wording& words, const Effect& effect, Card card) {
  const Effect& gain = words.cards()[effect.nested].front();
  return words(gain.op == Op::attack ? "concession.attack" : "concession.gain",
               {{"gain", gain_text(gain)}, {"self", self_text(words, card)}});
}

RichText clauses_text(const Wording& words, Card card, EffectList list) {
  std::vector<RichText> clauses;
  for (const Effect& effect : words.cards()[list]) {
    clauses.push_back(effect_clause(words, card, effect, Mood::command));
  }
  return words.locale().all_of(clauses, clauses.empty() ? "" : clauses.back());
}

/// Where an effect has several entries, the end of the key that fits.
std::string variant_of(const Effect& effect) {
  switch (effect.op) {
    case Op::purchase:
    case Op::move_purchase: return "." + std::string(name_of(effect.landing));
    case Op::destroy_ship: return effect.in_row ? ".in_row" : ".in_play";
    default: return "";
  }
}

RichText object_of(const Wording& words, Card card, const Effect& effect, Mood mood) {
  switch (effect.op) {
    case Op::resources:
    case Op::force:
    case Op::attack: return gain_text(effect);
    case Op::pick: return options_text(words, card, effect, mood);
    case Op::scout: return clauses_text(words, card, effect.nested);
    case Op::opponent_picks: return concession_text(words, effect, card);
    case Op::purchase:
    case Op::salvage: return purchase_filter_text(words, effect.filter);
    case Op::purge_row: return filter_noun(words, effect.filter).text;
    case Op::destroy_ship: {
      Filter ships = effect.filter;
      ships.units = false;
      return filter_text(words, ships);
    }
    default: return filter_text(words, effect.filter);
  }
}

}  // namespace

Phrase filter_noun(const Wording& words, const Filter& filter) {
  if (filter.card != Card::none) return words.card(filter.card, Form::noun);
  Phrase phrase = head_noun(words, filter);

  std::vector<std::string> traits;
  const bool by_trait = filter.traits != 0 && traits_serve_as_noun(words, filter);
  for (int index = 0; index < std::ssize(words.cards().traits); ++index) {
    if ((filter.traits >> index & 1U) == 0) continue;
    if (by_trait && traits.empty()) phrase = noun(words, "trait." + words.cards().traits[index].id);
    traits.push_back(words.trait_name(index));
  }
  if (by_trait) phrase.text = words.locale().one_of(traits);

  if (filter.unique) phrase.text = words("filter.unique", {{"noun", phrase}});
  const std::string side = "filter.side" + sides_of(filter);
  if (words.locale().has(side)) phrase.text = words(side, {{"noun", phrase}});
  if (!by_trait && !traits.empty()) {
    phrase.text =
        words("filter.with_trait", {{"noun", phrase}, {"traits", words.locale().one_of(traits)}});
  }
  return phrase;
}

RichText filter_text(const Wording& words, const Filter& filter) {
  if (filter.card != Card::none) return words.card(filter.card, Form::a).text;
  return words("filter.a", {{"noun", filter_noun(words, filter)}});
}

RichText purchase_filter_text(const Wording& words, Filter filter) {
  if (filter.own && filter.neutral) filter.enemy = true;
  return filter_text(words, filter);
}

RichText condition_text(const Wording& words, const Condition& condition) {
  using Test = Condition::Test;
  const Filter& filter = condition.filter;
  switch (condition.test) {
    case Test::always: return "";
    case Test::force: return words("condition.force");
    case Test::in_play: return words("condition.in_play", {{"what", filter_text(words, filter)}});
    case Test::another_in_play:
      return words("condition.another_in_play", {{"noun", filter_noun(words, filter)}});
    case Test::enemy_in_play:
      return words("condition.enemy_in_play", {{"what", filter_text(words, filter)}});
    case Test::base: return words("condition.base", {{"card", words.card(filter.card, Form::the)}});
  }
  return "";
}

RichText self_text(const Wording& words, Card card) {
  return words("self." + std::string(name_of(words.cards()[card].kind)));
}

RichText gain_text(const Effect& effect) { return with_icon(effect.amount, name_of(effect.op)); }

RichText gain_clause(const Wording& words, const RichText& gains, Mood mood) {
  return words("effect.resources", {{"mood", {"", static_cast<int>(mood)}}, {"what", gains}});
}

RichText effect_clause(const Wording& words, Card card, const Effect& effect, Mood mood) {
  return words("effect." + std::string(name_of(effect.op)) + variant_of(effect),
               {{"mood", {"", static_cast<int>(mood)}},
                {"count", effect.amount},
                {"what", object_of(words, card, effect, mood)},
                {"noun", filter_noun(words, effect.filter)},
                {"self", self_text(words, card)}});
}

}  // namespace swdb
