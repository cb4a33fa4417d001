#include "workshop/vocabulary.h"

#include <fmt/format.h>

#include "cards/ability_reader.h"
#include "cards/effect_reader.h"
#include "cards/filter_reader.h"
#include "cards/spelling.h"
#include "workshop/field.h"
#include "workshop/forms.h"

namespace swdb::workshop {
namespace {

using Argument = Spelling::Argument;
using Key = Spelling::Key;
using Test = Condition::Test;

/// An effect is in the group whose table in the locale files has its label.
constexpr auto kGroups =
    spellings("gains", "harm", "piles", "purchases", "galaxy", "sequels", "joining");
constexpr std::array kKinds{Kind::unit, Kind::ship, Kind::base};

template <class Enum>
json::array names_json(Flags<Enum> values) {
  json::array names;
  for (const Enum value : values) names.emplace_back(name_of(value));
  return names;
}

Shape number(int least = 1, int most = kMaxFigure) {
  return Shape("number", least).with("least", least).with("most", most);
}
Shape flag() { return {"flag", true}; }
Shape bare() { return {"bare", true}; }
Shape texts() { return {"texts", json::object()}; }
Shape filter() { return {"filter", "any"}; }
Shape variant(std::string_view menu, json::value start) {
  return Shape("variant", std::move(start)).with_text("menu", menu);
}
Shape condition() { return variant("condition", json::string(name_of(Test::force))); }
json::object plain_effect(Op op = Op::draw) { return table_of(name_of(op), 1); }
Shape effects(json::array start = json::array(1, plain_effect())) {
  return Shape("list", std::move(start))
      .with_text("menu", "effect")
      .with("most", kMaxEffects)
      .with("item", plain_effect());
}

Shape table(Fields fields, json::object start) {
  return Shape("table", std::move(start)).with("fields", std::move(fields.list));
}

class Vocabulary {
 public:
  explicit Vocabulary(const Locale& locale) : locale_(locale) {}

  json::object whole() const {
    json::object menus;
    menus["effect"] = effect_menu().list;
    menus["gain"] = gain_menu(Argument::gain).list;
    menus["concession"] = gain_menu(Argument::concession).list;
    menus["condition"] = condition_menu().list;
    menus["count"] = count_menu().list;
    menus["cost"] = cost_menu().list;
    json::object all;
    all["face"] = face().list;
    all["abilities"] = abilities().list;
    all["menus"] = std::move(menus);
    all["filter"] = filter_sorts();
    all["blanks"] = blanks();
    return all;
  }

 private:
  json::string label(std::string_view section, std::string_view word) const {
    return json::string(locale_(fmt::format("workshop.{}.{}", section, word)));
  }

  Field field(std::string_view key, Shape&& shape, std::string_view section = "key") const {
    return {key, label(section, key), std::move(shape)};
  }

  /// One of `words`, labelled from a section of the locale files.
  Shape choice(std::string_view section, const json::array& words,
               std::string_view type = "choice") const {
    json::array options;
    for (const json::value& word : words) {
      options.push_back(option(word, label(section, word.get_string())));
    }
    return Shape(type, words.empty() ? json::value() : words[0])
        .with("options", std::move(options));
  }

  Shape destination() const { return choice("zone", names_json(card_file::kDestinations)); }
  /// For a card that is named already. One that went back to the hand could be played for ever.
  Shape sending() const { return destination().with_text("start", name_of(Zone::deck)); }
  Shape landing() const { return choice("zone", words_json({"deck", "hand", "discard"})); }

  Shape sources(Op op) const {
    Shape shape = choice("zone", names_json(card_file::sources_of(op)), "choices");
    shape.keys["start"] =
        name_of(card_file::sources_of(op).has(Zone::discard) ? Zone::discard : Zone::exile);
    return shape;
  }

  Shape argument_of(Argument argument) const {
    switch (argument) {
      case Argument::nothing: break;
      case Argument::amount: return number();
      case Argument::small_amount: return number(1, card_file::kMaxSmallAmount);
      case Argument::cards:
      case Argument::friendly_cards: return filter();
      case Argument::landing: return choice("zone", words_json({"deck", "hand"}));
      case Argument::destination: return sending();
      case Argument::gain: return variant("gain", plain_effect(Op::force));
      case Argument::concession: return variant("concession", plain_effect(Op::force));
      case Argument::options:
        return effects(json::array{plain_effect(Op::resources), plain_effect(Op::force)});
      case Argument::effects: return effects();
    }
    return bare();
  }

