#include "text/filter_text.h"

#include <algorithm>

namespace swdb {
namespace {

constexpr int kPluralForms = 2;

Phrase noun(const Wording& words, const std::string& key, Number number) {
  const int gender = words("grammar.gender." + key) == "f" ? 1 : 0;
  if (number == Number::singular) return {words(key), gender};
  return {words("plural." + key), gender + kPluralForms};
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

/// "enemy unit", "Separatist card or neutral card".
RichText with_sides(const Wording& words, const Filter& filter, const Phrase& phrase) {
  std::vector<RichText> sides;
  for (const Seat seat : kSeats) {
    if (!filter.factions[seat]) continue;
    const std::string key = words.is_renamed(seat) ? "other" : words.cards().seat_id(seat);
    sides.push_back(
        words("filter.faction." + key, {{"noun", phrase}, {"faction", words.subject(seat)}}));
  }
  const std::string key = std::string("filter.side") + (filter.own ? "_own" : "") +
                          (filter.enemy ? "_enemy" : "") + (filter.neutral ? "_neutral" : "");
  if (words.locale().has(key)) sides.push_back(words(key, {{"noun", phrase}}));
  const bool every_side = filter.own && filter.enemy && filter.neutral;
  return every_side ? phrase.text : words.locale().one_of(sides);
}

}  // namespace

Phrase filter_noun(const Wording& words, const Filter& filter, Number number) {
  if (filter.card != Card::none) {
    if (number == Number::singular) return words.card(filter.card, Form::noun);
    Phrase copies = noun(words, "kind.card", number);
    copies.text = words("filter.copies", {{"card", words.card(filter.card)}});
    return copies;
  }
  Phrase phrase = noun(words,
                       filter.units == filter.ships ? "kind.card"
                       : filter.units               ? "kind.unit"
                                                    : "kind.ship",
                       number);

  std::vector<std::string> traits;
  const bool by_trait = filter.traits != 0 && traits_serve_as_noun(words, filter);
  for (int index = 0; index < std::ssize(words.cards().traits); ++index) {
    if ((filter.traits >> index & 1U) == 0) continue;
    const Phrase trait = noun(words, "trait." + words.cards().traits[index].id, number);
    if (by_trait && traits.empty()) phrase = trait;
    traits.push_back(by_trait && number == Number::plural ? trait.text : words.trait_name(index));
  }
  if (by_trait) phrase.text = words.locale().one_of(traits);

  const auto qualify = [&](bool applies, const char* key, const Phrase& detail = "") {
    if (applies) phrase.text = words(key, {{"noun", phrase}, {"detail", detail}});
  };
  qualify(filter.unique, "filter.unique");
  phrase.text = with_sides(words, filter, phrase);
  qualify(!filter.starters, "filter.non_starter");
  qualify(!by_trait && !traits.empty(), "filter.with_trait", words.locale().one_of(traits));
  qualify(filter.least_cost > 0, "filter.least_cost", filter.least_cost);
  qualify(filter.most_cost < kMaxFigure, "filter.most_cost", filter.most_cost);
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
  if (condition.test == Condition::Test::always) return "";
  const Filter& filter = condition.filter;
  const bool several = condition.least > 1 || condition.test == Condition::Test::more_in_row;
  const Phrase phrase = filter_noun(words, filter, several ? Number::plural : Number::singular);
  const std::string form = condition.least > 1 ? "several_" : "";
  return words((condition.negated ? "negation." : "condition.") + form +
                   std::string(name_of(condition.test)),
               {{"what", filter_text(words, filter)},
                {"noun", phrase},
                {"least", condition.least},
                {"than", filter_noun(words, condition.than, Number::plural)},
                {"card", words.card(filter.card, Form::the)}});
}

RichText counted_text(const Wording& words, const RichText& text, const Count& per) {
  if (per.of == Count::Of::nothing) return text;
  const RichText each = words("per." + std::string(name_of(per.of)),
                              {{"text", text}, {"noun", filter_noun(words, per.filter)}});
  return per.most == Count{}.most ? each
                                  : words("per.at_most", {{"text", each}, {"most", per.most}});
}

}  // namespace swdb
