#include "cards/ability_reader.h"

#include <fmt/format.h>

#include <algorithm>
#include <sstream>

#include "base/words.h"

namespace swdb::card_file {
namespace {

/// Each may set off on_opponent_discard, and all of those must fit in State::pending at once.
constexpr int kMaxRandomDiscards = 4;

std::uint8_t amount_in(const Node& node) { return node.number(1, kMaxFigure); }

template <class T>
bool is_one_of(T value, std::initializer_list<T> values) {
  return std::find(values.begin(), values.end(), value) != values.end();
}

std::vector<std::string> trait_ids(const CardSet& set) {
  std::vector<std::string> ids;
  ids.reserve(set.traits.size());
  for (const Label& trait : set.traits) ids.push_back(trait.id);
  return ids;
}

std::uint32_t trait_bit(std::string_view id, const CardSet& set) {
  for (std::size_t index = 0; index < set.traits.size(); ++index) {
    if (set.traits[index].id == id) return 1U << index;
  }
  return 0;
}

[[noreturn]] void fail_on_filter_word(const Node& node, const std::string& word,
                                      const CardSet& set) {
  std::vector<std::string> valid = filter_words();
  for (const auto& more : {trait_ids(set), set.ids()}) {
    valid.insert(valid.end(), more.begin(), more.end());
  }
  node.fail(tr("unknown trait or card {}{}", quote(word), advice(word, valid)));
}

/// Words of one sort are alternatives, and a card must fit every sort that is named.
Filter read_filter(const Node& node, const CardSet& set) {
  Filter filter{.own = false, .enemy = false, .neutral = false, .units = false, .ships = false};
  std::istringstream words(node.text());
  for (std::string typed; words >> typed;) {
    const std::string word = as_id(typed);
    if (word == "any" || word == "or") continue;
    bool* const flag = word == "own"       ? &filter.own
                       : word == "enemy"   ? &filter.enemy
                       : word == "neutral" ? &filter.neutral
                       : word == "unit"    ? &filter.units
                       : word == "ship"    ? &filter.ships
                       : word == "unique"  ? &filter.unique
                                           : nullptr;
    if (flag) {
      *flag = true;
    } else if (const std::uint32_t bit = trait_bit(word, set)) {
      filter.traits |= bit;
    } else if (const auto card = set.find(word)) {
      if (filter.card != Card::none) node.fail(tr("a filter can name only one card"));
      if (set[*card].kind == Kind::base)
        node.fail(tr("{} is a base, not a unit or ship", quote(word)));
      filter.card = *card;
    } else {
      fail_on_filter_word(node, word, set);
    }
  }
  if (!filter.own && !filter.enemy && !filter.neutral) {
    filter.own = filter.enemy = filter.neutral = true;
  }
  if (!filter.units && !filter.ships) filter.units = filter.ships = true;
  return filter;
}

/// For cards that end up in the player's deck.
Filter read_friendly_filter(const Node& node, const CardSet& set) {
  Filter filter = read_filter(node, set);
  if (filter.enemy && !(filter.own && filter.neutral)) {
    node.fail(tr("{} cannot take enemy cards: say own, neutral or both", quote(node.key)));
  }
  filter.enemy = false;
  return filter;
}

Condition read_condition(const Node& node, const CardSet& set) {
  static const std::vector<std::string> tests{"force", "in_play", "another_in_play",
                                              "enemy_in_play", "base"};
  const auto test_at = [](auto place) { return static_cast<Condition::Test>(place + 1); };
  if (node.type == Node::Type::text) {
    if (test_at(node.choice(tests)) != Condition::Test::force) {
      node.fail(tr("say which cards: {{ {} = \"...\" }}", as_keyword(node.string)));
    }
    return {Condition::Test::force, {}};
  }
  node.expect_keys(tests);
  if (node.children.size() != 1) node.fail(tr("{} takes exactly one condition", quote(node.key)));
  const Node& entry = node.children.front();
  Condition condition{test_at(std::find(tests.begin(), tests.end(), entry.key) - tests.begin()),
                      {}};
  if (condition.test == Condition::Test::force)
    entry.fail(tr(R"(write this condition as "force")"));
  if (condition.test != Condition::Test::base) {
    condition.filter = read_filter(entry, set);
    return condition;
  }
  const std::vector<std::string> ids = set.ids();
  condition.filter.card = set.all()[entry.choice(ids)];
  if (set[condition.filter.card].kind != Kind::base) {
    entry.fail(tr("{} is not a base", quote(entry.string)));
  }
  return condition;
}

Cost read_cost(const Node& node) {
  static const std::vector<std::string> keys{"exile_self", "resources", "discard", "exile"};
  Cost cost;
  if (node.type == Node::Type::text) {
    node.choice(std::span(keys).first(1));
    cost.exile_self = true;
    return cost;
  }
  node.expect_keys(keys);
  if (const Node* entry = node.find("exile_self")) cost.exile_self = entry->flag();
  if (const Node* entry = node.find("resources")) cost.resources = amount_in(*entry);
  if (const Node* entry = node.find("discard")) cost.discard = amount_in(*entry);
  if (const Node* entry = node.find("exile")) cost.exile = amount_in(*entry);
  return cost;
}

/// The key that an effect takes besides `if` and `else`, if any.
std::string_view option_of(Op op) {
  switch (op) {
    case Op::purchase: return "to";
    case Op::purge_row: return "damage_each";
    case Op::destroy_ship: return "or_in_row";
    default: return "";
  }
}

/// Reads the effects of one ability.
class EffectReader {
 public:
  EffectReader(CardSet& set, Timing timing, bool card_in_play)
      : set_(set), timing_(timing), card_in_play_(card_in_play) {}

