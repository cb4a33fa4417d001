#include "text/rules_text.h"

#include <algorithm>
#include <utility>

#include "text/mechanics.h"

namespace swdb {
namespace {

std::string truth_name(bool value) { return value ? "true" : "false"; }

struct Option {
  std::string id;
  std::vector<std::string> values;
  std::string chosen;
};

std::vector<Option> options_of(const Rules& rules) {
  std::vector<std::string> wins;
  for (int win = kMinWin; win <= kMaxWin; ++win) wins.push_back(std::to_string(win));
  return {
      {"bases", all_names<BaseDeal>(), std::string(name_of(rules.bases))},
      {"win", wins, std::to_string(rules.win)},
      {"ship_abilities", all_names<ShipAbilities>(), std::string(name_of(rules.ship_abilities))},
      {"pay_off", all_names<PayOff>(), std::string(name_of(rules.pay_off))},
      {"split_damage", {"false", "true"}, truth_name(rules.split_damage)},
      {"keep_hand", {"true", "false"}, truth_name(rules.keep_hand)},
      {"may_decline", {"false", "true"}, truth_name(rules.may_decline)},
  };
}

Choice describe(const Locale& locale, const std::string& key, std::string_view id) {
  return {std::string(id), locale(key + ".name", {{"value", id}}),
          locale(key + ".help", {{"value", id}})};
}

}  // namespace

std::string rules_name(const Locale& locale, const Rules& rules) {
  const Preset preset = nearest_preset(rules);
  std::string name = describe_preset(locale, preset).name;
  return rules == rules_of(preset) ? name : locale("preset.changed", {{"name", name}});
}

Choice describe_preset(const Locale& locale, Preset preset) {
  return describe(locale, "preset." + std::string(name_of(preset)), name_of(preset));
}

Choice describe_bot(const Locale& locale, std::string_view id) {
  const std::string key = "bot." + std::string(id);
  if (locale.has(key + ".name")) return describe(locale, key, id);
  return {std::string(id), std::string(id), ""};
}

std::vector<RuleOption> rule_options(const Locale& locale) {
  std::vector<RuleOption> described;
  for (const Option& option : options_of({})) {
    const std::string key = "option." + option.id + ".";
    described.push_back({option.id, locale(key + "name"), {}});
    for (const std::string& value : option.values) {
      const bool has_own = locale.has(key + value + ".name");
      described.back().values.push_back(describe(locale, key + (has_own ? value : "any"), value));
    }
  }
  return described;
}

std::string option_value(const Rules& rules, std::string_view option) {
  for (const Option& candidate : options_of(rules)) {
    if (candidate.id == option) return candidate.chosen;
  }
  return "";
}

std::vector<RulesSection> explain_rules(const Wording& words, const Rules& rules) {
  const std::vector<Option> options = options_of(rules);
  // A paragraph whose key ends in ".OPTION.VALUE" is shown with that value only, and one whose key
  // ends in a mechanic with cards that use it.
  const auto applies = [&](std::string_view key) {
    if (const auto mechanic = named<Mechanic>(key.substr(key.rfind('.') + 1))) {
      return uses(words.cards(), *mechanic);
    }
    return std::none_of(options.begin(), options.end(), [&](const Option& option) {
      const std::string mark = "." + option.id + ".";
      return key.find(mark) != std::string_view::npos && !key.ends_with(mark + option.chosen);
    });
  };
  // Keys come sorted, so a section's numbered paragraphs come before its title.
  std::vector<RulesSection> sections;
  std::vector<RichText> paragraphs;
  for (const auto& [key, pattern] : words.locale().with_prefix("rules.")) {
    if (key.ends_with(".title")) {
      if (!paragraphs.empty()) sections.push_back({pattern, std::exchange(paragraphs, {})});
    } else if (applies(key)) {
      paragraphs.push_back(words.sentence(key, {{"win", rules.win},
                                                {"first", words.subject(Seat::first)},
                                                {"second", words.subject(Seat::second)}}));
    }
  }
  return sections;
}

}  // namespace swdb
