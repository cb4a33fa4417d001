#include "cards/effect_reader.h"

#include "base/words.h"
#include "cards/filter_reader.h"
#include "cards/spelling.h"

namespace swdb::card_file {
namespace {

using Argument = Spelling::Argument;
using Key = Spelling::Key;
using Need = Spelling::Need;

constexpr int kMaxDepth = 3;

constexpr auto kKeyNames = spellings("per", "from", "to", "to", "up_to", "damage_each", "discount",
                                     "paying", "or_in_row", "then");
constexpr Zones kOpenPiles{Zone::discard, Zone::exile, Zone::row, Zone::galaxy_discard};

Zone read_zone(const Node& node, Zones valid) {
  std::vector<std::string> names;
  for (const Zone zone : valid) names.emplace_back(name_of(zone));
  return *named<Zone>(names[node.choice(names)]);
}

std::vector<std::string> keys_beside(Op op) {
  std::vector<std::string> keys{std::string(name_of(op)), "if", "else", "optional"};
  for (const Key key : spelling_of(op).keys) keys.emplace_back(key_name(key));
  if (spelling_of(op).keys.has(Key::per)) keys.emplace_back("at_most");
  return keys;
}

Op op_named(const Node& entry) {
  const auto op = named<Op>(entry.key);
  if (!op)
    entry.fail(tr("unknown effect {}{}", quote(entry.key), advice(entry.key, all_names<Op>())));
  return *op;
}

/// The entry of an effect's table that says what happens.
const Node& head_of(const Node& node) {
  const Node* head = nullptr;
  for (const Node& entry : node.entries()) {
    if (!named<Op>(entry.key)) continue;
    if (head) {
      entry.fail(tr("give each effect its own braces: [{{ {} = ... }}, {{ {} = ... }}]", head->key,
                    entry.key));
    }
    head = &entry;
  }
  if (head) return *head;
  for (const Node& entry : node.children) {
    const bool is_key = std::ranges::count(kKeyNames, entry.key) > 0 || entry.key == "if" ||
                        entry.key == "else" || entry.key == "optional" || entry.key == "at_most";
    if (!is_key) op_named(entry);
  }
  node.fail(tr("no effect is named, such as draw = 1"));
}

/// A table of one entry.
Node table_of(const Node& entry) {
  Node table;
  table.key = entry.key;
  table.line = entry.line;
  table.children.push_back(entry);
  return table;
}

/// Gives each option its answer: the cards that it asks for, else its word, else its place.
void name_options(std::vector<Effect>& options) {
  Zones zones;
  Flags<Word> words;
  for (std::size_t index = 0; index < options.size(); ++index) {
    Effect& option = options[index];
    if (!option.from.empty() && !option.from.meets(zones) && option.op != Op::next_refill) {
      zones.add(option.from);
      continue;
    }
    option.word = spelling_of(option.op).word;
    if (option.op == Op::send || option.op == Op::send_self)
      option.word = named<Word>(name_of(option.to));
    if (!option.word || words.has(*option.word)) {
      option.word = static_cast<Word>(static_cast<std::size_t>(Word::first) + index);
    }
    words.add(*option.word);
  }
}

/// Reads the effects at one place.
class EffectReader {
 public:
  EffectReader(const Reading& reading, const Place& place) : reading_(reading), place_(place) {}

  std::vector<Effect> read_list(const Node& node) const {
    if (place_.depth > kMaxDepth) node.fail(tr("effects are nested more than {} deep", kMaxDepth));
    if (node.items().empty()) node.fail(tr("{} has no effect in it", quote(node.key)));
    if (node.items().size() > kMaxEffects) {
      node.fail(tr("an ability can have at most {} effects", kMaxEffects));
    }
    std::vector<Effect> effects(node.items().size());
    Place place = place_;
    for (std::size_t index = 0; index < effects.size(); ++index) {
      reading_.attempt(
          [&] { effects[index] = EffectReader(reading_, place).read(node.items()[index]); });
      place.open_slot = false;
    }
    return effects;
  }

  EffectList store(const std::vector<Effect>& effects) const {
    std::vector<Effect>& all = reading_.set.effects;
    const EffectList list{static_cast<std::uint16_t>(all.size()),
                          static_cast<std::uint8_t>(effects.size())};
    all.insert(all.end(), effects.begin(), effects.end());
    return list;
  }

 private:
  Effect blank(Op op) const {
    const Spelling& spelling = spelling_of(op);
    return {.op = op,
            .amount = spelling.amount,
            .to = spelling.to,
            .from = spelling.from,
            .card = reading_.card,
            .timing = place_.timing,
            .is_part = place_.depth > 0,
            .any_turn = place_.any_turn};
  }