  Field key_beside(Op op, Key key) const {
    const std::string_view name = card_file::key_name(key);
    switch (key) {
      case Key::per: return field(name, variant("count", table_of("in_play", "any")));
      case Key::from: return field(name, sources(op)).shown();
      case Key::to: return field(name, destination()).shown();
      case Key::lands: return field(name, landing());
      case Key::discount: return field(name, number()).shown();
      case Key::paying: return field(name, flag());
      case Key::or_in_row: return field(name, filter());
      case Key::then: return field(name, effects()).shown(card_file::needs_sequel(op));
      case Key::up_to:
      case Key::damage_each: break;
    }
    return field(name, number());
  }

  Field effect(Op op) const {
    const Spelling& spelling = spelling_of(op);
    Fields fields;
    for (const Key key : spelling.keys) {
      fields << key_beside(op, key);
      if (key == Key::per) fields << field("at_most", number()).after({"per"});
    }
    fields << field("if", condition())
           << field("else", variant("effect", plain_effect())).after({"if"})
           << field("optional",
                    Shape("choice", true)
                        .with("options", json::array{option(true, label("consent", "yes")),
                                                     option(false, label("consent", "no"))}));

    json::array timings;
    for (int index = 0; index < kTimings; ++index) {
      const auto timing = static_cast<Timing>(index);
      const bool in_turn =
          !kAnyTurnTimings.has(timing) || spelling.needs.has(Spelling::Need::any_turn);
      if (in_turn && (spelling.only_in.empty() || spelling.only_in.has(timing))) {
        timings.emplace_back(name_of(timing));
      }
    }
    return Field(name_of(op), name_of(op), argument_of(spelling.argument))
        .with("fields", std::move(fields.list))
        .with("only", std::move(timings));
  }

  Fields effect_menu() const {
    Fields menu;
    for (const std::string_view group : kGroups) {
      for (const std::string_view name : kNames<Op>) {
        const std::string key = fmt::format("workshop.effect.{}.{}", group, name);
        if (!locale_.has(key)) continue;
        menu << effect(*named<Op>(name))
                    .with("name", json::string(locale_(key)))
                    .with("group", label("group", group));
      }
    }
    return menu;
  }

  Fields gain_menu(Argument argument) const {
    Fields menu;
    for (const std::string& gain : card_file::gains_of(argument)) {
      menu << field(gain, number(), "effect.gains");
    }
    return menu;
  }

  Fields condition_menu() const {
    Fields menu;
    for (const std::string_view name : std::span(kNames<Test>).subspan(1)) {
      const Test test = *named<Test>(name);
      Fields fields;
      if (card_file::kCountingTests.has(test)) fields << field("at_least", number());
      if (test == Test::more_in_row) fields << field("than", filter()).shown();
      Shape shape = card_file::kBareTests.has(test) ? bare() : filter();
      if (test == Test::base) shape = Shape("choice", "").with_text("list", "bases");
      menu << field(name, std::move(shape), "condition").with("fields", std::move(fields.list));
    }
    return menu << field("not", condition(), "condition");
  }

  Fields count_menu() const {
    Fields menu;
    for (const std::string_view name : std::span(kNames<Count::Of>).subspan(1)) {
      menu << field(name, *named<Count::Of>(name) < Count::Of::in_play ? bare() : filter(),
                    "count");
    }
    return menu;
  }

  Fields cost_menu() const {
    Fields payments;
    payments << field("exile_self", flag(), "cost").only({"unit", "ship"});
    for (const char* key : {"resources", "discard", "exile"})
      payments << field(key, number(), "cost");

    Fields menu;
    for (const char* key : {"resources", "discard", "exile"}) {
      menu << field(key, number(), "cost").with("fields", payments.list);
    }
    Fields zones;
    zones << key_beside(Op::move, Key::from) << key_beside(Op::move, Key::to);
    return menu << field("exile_self", bare(), "cost").with("fields", payments.list)
                << field("move", filter(), "cost").with("fields", zones.list)
                << field("send_self", sending(), "cost");
  }

  Fields face() const {
    const Words cards{"unit", "ship"};
    const auto figure = [&](const char* key, int least) {
      return field(key, number(least)).shown();
    };
    Fields fields;
    return fields << field("name", texts()).shown()
                  << field("faction",
                           choice("word", words_json({"neutral"})).with_text("list", "factions"))
                         .shown()
                  << field("kind", choice("word", words_json({"unit", "ship", "base"}))).shown()
                  << field("pile", choice("pile", words_json({"galaxy", "starter", "pilots"})))
                         .shown()
                         .only(cards)
                  << field("pile",
                           choice("pile", words_json({"base", "beginner_base", "starting_base"})))
                         .shown()
                         .only({"base"})
                  << figure("cost", 0).only(cards) << figure("attack", 0).only(cards)
                  << figure("resources", 0).only(cards) << figure("force", 0).only(cards)
                  << figure("hit_points", 1).only({"ship", "base"}).with_text("blank", "")
                  << figure("target", 0).only({"unit"}).with("blank", label("word", "as_cost"))
                  << figure("copies", 1).only(cards) << field("unique", flag()).shown().only(cards)
                  << field("traits", Shape("choices", json::array()).with_text("list", "traits"))
                         .shown()
                         .only(cards);
  }