  EffectList read_list(const Node& node) {
    if (node.items().size() > kMaxEffects) {
      node.fail(tr("an ability can have at most {} effects", kMaxEffects));
    }
    std::vector<Effect> effects;
    for (const Node& item : node.items()) effects.push_back(read(item));
    return store(effects);
  }

 private:
  EffectList store(const std::vector<Effect>& effects) {
    const EffectList list{static_cast<std::uint16_t>(set_.effects.size()),
                          static_cast<std::uint8_t>(effects.size())};
    set_.effects.insert(set_.effects.end(), effects.begin(), effects.end());
    return list;
  }

  static Op op_named(const std::string& word, const Node& node) {
    const auto op = named<Op>(word);
    if (!op) node.fail(tr("unknown effect {}{}", quote(word), advice(word, all_names<Op>())));
    return *op;
  }

  /// The entry of an effect's table that says what happens.
  static const Node& head_of(const Node& node) {
    const Node* head = nullptr;
    for (const Node& entry : node.entries()) {
      if (!named<Op>(entry.key)) continue;
      if (head) {
        entry.fail(tr("give each effect its own braces: [{{ {} = ... }}, {{ {} = ... }}]",
                      head->key, entry.key));
      }
      head = &entry;
    }
    if (head) return *head;
    for (const Node& entry : node.children) {
      if (entry.key != "if" && entry.key != "else") op_named(entry.key, entry);
    }
    node.fail(tr("an effect is missing, such as draw = 1"));
  }

  Effect read(const Node& node) {
    if (node.type == Node::Type::text) {
      Node head = node;
      head.key = as_keyword(node.string);
      head.type = Node::Type::boolean;
      head.integer = 1;
      return read_head(head);
    }
    const Node& head = head_of(node);
    Effect effect = read_head(head);
    std::vector<std::string> keys{head.key, "if", "else"};
    if (const std::string_view option = option_of(effect.op); !option.empty()) {
      keys.emplace_back(option);
      if (const Node* entry = node.find(option)) read_option(*entry, effect);
    }
    node.expect_keys(keys);
    if (const Node* condition = node.find("if")) effect.when = read_condition(*condition, set_);
    if (const Node* otherwise = node.find("else")) {
      if (!node.find("if")) otherwise->fail(tr(R"("else" needs an "if")"));
      if (otherwise->find("if"))
        otherwise->fail(tr(R"(the effect after "else" cannot have an "if")"));
      effect.otherwise = store({read(*otherwise)});
    }
    return effect;
  }