  Effect read(const Node& node) const {
    if (node.type == Node::Type::text) {
      Node head = node;
      head.key = as_keyword(node.string);
      head.type = Node::Type::boolean;
      head.integer = 1;
      op_named(head);
      return read(table_of(head));
    }
    const Node& head = head_of(node);
    Effect effect = blank(op_named(head));
    const bool sound = reading_.each_entry(node, keys_beside(effect.op), [&](const Node& entry) {
      &entry == &head ? read_argument(head, effect) : read_key(entry, node, effect);
    });
    // What may follow hangs on the other keys.
    if (const Node* then = node.find("then"); then && spelling_of(effect.op).keys.has(Key::then)) {
      reading_.attempt([&] { effect.then = store(sequel_reader(effect).read_list(*then)); });
    }
    reading_.attempt([&] { check_place(effect, head); });
    if (sound) complete(node, effect);
    return effect;
  }

  EffectReader part_reader(bool for_each_player = false) const {
    Place place = place_;
    place.open_slot = false;
    if (for_each_player) place = {.timing = place_.timing, .any_turn = true, .depth = place_.depth};
    ++place.depth;
    return {reading_, place};
  }

  EffectReader sequel_reader(const Effect& effect) const {
    Place place = part_reader().place_;
    if (is_payment(effect)) return {reading_, place};
    place.has_it = place.can_move_it = true;
    place.deck_shown = effect.op == Op::show;
    place.open_slot = effect.from == Zones{Zone::row} && effect.to != Zone::none;
    place.choosing |= effect.op == Op::choose;
    return {reading_, place};
  }

  /// The short form `{ attack = 1, force = 1 }`.
  std::vector<Effect> read_gains(const Node& node, const std::vector<std::string>& valid) const {
    std::vector<Effect> gains(node.entries().size());
    reading_.each_entry(node, valid, [&](const Node& entry) {
      gains[&entry - node.children.data()] = part_reader().read(table_of(entry));
    });
    return gains;
  }

  EffectList read_gain(const Node& node, const std::vector<std::string>& valid) const {
    const std::vector<Effect> gains = read_gains(node, valid);
    if (gains.size() != 1)
      node.fail(tr("{} takes one gain, such as {{ force = 1 }}", quote(node.key)));
    return store(gains);
  }

  EffectList read_options(const Node& node) const {
    std::vector<Effect> options = node.type == Node::Type::list
                                      ? part_reader().read_list(node)
                                      : read_gains(node, gains_of(Argument::options));
    if (options.size() < 2) node.fail(tr(R"("pick" needs two options or more)"));
    for (const Effect& option : options) {
      if (!option.otherwise.empty()) node.fail(tr(R"(an option of "pick" cannot have an "else")"));
    }
    name_options(options);
    return store(options);
  }

  void read_argument(const Node& head, Effect& effect) const {
    CardSet& set = reading_.set;
    switch (spelling_of(effect.op).argument) {
      case Argument::nothing:
        if (head.type != Node::Type::boolean || !head.flag()) {
          head.fail(tr(R"(write this effect as "{0}" or {{ {0} = true }})", head.key));
        }
        break;
      case Argument::amount: effect.amount = read_amount(head); break;
      case Argument::small_amount: effect.amount = head.number(1, kMaxSmallAmount); break;
      case Argument::cards: effect.filter = read_filter(head, set); break;
      case Argument::friendly_cards: effect.filter = read_friendly_filter(head, set); break;
      case Argument::landing:
        effect.landing = head.keyword<Landing>();
        if (effect.landing == Landing::discard) head.fail(tr("a purchase moves to deck or hand"));
        break;
      case Argument::destination: effect.to = read_zone(head, kDestinations); break;
      case Argument::gain: effect.nested = read_gain(head, gains_of(Argument::gain)); break;
      case Argument::concession:
        effect.nested = read_gain(head, gains_of(Argument::concession));
        break;
      case Argument::options: effect.nested = read_options(head); break;
      case Argument::effects:
        effect.nested = store(part_reader(effect.op == Op::each_player).read_list(head));
        break;
    }
  }

  void read_key(const Node& entry, const Node& table, Effect& effect) const {
    CardSet& set = reading_.set;
    const std::string& key = entry.key;
    if (key == "if") {
      effect.when = read_condition(entry, set, place_.has_it);
    } else if (key == "else") {
      if (!table.find("if")) entry.fail(tr(R"("else" needs an "if")"));
      if (entry.find("if")) entry.fail(tr(R"(the effect after "else" cannot have an "if")"));
      effect.otherwise = store({read(entry)});
    } else if (key == "optional") {
      effect.consent = entry.flag() ? Consent::optional : Consent::compulsory;
    } else if (key == "per") {
      read_count(entry, effect.per, set, place_.has_it);
    } else if (key == "at_most") {
      if (!table.find("per")) entry.fail(tr("{} goes with {}", quote(key), quote("per")));
      effect.per.most = read_amount(entry);
    } else if (key == "from") {
      for (const Node& zone : entry.items())
        effect.from.add(read_zone(zone, sources_of(effect.op)));
    } else if (key == "to" && spelling_of(effect.op).keys.has(Key::lands)) {
      effect.landing = entry.keyword<Landing>();
    } else if (key == "to") {
      effect.to = read_zone(entry, kDestinations);
    } else if (key == "paying") {
      effect.paying = entry.flag();
    } else if (key == "or_in_row") {
      effect.from.add(Zone::row);
      effect.filter = read_filter(entry, set);
    } else if (key != "then") {
      effect.amount = read_amount(entry);
    }
  }

