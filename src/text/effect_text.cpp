#include "text/effect_text.h"

#include "cards/spelling.h"

namespace swdb {
namespace {

using Takes = Spelling::Argument;

/// Writes the effects of one text, about one "it".
class ClauseWriter {
 public:
  ClauseWriter(const Wording& words, Card it) : words_(words), it_(it) {}

  RichText clause(const Effect& effect, Mood mood) const {
    const Op op = effect.op == Op::send_self ? Op::send : effect.op;  // They differ only in "it".
    const RichText text =
        words_("effect." + std::string(name_of(op)) + variant_of(effect),
               {{"mood", {"", static_cast<int>(mood)}},
                {"count", effect.amount},
                {"what", object_of(effect, mood)},
                {"noun", filter_noun(words_, effect.filter)},
                {"nouns", filter_noun(words_, effect.filter, Number::plural)},
                {"from", sources_of(effect)},
                {"it", effect.op == Op::send_self ? self_text(words_, effect.card) : it_text()},
                {"self", self_text(words_, effect.card)}});
    return counted_text(words_, effect.paying ? words_("ability.paying", {{"effect", text}}) : text,
                        effect.per);
  }

 private:
  /// Where an effect has several entries, the end of the key that fits.
  static std::string variant_of(const Effect& effect) {
    const Spelling& spelling = spelling_of(effect.op);
    if (spelling.keys.has(Spelling::Key::or_in_row))
      return effect.from.has(Zone::row) ? ".in_row" : ".in_play";
    if (spelling.keys.has(Spelling::Key::to) || spelling.argument == Takes::destination) {
      return "." + std::string(name_of(effect.to));
    }
    if (spelling.keys.has(Spelling::Key::lands) || spelling.argument == Takes::landing) {
      const bool cheaper = spelling.keys.has(Spelling::Key::discount) && effect.amount > 0;
      return (cheaper ? ".cheaper_" : ".") + std::string(name_of(effect.landing));
    }
    return "";
  }

  RichText it_text() const {
    return it_ == Card::none ? words_("self.it") : words_.card(it_, Form::object).text;
  }

  RichText sources_of(const Effect& effect) const {
    std::vector<RichText> zones;
    for (const Zone zone : effect.from)
      zones.push_back(words_("zone." + std::string(name_of(zone))));
    return words_.locale().one_of(zones);
  }

  /// A part of a compound effect, with its own condition and its `then`.
  RichText part(const Effect& effect, Mood mood) const {
    RichText text = clause(effect, mood);
    if (says_may(effect)) text = words_("ability.if_you_wish", {{"effect", text}});
    if (!effect.then.empty() && !is_payment(effect)) {
      text = words_(
          "ability.and_then",
          {{"effect", text}, {"next", ClauseWriter(words_, Card::none).parts(effect.then, mood)}});
    }
    if (effect.when.test == Condition::Test::always) return text;
    text = words_("ability.provided",
                  {{"effect", text}, {"condition", condition_text(words_, effect.when)}});
    if (effect.otherwise.empty()) return text;
    return words_("ability.or_else", {{"effect", text}, {"next", parts(effect.otherwise, mood)}});
  }

  RichText parts(EffectList list, Mood mood) const {
    std::vector<RichText> clauses;
    for (const Effect& effect : words_.cards()[list]) clauses.push_back(part(effect, mood));
    return words_.locale().all_of(clauses, clauses.empty() ? "" : clauses.back());
  }

  /// "gain 1 attack or 1 Force", "gain 3 resources or repair 3 damage".
  RichText options_text(const Effect& pick, Mood mood) const {
    std::vector<RichText> gains;
    std::vector<RichText> clauses;
    for (const Effect& option : words_.cards()[pick.nested]) {
      is_plain_gain(option) ? gains.push_back(gain_text(option))
                            : clauses.push_back(part(option, mood));
    }
    if (!gains.empty())
      clauses.insert(clauses.begin(), gain_clause(words_, words_.locale().one_of(gains), mood));
    return words_.locale().one_of(clauses);
  }

  /// What an opponent who does not discard lets the card's owner have.
  RichText concession_text(const Effect& effect) const {
    const Effect& gain = words_.cards()[effect.nested].front();
    return words_(gain.op == Op::attack ? "concession.attack" : "concession.gain",
                  {{"gain", gain_text(gain)}, {"self", self_text(words_, effect.card)}});
  }

  RichText cards_text(const Effect& effect) const {
    if (effect.amount > 1 && spelling_of(effect.op).keys.has(Spelling::Key::up_to)) {
      return words_(
          effect.consent == Consent::compulsory ? "filter.several" : "filter.up_to",
          {{"most", effect.amount}, {"noun", filter_noun(words_, effect.filter, Number::plural)}});
    }
    if (effect.from == Zones{Zone::play} && words_.cards()[effect.card].kind != Kind::base) {
      return words_("filter.another", {{"noun", filter_noun(words_, effect.filter)}});
    }
    return filter_text(words_, effect.filter);
  }

  /// The words for what the effect's name is followed by in a card file.
  RichText object_of(const Effect& effect, Mood mood) const {
    switch (spelling_of(effect.op).argument) {
      case Takes::amount:
      case Takes::small_amount:
        if (effect.op == Op::pay) return parts(effect.then, Mood::infinitive);
        return is_payment(effect) ? parts(effect.then, mood) : gain_text(effect);
      case Takes::nothing: {
        Filter ships = effect.filter;  // That of `or_in_row`.
        ships.units = false;
        return filter_text(words_, ships);
      }
      case Takes::cards: return cards_text(effect);
      case Takes::friendly_cards: return purchase_filter_text(words_, effect.filter);
      case Takes::landing:
      case Takes::destination: return "";
      case Takes::gain: return parts(effect.nested, Mood::command);
      case Takes::concession: return concession_text(effect);
      case Takes::options: return options_text(effect, mood);
      case Takes::effects:
        return parts(effect.nested, effect.op == Op::each_player ? Mood::command : mood);
    }
    return "";
  }

  const Wording& words_;
  Card it_;
};

}  // namespace

RichText self_text(const Wording& words, Card card) {
  return words("self." + std::string(name_of(words.cards()[card].kind)));
}

bool is_plain_gain(const Effect& effect) {
  return (effect.op == Op::resources || effect.op == Op::force || effect.op == Op::attack) &&
         effect.when.test == Condition::Test::always && effect.per.of == Count::Of::nothing &&
         effect.consent != Consent::optional;
}

bool says_may(const Effect& effect) {
  const Spelling& spelling = spelling_of(effect.op);
  const bool up_to =
      effect.amount > 1 && (effect.op == Op::exile || spelling.keys.has(Spelling::Key::up_to));
  if (up_to || is_payment(effect) || effect.op == Op::move_purchase) return false;
  if (effect.consent != Consent::by_the_rules) return effect.consent == Consent::optional;
  // What a player chose to use must be carried out, but a trigger's exile or purchase need not.
  const bool exiles = effect.to == Zone::exile && !effect.from.empty();
  return effect.timing != Timing::use && effect.timing != Timing::reward &&
         (exiles || spelling.needs.has(Spelling::Need::no_purchase_loop));
}

RichText gain_text(const Effect& effect) { return with_icon(effect.amount, name_of(effect.op)); }

RichText gain_clause(const Wording& words, const RichText& gains, Mood mood) {
  return words("effect.resources", {{"mood", {"", static_cast<int>(mood)}}, {"what", gains}});
}

RichText effect_clause(const Wording& words, const Effect& effect, Mood mood, Card it) {
  return ClauseWriter(words, it).clause(effect, mood);
}

}  // namespace swdb
