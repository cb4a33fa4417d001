#include <fmt/format.h>

#include <sstream>

#include "base/embedded.h"
#include "cards/card_file.h"
#include "cards/catalogue.h"
#include "engine/engine.h"
#include "fuzz/play_on.h"
#include "fuzz/target.h"
#include "text/card_text.h"

namespace swdb::fuzz {
namespace {

/// The value of each built-in ability that is written on one line.
std::vector<std::string> built_in_abilities() {
  std::vector<std::string> values;
  for (const Box& box : boxes()) {
    std::istringstream lines{std::string(*embedded_file("cards/" + box.id + ".toml"))};
    for (std::string line; std::getline(lines, line);) {
      const std::string key = line.substr(0, line.find(' '));
      if (named<Timing>(key) && !line.ends_with('[')) values.push_back(line.substr(key.size() + 3));
    }
  }
  return values;
}

}  // namespace

/// Gives the cards that every game starts with the abilities of others, at other timings.
std::string sample(Random& random) {
  static const std::vector<std::string> values = built_in_abilities();
  std::string text =
      "extends = { factions = [\"empire\", \"separatist\"] }\n[traits]\newok = { en = \"Ewok\" }\n";
  const auto give = [&](const char* id, std::initializer_list<const char*> timings) {
    text += fmt::format("[cards.{}]\n", id);
    text +=
        fmt::format("{} = {}\n", timings.begin()[random.below(static_cast<int>(timings.size()))],
                    values[random.below(static_cast<int>(values.size()))]);
  };
  give("imperial-shuttle",
       {"use", "use", "on_play", "after_attack", "on_discarded", "on_any_purchase"});
  text += "resources = 2\nconstant = { attack = 1, each = \"any\", if = \"force\" }\n";
  give("outer-rim-pilot", {"use", "on_purchase", "on_defeat", "on_exiled", "on_any_play"});
  text += "kind = \"unit\"\ncopies = 10\nlands = \"deck\"\n";
  give("lothal", {"use", "turn_start", "on_any_play", "on_any_purchase", "on_opponent_discard"});
  return text;
}

void run(std::string_view input) {
  const auto set = unless_refused([&] { return parse_card_set(input, "input"); });
  if (!set) return;
  for (const std::string& language : Locale::languages()) {
    const Wording words(Locale::of(language), **set);
    for (const Card card : (*set)->all()) {
      if (input.find(words.cards()[card].id) == std::string_view::npos) continue;
      words.flatten(ability_text(words, card) + reward_text(words, card) +
                    words.card(card, Form::a).text);
    }
  }
  Random random(input.size());
  play_on(new_game(**set, random_rules(random), Seed{1}), 300);
}

}  // namespace swdb::fuzz