  Field ability(Timing timing) const {
    Fields fields;
    if (timing == Timing::use) {
      fields << field("needs", condition())
             << field("cost", variant("cost", plain_effect(Op::resources)));
    }
    if (timing == Timing::on_any_play || timing == Timing::on_any_purchase) {
      fields << field("first", filter());
    }
    if (timing == Timing::on_any_play || timing == Timing::on_any_purchase ||
        timing == Timing::on_any_defeat) {
      fields << field("each", filter());
    }
    fields << field("do", effects()).shown();

    json::array kinds;
    for (const Kind kind : kKinds) {
      CardType card;
      card.kind = kind;
      card.target = kind == Kind::unit ? 1 : 0;
      if (card_file::why_never(timing, card).empty()) kinds.emplace_back(name_of(kind));
    }
    return field(name_of(timing),
                 table(std::move(fields), table_of("do", effects().keys.at("start"))), "timing")
        .with("only", std::move(kinds));
  }

  Field constant() const {
    const auto lasting = [&](const char* key, Shape shape, Words kinds) {
      return field(key, std::move(shape), "constant").only(kinds);
    };
    Fields fields;
    fields << field("attack", number(), "constant") << field("discount", number(), "constant")
           << field("each", filter()).after({"attack", "discount"})
           << field("first", filter()).after({"discount"})
           << key_beside(Op::attack, Key::per).after({"attack"})
           << field("at_most", number()).after({"per"})
           << field("if", condition()).after({"attack"}) << field("else", number()).after({"if"})
           << field("against_row", flag(), "constant").after({"attack"})
           << lasting("targets_neutrals", flag(), {"unit", "base"})
           << lasting("targets_ships", flag(), {"unit"})
           << field("captures", flag(), "constant").after({"targets_ships"})
           << lasting("shield", number(), {"base"})
           << lasting("ship_hit_points", number(), {"base"})
           << lasting("keeps_resources", flag(), {"base"})
           << lasting("to_hand_when_shown", flag(), {"unit", "ship"});
    return field("constant", table(std::move(fields), {}), "timing");
  }

  Fields abilities() const {
    Fields fields;
    for (int index = 0; index < kTimings; ++index) fields << ability(static_cast<Timing>(index));
    return fields << constant() << field("lands", landing()).only({"unit", "ship"})
                  << field("text", texts()) << field("doubt", texts());
  }

  /// The words of a filter, sort by sort.
  json::array filter_sorts() const {
    const auto sort = [&](const char* key, Shape shape) {
      return field(key, std::move(shape), "sort");
    };
    const auto some = [&](Words words) { return choice("word", words_json(words), "choices"); };
    Fields sorts;
    sorts << sort("faction", some({"own", "enemy", "neutral"}).with_text("list", "factions"))
          << sort("kind", some({"unit", "ship"}))
          << sort("trait", some({}).with_text("list", "traits"))
          << sort("only", some({"unique", "non-starter"}))
          << sort("card", choice("word", {}).with_text("list", "cards"))
          << sort("least", number(0)).with_text("prefix", "cost>=")
          << sort("most", number(0)).with_text("prefix", "cost<=");
    return sorts.list;
  }

  /// A new card of each kind, but for its faction.
  json::object blanks() const {
    json::object cards;
    for (const Kind kind : kKinds) {
      json::object card;
      card["name"] = table_of(locale_.language(), label("new", name_of(kind)));
      card["kind"] = name_of(kind);
      if (kind != Kind::base) card["cost"] = 3;
      if (kind != Kind::unit) card["hit_points"] = kind == Kind::base ? 12 : 3;
      cards[name_of(kind)] = std::move(card);
    }
    return cards;
  }

  const Locale& locale_;
};

}  // namespace

json::object vocabulary_json(const Locale& locale) { return Vocabulary(locale).whole(); }

Locale::Entries labels_by_word(const Locale& locale) {
  Locale::Entries labels;
  for (const char* section : {"key.", "timing.", "effect.", "constant."}) {
    for (const auto& [key, label] : locale.with_prefix(std::string("workshop.") + section)) {
      labels.emplace(key.substr(key.rfind('.') + 1), label);
    }
  }
  return labels;
}

}  // namespace swdb::workshop
