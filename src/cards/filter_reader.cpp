#include "cards/filter_reader.h"

#include <algorithm>
#include <charconv>
#include <sstream>

#include "base/words.h"
#include "cards/reading.h"

namespace swdb::card_file {
namespace {

using Test = Condition::Test;

constexpr std::string_view kNonStarter = "non-starter";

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
  const std::vector<std::string> others{std::string(kNonStarter), set.factions[Seat::first].id,
                                        set.factions[Seat::second].id};
  for (const auto& more : {trait_ids(set), others, set.ids()}) {
    valid.insert(valid.end(), more.begin(), more.end());
  }
  node.fail(tr("unknown trait or card {}{}", quote(word), advice(word, valid)));
}

/// The N of a word such as "cost>=N".
std::optional<std::uint8_t> bound_in(std::string_view word, std::string_view start) {
  if (!word.starts_with(start)) return std::nullopt;
  std::uint8_t bound = 0;
  const char* const end = word.data() + word.size();
  const auto [stop, error] = std::from_chars(word.data() + start.size(), end, bound);
  if (stop != end || error != std::errc() || bound > kMaxFigure) return std::nullopt;
  return bound;
}

/// A file's own traits and cards come before the words that are not reserved.
void add_word(const Node& node, const std::string& word, Filter& filter, const CardSet& set) {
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
    if (set[*card].kind == Kind::base) {
      node.fail(tr("{} is a base, not a unit or ship", quote(word)));
    }
    filter.card = *card;
  } else if (const auto seat = find_faction(word, set)) {
    filter.factions[*seat] = true;
  } else if (word == kNonStarter) {
    filter.starters = false;
  } else if (const auto least = bound_in(word, "cost>=")) {
    filter.least_cost = *least;
  } else if (const auto most = bound_in(word, "cost<=")) {
    filter.most_cost = *most;
  } else {
    fail_on_filter_word(node, word, set);
  }
}

/// Words of one sort are alternatives, and a card must fit every sort that is named.
Filter read_words(const Node& node, const CardSet& set) {
  Filter filter{.own = false, .enemy = false, .neutral = false, .units = false, .ships = false};
  std::istringstream words(node.text());
  for (std::string typed; words >> typed;) {
    const std::string word = as_id(typed);
    if (word != "any" && word != "or") add_word(node, word, filter, set);
  }
  if (!filter.own && !filter.enemy && !filter.neutral && filter.factions == PerSeat<bool>{}) {
    filter.own = filter.enemy = filter.neutral = true;
  }
  if (!filter.units && !filter.ships) filter.units = filter.ships = true;
  return filter;
}

/// The names of an enum's values but the first, which stands for none.
template <class Enum>
std::vector<std::string> names_after_first() {
  return {kNames<Enum>.begin() + 1, kNames<Enum>.end()};
}

void expect_it(const Node& node, bool has_it) {
  if (!has_it)
    node.fail(tr(
        R"(no card is meant here: put this in the "then" of one that shows, picks or moves a card)"));
}

Card read_base(const Node& node, const CardSet& set) {
  const Card base = set.all()[node.choice(set.ids())];
  if (set[base].kind != Kind::base) node.fail(tr("{} is not a base", quote(node.string)));
  return base;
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
                 suggestion(id, trait_ids(set))));
  }
  return bit;
}

std::optional<Seat> find_faction(std::string_view id, const CardSet& set) {
  if (const auto seat = set.find_seat(id)) return seat;
  for (const Seat seat : kSeats) {
    if (set.factions[seat].id == id) return seat;
  }
  return std::nullopt;
}

Filter compiled(Filter filter, CardSet& set) {
  decltype(set.verdicts)::value_type verdicts{};
  for (const Card card : set.all()) {
    for (const Seat seat : kSeats) {
      const bool fits =
          (filter.card == Card::none || filter.card == card) && set[card].fits(filter, seat);
      verdicts[index_of(card)] |= static_cast<int>(fits) << static_cast<int>(seat);
    }
  }
  const auto known = std::ranges::find(set.verdicts, verdicts);
  filter.verdicts = static_cast<std::uint16_t>(known - set.verdicts.begin());
  if (known == set.verdicts.end()) set.verdicts.push_back(verdicts);
  return filter;
}

Filter read_filter(const Node& node, CardSet& set) { return compiled(read_words(node, set), set); }

Filter read_friendly_filter(const Node& node, CardSet& set) {
  Filter filter = read_words(node, set);
  if (filter.enemy && !(filter.own && filter.neutral)) {
    node.fail(tr("{} cannot take enemy cards: say own, neutral or both", quote(node.key)));
  }
  filter.enemy = false;
  return compiled(filter, set);
}

Condition read_condition(const Node& node, CardSet& set, bool has_it) {
  static const std::vector<std::string> tests = names_after_first<Test>();
  Condition condition;
  if (node.type == Node::Type::text) {
    condition.test = static_cast<Test>(node.choice(tests) + 1);
    if (!kBareTests.has(condition.test)) {
      node.fail(tr("say which cards: {{ {} = \"...\" }}", as_keyword(node.string)));
    }
    return condition;
  }
  if (const Node* opposite = node.find("not"); opposite && node.children.size() == 1) {
    condition = read_condition(*opposite, set, has_it);
    condition.negated = !condition.negated;
    return condition;
  }

  std::vector<std::string> keys = tests;
  keys.insert(keys.end(), {"not", "at_least", "than"});
  node.expect_keys(keys);
  const auto is_test = [](const Node& entry) { return named<Test>(entry.key).has_value(); };
  if (std::ranges::count_if(node.children, is_test) != 1 || node.find("not")) {
    node.fail(tr("{} takes exactly one condition", quote(node.key)));
  }
  const Node& entry = *std::ranges::find_if(node.children, is_test);
  condition.test = *named<Test>(entry.key);
  if (kBareTests.has(condition.test))
    entry.fail(tr("write this condition as {}", quote(entry.key)));
  keys = {entry.key};
  if (kCountingTests.has(condition.test)) keys.emplace_back("at_least");
  if (condition.test == Test::more_in_row) keys.emplace_back("than");
  node.expect_keys(keys);

  if (condition.test == Test::it) expect_it(entry, has_it);
  if (condition.test == Test::more_in_row) condition.than = read_filter(node.at("than"), set);
  if (const Node* least = node.find("at_least")) condition.least = read_amount(*least);
  if (condition.test == Test::base) {
    condition.filter.card = read_base(entry, set);
  } else {
    condition.filter = read_filter(entry, set);
  }
  return condition;
}

void read_count(const Node& node, Count& count, CardSet& set, bool has_it) {
  static const std::vector<std::string> names = names_after_first<Count::Of>();
  if (node.type == Node::Type::text) {
    count.of = static_cast<Count::Of>(node.choice(names) + 1);
    if (count.of >= Count::Of::in_play) {
      node.fail(tr("say which cards: {{ {} = \"...\" }}", as_keyword(node.string)));
    }
    if (count.of == Count::Of::cost) expect_it(node, has_it);
    return;
  }
  node.expect_keys(names);
  if (node.children.size() != 1) node.fail(tr(R"("per" takes exactly one thing to count)"));
  const Node& entry = node.children.front();
  count.of = *named<Count::Of>(entry.key);
  if (count.of < Count::Of::in_play) entry.fail(tr("write this as per = {}", quote(entry.key)));
  count.filter = read_filter(entry, set);
}

}  // namespace swdb::card_file