  Effect read_head(const Node& head) {
    Effect effect;
    effect.op = op_named(head.key, head);
    check_place(effect.op, head);
    switch (effect.op) {
      case Op::resources:
      case Op::force:
      case Op::attack:
      case Op::draw:
      case Op::repair:
      case Op::exile:
      case Op::damage:
      case Op::damage_base:
      case Op::opponent_discards: effect.amount = amount_in(head); break;
      case Op::opponent_discards_random: effect.amount = head.number(1, kMaxRandomDiscards); break;
      case Op::retrieve:
      case Op::discard_row:
      case Op::purge_row:
      case Op::exchange_discard: effect.filter = read_filter(head, set_); break;
      case Op::purchase:
      case Op::salvage:
      case Op::borrow: effect.filter = read_friendly_filter(head, set_); break;
      case Op::move_purchase:
        effect.landing = head.keyword<Landing>();
        if (effect.landing == Landing::discard) head.fail(tr("a purchase moves to deck or hand"));
        break;
      case Op::pick:
        effect.nested = read_gains(head, {"attack", "resources", "force", "repair"});
        if (effect.nested.count < 2) head.fail(tr(R"("pick" needs two options or more)"));
        break;
      case Op::scout:
        effect.nested = read_gain(head, {"attack", "resources", "force", "repair", "draw"});
        break;
      case Op::opponent_picks:
        effect.nested = read_gain(head, {"attack", "resources", "force"});
        break;
      case Op::next_purchase_to_deck:
      case Op::exchange_top:
      case Op::look:
      case Op::sift:
      case Op::destroy_ship:
      case Op::see_hand:
      case Op::hand_to_deck:
        if (head.type != Node::Type::boolean || !head.flag()) {
          head.fail(tr(R"(write this effect as "{0}" or {{ {0} = true }})", head.key));
        }
        break;
    }
    return effect;
  }

  void read_option(const Node& option, Effect& effect) const {
    if (effect.op == Op::purchase) {
      effect.landing = option.keyword<Landing>();
    } else if (effect.op == Op::purge_row) {
      effect.amount = amount_in(option);
    } else {
      effect.in_row = true;
      effect.filter = read_filter(option, set_);
    }
  }

  EffectList read_gains(const Node& node, const std::vector<std::string>& valid) {
    node.expect_keys(valid);
    std::vector<Effect> gains;
    gains.reserve(node.children.size());
    for (const Node& entry : node.children) gains.push_back(read_head(entry));
    return store(gains);
  }

  EffectList read_gain(const Node& node, const std::vector<std::string>& valid) {
    const EffectList gains = read_gains(node, valid);
    if (gains.count != 1)
      node.fail(tr("{} takes one gain, such as {{ force = 1 }}", quote(node.key)));
    return gains;
  }

  void check_place(Op op, const Node& node) const {
    if (op == Op::attack && !card_in_play_) {
      node.fail(
          tr(R"("attack" is gained by the card itself, which is not in play at this moment)"));
    }
    if (op == Op::move_purchase && timing_ != Timing::on_any_purchase) {
      node.fail(tr(R"("move_purchase" belongs in on_any_purchase)"));
    }
    const bool purchases = is_one_of(op, {Op::purchase, Op::salvage});
    const bool discards =
        is_one_of(op, {Op::opponent_discards, Op::opponent_discards_random, Op::opponent_picks});
    const bool after_purchase = is_one_of(timing_, {Timing::on_purchase, Timing::on_any_purchase});
    // A purchase may make the opponent discard, so a discard must not lead back to a purchase.
    if ((purchases && after_purchase) ||
        ((purchases || discards) && timing_ == Timing::on_opponent_discard)) {
      node.fail(tr("{} in {} could set itself off again and loop for ever", quote(node.key),
                   name_of(timing_)));
    }
  }

