#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/rules.h"
#include "text/wording.h"

namespace swdb {

/// Something to choose when setting up a game, with a line that explains it.
struct Choice {
  std::string id;  ///< As the protocol spells it: "house", "hard", "random", "3", "true".
  std::string name;
  std::string help;
};

struct RuleOption {
  std::string id;  ///< The option's key in rules_json().
  std::string name;
  std::vector<Choice> values;
};

/// "House rules", or "Official rules, changed".
std::string rules_name(const Locale& locale, const Rules& rules);

Choice describe_preset(const Locale& locale, Preset preset);
/// A bot that the locale does not know is called by its id, and has no help.
Choice describe_bot(const Locale& locale, std::string_view id);

/// The seven options with all their values.
std::vector<RuleOption> rule_options(const Locale& locale);
/// The id of the value that `rules` give an option.
std::string option_value(const Rules& rules, std::string_view option);

struct RulesSection {
  std::string title;
  std::vector<RichText> paragraphs;
};

/// The rules in prose, as these options make them, with the card set's names for the factions.
std::vector<RulesSection> explain_rules(const Wording& words, const Rules& rules);

}  // namespace swdb
