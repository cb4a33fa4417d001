#include "cards/ability_reader.h"

#include <fmt/format.h>

#include "base/words.h"
#include "cards/effect_reader.h"
#include "cards/filter_reader.h"

namespace swdb::card_file {
namespace {

Place place_of(Timing timing, const CardType& card) {
  constexpr Flags kOutOfPlay{Timing::on_purchase, Timing::reward};
  const bool any_turn = kAnyTurnTimings.has(timing);
  return {.timing = timing,
          .in_play = card.kind != Kind::base && !any_turn && !kOutOfPlay.has(timing),
          .any_turn = any_turn,
          .has_it = timing == Timing::on_any_purchase || timing == Timing::on_any_defeat};
}

Cost read_cost(const Node& node, const Reading& reading) {
  static const std::vector<std::string> keys{"exile_self", "resources", "discard", "exile"};
  Cost cost;
  if (node.type == Node::Type::text) {
    node.choice(std::span(keys).first(1));
    cost.exile_self = true;
  } else if (node.find("move") || node.find("send_self")) {
    cost.move = read_effects(node, place_of(Timing::use, reading.type()), reading);
    for (const char* key : {"if", "optional", "up_to", "then"}) {
      if (const Node* entry = node.find(key)) entry->fail(tr("a cost cannot have {}", quote(key)));
    }
  } else {
    std::vector<std::string> valid = keys;
    valid.insert(valid.end(), {"move", "send_self"});
    reading.each_entry(node, valid, [&](const Node& entry) {
      if (entry.key == "exile_self") cost.exile_self = entry.flag();
      if (entry.key == "resources") cost.resources = read_amount(entry);
      if (entry.key == "discard") cost.discard = read_amount(entry);
      if (entry.key == "exile") cost.exile = read_amount(entry);
    });
  }
  if (cost.exile_self && reading.type().kind == Kind::base)
    node.fail(tr("a base cannot exile itself"));
  return cost;
}

/// Reads a key that stands beside `do`.
void read_term(const Node& entry, Timing timing, Ability& ability, const Reading& reading) {
  static const std::vector<std::string> keys{"do", "needs", "cost", "first", "each"};
  if (named<Op>(entry.key)) {
    entry.fail(tr(R"(here the effect goes under "do": do = {{ {} = ... }})", entry.key));
  }
  entry.expect_key(keys);
  if (entry.key == "needs" || entry.key == "cost") {
    if (timing != Timing::use) entry.fail(tr(R"(only "use" can have {})", quote(entry.key)));
    if (entry.key == "needs") ability.needs = read_condition(entry, reading.set, false);
    if (entry.key == "cost") ability.cost = read_cost(entry, reading);
  } else if (entry.key != "do") {
    ability.first_only = entry.key == "first";
    const bool watches = timing == Timing::on_any_play || timing == Timing::on_any_purchase ||
                         (timing == Timing::on_any_defeat && !ability.first_only);
    if (!watches) entry.fail(tr("{} cannot have {}", name_of(timing), quote(entry.key)));
    ability.trigger = read_filter(entry, reading.set);
  }
}

void expect_one_of_first_and_each(const Node& node, const Reading& reading) {
  if (node.find("first") && node.find("each")) {
    reading.complain(node, tr(R"(give "first" or "each", not both)"));
  }
}

Ability read_ability(const Node& node, Timing timing, const Reading& reading) {
  const std::string never = why_never(timing, reading.type());
  if (!never.empty() && reading.knows({"faction", "kind", "pile", "cost", "target"})) {
    reading.complain(node, fmt::format("{} {}", quote(node.key), never));
  }
  Ability ability;
  const Node* effects = &node;
  if (node.find("do") || node.find("needs") || node.find("cost") || node.find("first") ||
      node.find("each")) {
    bool sound = true;
    for (const Node& entry : node.children) {
      sound &= reading.attempt([&] { read_term(entry, timing, ability, reading); });
    }
    expect_one_of_first_and_each(node, reading);
    if (!sound && !node.find("do")) return ability;
    effects = &node.at("do");
  }
  if (effects->items().empty()) {
    node.fail(tr("no effect is given; {} = false takes an ability away", node.key));
  }
  Place place = place_of(timing, reading.type());
  const auto cost = reading.set[ability.cost.move];
  place.in_play &= !ability.cost.exile_self && (cost.empty() || cost[0].op != Op::send_self);
  ability.effects = read_effects(*effects, place, reading);
  return ability;
}

/// Checks that a key of `constant` suits the card, and has the key that it goes with.
void check_constant_key(const Node& entry, const Node& table, const Reading& reading) {
  const std::string& key = entry.key;
  const auto among = [&](std::initializer_list<std::string_view> keys) {
    return std::ranges::count(keys, key) > 0;
  };
  const auto expect_beside = [&](const char* other) {
    if (!table.find(other)) entry.fail(tr("{} goes with {}", quote(key), quote(other)));
  };
  if (among({"if", "else", "per", "per_lost_base", "against_row"})) expect_beside("attack");
  if (key == "each" && !table.find("discount")) expect_beside("attack");
  if (key == "first") expect_beside("discount");
  if (key == "else") expect_beside("if");
  if (key == "at_most") expect_beside("per");
  if (key == "captures") expect_beside("targets_ships");
  if (key == "discount" && table.find("attack")) {
    entry.fail(tr(R"(give "attack" or "discount", not both)"));
  }
  if (!reading.knows({"kind"})) return;
  const Kind kind = reading.type().kind;
  if (kind != Kind::base && among({"shield", "ship_hit_points", "keeps_resources"})) {
    entry.fail(fmt::format("{} {}", quote(key), tr("is for bases only")));
  }
  if (kind == Kind::base && among({"targets_ships", "to_hand_when_shown"})) {
    entry.fail(fmt::format("{} {}", quote(key), tr("is not for bases")));
  }
  if (kind == Kind::ship && among({"targets_neutrals", "targets_ships"})) {
    entry.fail(fmt::format("{} {}", quote(key), tr("never applies: ships do not attack the row")));
  }
}

void read_constant(const Node& node, const Reading& reading) {
  static const std::vector<std::string> keys{"attack",
                                             "each",
                                             "if",
                                             "else",
                                             "per",
                                             "at_most",
                                             "per_lost_base",
                                             "against_row",
                                             "shield",
                                             "targets_neutrals",
                                             "targets_ships",
                                             "captures",
                                             "ship_hit_points",
                                             "keeps_resources",
                                             "discount",
                                             "first",
                                             "to_hand_when_shown"};
  CardType& card = reading.type();
  CardSet& set = reading.set;
  AttackBonus& bonus = card.bonus;
  Filter& filter = node.find("discount") ? card.discount.filter : bonus.filter;
  const bool sound = reading.each_entry(node, keys, [&](const Node& entry) {
    check_constant_key(entry, node, reading);
    const std::string& key = entry.key;
    if (key == "attack") bonus.amount = read_amount(entry);
    if (key == "each" || key == "first") filter = read_filter(entry, set);
    if (key == "if") bonus.when = read_condition(entry, set, false);
    if (key == "else") bonus.otherwise = read_amount(entry);
    if (key == "per") read_count(entry, bonus.per, set, false);
    if (key == "at_most") bonus.per.most = read_amount(entry);
    if (key == "per_lost_base" && entry.flag()) bonus.per.of = Count::Of::lost_base;
    if (key == "against_row") bonus.against_row = entry.flag();
    if (key == "shield") card.shield = read_amount(entry);
    if (key == "targets_neutrals") card.targets_neutrals = entry.flag();
    if (key == "targets_ships") card.targets_ships = entry.flag();
    if (key == "captures") card.captures = entry.flag();
    if (key == "ship_hit_points") card.ship_hit_points = read_amount(entry);
    if (key == "keeps_resources") card.keeps_resources = entry.flag();
    if (key == "discount") card.discount.amount = read_amount(entry);
    if (key == "to_hand_when_shown") card.to_hand_when_shown = entry.flag();
  });
  expect_one_of_first_and_each(node, reading);
  card.discount.first_only = node.find("first") != nullptr;
  bonus.to_self = !node.find("each") || bonus.amount == 0;
  if (sound && bonus.amount > 0 && bonus.to_self && card.kind == Kind::base) {
    node.fail(tr(R"(a base does not attack: say with "each" which cards gain)"));
  }
}

}  // namespace

std::string why_never(Timing timing, const CardType& card) {
  constexpr Flags kForBases{Timing::on_reveal, Timing::on_lost};
  constexpr Flags kForAll{Timing::use,
                          Timing::turn_start,
                          Timing::on_any_play,
                          Timing::on_any_purchase,
                          Timing::on_opponent_discard,
                          Timing::on_any_defeat};
  const bool base = card.kind == Kind::base;
  if (!kForAll.has(timing) && kForBases.has(timing) != base) {
    return base ? tr("is not for bases") : tr("is for bases only");
  }
  if (timing == Timing::on_reveal && card.supply == Supply::starting_base) {
    return tr("never applies: a starting base is not revealed");
  }
  if (timing == Timing::turn_start && card.kind == Kind::unit) {
    return tr("never applies: no unit is in play as a turn starts");
  }
  if (timing == Timing::on_destroyed && card.kind == Kind::unit) {
    return tr("never applies: only ships are destroyed");
  }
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

void read_abilities(const Node& entry, const Reading& reading) {
  for (const Node& node : entry.children) {
    reading.attempt([&] {
      if (node.key == "constant") read_constant(node, reading);
      if (const auto timing = named<Timing>(node.key)) {
        reading.type().abilities[static_cast<int>(*timing)] = read_ability(node, *timing, reading);
        reading.type().timings.add(*timing);
      }
    });
  }
}

}  // namespace swdb::card_file