  CardSet& set_;
  Timing timing_;
  bool card_in_play_;
};

/// Reads the keys that stand beside `do`.
Ability read_terms(const Node& node, Timing timing, const CardSet& set) {
  static const std::vector<std::string> keys{"do", "needs", "cost", "first", "each"};
  const bool watches_cards = is_one_of(timing, {Timing::on_any_play, Timing::on_any_purchase});
  for (const Node& entry : node.children) {
    if (named<Op>(entry.key)) {
      entry.fail(tr(R"(here the effect goes under "do": do = {{ {} = ... }})", entry.key));
    }
  }
  node.expect_keys(keys);
  Ability ability;
  for (const Node& entry : node.children) {
    if (entry.key == "needs" || entry.key == "cost") {
      if (timing != Timing::use) entry.fail(tr(R"(only "use" can have {})", quote(entry.key)));
      if (entry.key == "needs") ability.needs = read_condition(entry, set);
      if (entry.key == "cost") ability.cost = read_cost(entry);
    } else if (entry.key != "do") {
      if (!watches_cards) {
        entry.fail(tr("only on_any_play and on_any_purchase can have {}", quote(entry.key)));
      }
      if (node.find("first") && node.find("each"))
        entry.fail(tr(R"(give "first" or "each", not both)"));
      ability.first_only = entry.key == "first";
      ability.trigger = read_filter(entry, set);
    }
  }
  return ability;
}

/// Why the moment of `timing` never comes for this card; empty if it does.
std::string why_never(Timing timing, const CardType& card) {
  if (timing == Timing::use) return "";
  if (timing >= Timing::on_reveal) {
    if (card.kind != Kind::base) return tr("is for bases only");
    const bool in_play_at_once =
        timing == Timing::on_reveal && card.supply == Supply::starting_base;
    return in_play_at_once ? tr("never applies: a starting base is not revealed") : "";
  }
  if (card.kind == Kind::base) return tr("is not for bases");
  if (timing == Timing::on_defeat && card.kind == Kind::ship) {
    return tr("never applies: ships do not attack the row");
  }
  if (timing == Timing::on_purchase && card.supply == Supply::starter) {
    return tr("never applies: starters are not purchased");
  }
  if (timing == Timing::reward && card.target == 0) {
    return tr("never applies: this card cannot be attacked in the row");
  }
  return "";
}

}  // namespace

const std::vector<std::string>& filter_words() {
  static const std::vector<std::string> words{"any",  "own",  "enemy",  "neutral",
                                              "unit", "ship", "unique", "or"};
  return words;
}

std::uint32_t read_trait(const Node& node, const CardSet& set) {
  const std::string id = as_id(node.text());
  const std::uint32_t bit = trait_bit(id, set);
  if (bit == 0) {
    node.fail(tr("unknown trait {}{}; a new one is declared under [traits]", quote(id),
                 did_you_mean(id, trait_ids(set))));
  }
  return bit;
}

Ability read_ability(const Node& node, Timing timing, const CardType& card, CardSet& set) {
  if (const std::string reason = why_never(timing, card); !reason.empty()) {
    node.fail(fmt::format("{} {}", quote(node.key), reason));
  }
  const bool has_terms = node.find("do") || node.find("needs") || node.find("cost") ||
                         node.find("first") || node.find("each");
  Ability ability = has_terms ? read_terms(node, timing, set) : Ability{};
  if (ability.cost.exile_self && card.kind == Kind::base)
    node.fail(tr("a base cannot exile itself"));
  const bool in_play = card.kind != Kind::base && !ability.cost.exile_self &&
                       is_one_of(timing, {Timing::use, Timing::on_play, Timing::on_defeat});
  ability.effects = EffectReader(set, timing, in_play).read_list(has_terms ? node.at("do") : node);
  if (ability.effects.empty()) {
    node.fail(tr("no effect is given; {} = false takes an ability away", node.key));
  }
  return ability;
}

void read_constant(const Node& node, CardType& card, const CardSet& set) {
  node.expect_keys(
      {"attack", "each", "if", "per_lost_base", "against_row", "shield", "targets_neutrals"});
  AttackBonus& bonus = card.bonus;
  for (const Node& entry : node.children) {
    const bool for_bases = entry.key == "shield" || entry.key == "targets_neutrals";
    if (for_bases && card.kind != Kind::base)
      entry.fail(tr("{} is for bases only", quote(entry.key)));
    if (!for_bases && !node.find("attack"))
      entry.fail(tr(R"({} goes with "attack")", quote(entry.key)));
    if (entry.key == "shield") card.shield = amount_in(entry);
    if (entry.key == "targets_neutrals") card.targets_neutrals = entry.flag();
    if (entry.key == "attack") bonus.amount = amount_in(entry);
    if (entry.key == "each") bonus.filter = read_filter(entry, set);
    if (entry.key == "if") bonus.when = read_condition(entry, set);
    if (entry.key == "per_lost_base") bonus.per_lost_base = entry.flag();
    if (entry.key == "against_row") bonus.against_row = entry.flag();
  }
  bonus.to_self = !node.find("each");
  if (bonus.amount > 0 && bonus.to_self && card.kind == Kind::base) {
    node.fail(tr(R"(a base does not attack: say with "each" which cards gain)"));
  }
}

}  // namespace swdb::card_file