  /// Checks that the keys go together, and adds what follows from them.
  void complete(const Node& node, Effect& effect) const {
    const Flags<Key> keys = spelling_of(effect.op).keys;
    if (keys.has(Key::from) && effect.from.empty()) node.fail(missing("from"));
    if (keys.has(Key::to)) node.at("to");
    if (needs_sequel(effect.op)) node.at("then");
    if (effect.from.has(effect.to)) node.fail(tr(R"("from" and "to" name the same place)"));
    if (effect.op == Op::next_purchase && effect.amount == 0 &&
        effect.landing == Landing::discard) {
      node.fail(tr(R"("next_purchase" needs a "discount", or "to" with deck or hand)"));
    }
    if (effect.op == Op::next_refill) {
      Effect filling = part_reader().blank(Op::fill_slot);
      filling.filter = effect.filter;
      filling.from = effect.from;
      effect.nested = store({filling});
    }
  }

  void check_place(const Effect& effect, const Node& head) const {
    const Spelling& spelling = spelling_of(effect.op);
    const Flags<Need> needs = spelling.needs;
    const std::string name = quote(head.key);
    if (needs.has(Need::self_in_play) && !place_.in_play) {
      head.fail(
          tr(R"("attack" is gained by the card itself, which is not in play at this moment)"));
    }
    constexpr Flags kJustMoved{Timing::on_purchase, Timing::on_discarded, Timing::on_exiled,
                               Timing::on_destroyed};
    if (needs.has(Need::self_in_reach) && !place_.in_play && !kJustMoved.has(place_.timing)) {
      head.fail(tr("{} moves the card itself, which is out of reach at this moment", name));
    }
    if (needs.has(Need::named_card) && !place_.can_move_it) {
      head.fail(tr(
          R"(no card is meant here: put this in the "then" of one that shows, picks or moves a card)"));
    }
    if (needs.has(Need::open_slot) && !place_.open_slot) {
      head.fail(tr(R"({} must come first in the "then" of a move out of the row)", name));
    }
    if (effect.from.has(Zone::deck) && !place_.deck_shown) {
      head.fail(
          tr(R"(only shown cards can be taken from the deck: put this in the "then" of "show")"));
    }
    if (effect.op == Op::choose && place_.choosing)
      head.fail(tr(R"(one "choose" cannot hold another)"));
    if (!spelling.only_in.empty() && !spelling.only_in.has(place_.timing)) {
      head.fail(tr("{} belongs in {}", name, name_of(*spelling.only_in.begin())));
    }
    const bool stays_home = !effect.from.meets(kGalaxyZones) && !effect.from.has(Zone::play) &&
                            !kGalaxyZones.has(effect.to) && !effect.paying;
    if (place_.any_turn && !(needs.has(Need::any_turn) && stays_home)) {
      head.fail(
          tr("{} works only in its owner's turn, and this text may come in the opponent's", name));
    }
    if (loops(effect)) {
      head.fail(tr("{} in {} could set itself off again and loop for ever", name,
                   name_of(place_.timing)));
    }
  }

  bool loops(const Effect& effect) const {
    const Flags<Need> needs = spelling_of(effect.op).needs;
    const bool discards =
        needs.has(Need::no_discard_loop) ||
        (effect.to == Zone::discard && (effect.from.has(Zone::hand) || effect.op == Op::send));
    switch (place_.timing) {
      case Timing::on_purchase:
      case Timing::on_any_purchase: return needs.has(Need::no_purchase_loop);
      // A purchase may make the opponent discard, so a discard must not lead back to a purchase.
      case Timing::on_opponent_discard:
        return needs.meets({Need::no_purchase_loop, Need::no_discard_loop});
      case Timing::on_discarded: return discards;
      case Timing::on_exiled: return discards || effect.to == Zone::exile;
      case Timing::on_any_play: return effect.from.has(Zone::play);
      default: return false;
    }
  }

  const Reading& reading_;
  Place place_;
};

}  // namespace

Zones sources_of(Op op) {
  switch (op) {
    case Op::move:
      return {Zone::hand, Zone::deck, Zone::discard,       Zone::exile,
              Zone::play, Zone::row,  Zone::galaxy_discard};
    case Op::buy: return {Zone::exile, Zone::row, Zone::galaxy_discard};
    case Op::fill_slot:
    case Op::next_refill: return {Zone::exile, Zone::galaxy_discard};
    default: return kOpenPiles;
  }
}

std::string_view key_name(Key key) { return kKeyNames[static_cast<int>(key)]; }

std::vector<std::string> gains_of(Argument argument) {
  std::vector<std::string> gains{"attack", "resources", "force"};
  if (argument != Argument::concession) gains.emplace_back("repair");
  if (argument == Argument::gain) gains.emplace_back("draw");
  return gains;
}

bool needs_sequel(Op op) { return op == Op::choose || is_payment({.op = op}); }

EffectList read_effects(const Node& node, const Place& place, const Reading& reading) {
  const EffectReader reader(reading, place);
  return reader.store(reader.read_list(node));
}

}  // namespace swdb::card_file
