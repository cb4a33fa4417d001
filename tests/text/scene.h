#pragma once

#include <gtest/gtest.h>

#include "cards/card_file.h"
#include "cards/catalogue.h"
#include "engine/engine.h"
#include "notation/move_text.h"
#include "notation/position.h"
#include "text/decision_text.h"
#include "text/log_text.h"

namespace swdb {

using Sentences = std::vector<std::string>;

inline Wording in(std::string_view language, const CardSet& cards = *core_set()) {
  return {Locale::of(language), cards};
}

/// Between them, these have every card of the catalogue and every part of the card language.
inline std::vector<CardSetPtr> varied_sets() {
  return {core_set(), built_in_set(matchup_of("separatist", "republic", "clone-wars")),
          built_in_set(matchup_of("mandalorian", "separatist", "clone-wars")),
          load_card_set("notation/scenarios/custom.toml"),
          load_card_set("notation/scenarios/language.toml")};
}

/// A position after some moves, with the events of those moves.
struct Scene {
  Scene(std::string_view position, const Sentences& moves, const CardSet& cards = *core_set())
      : start(parse_position(parse_json(position), cards, {})), state(start) {
    for (const std::string& move : moves) apply(state, parse_move(state, move), &events);
  }

  Sentences log(std::string_view language, Viewer viewer, Telling telling = Telling::full) const {
    Sentences told;
    const Wording words = in(language, start.cards());
    for (const LogLine& line : Log(words, &start, {viewer, false, telling}).tell(events)) {
      told.push_back(words.flatten(line.text));
    }
    return told;
  }

  std::string outcome(std::string_view resolve) const {
    return in("en").flatten(attack_outcome(in("en"), state, parse_move(state, resolve)));
  }

  State start;
  State state;
  Events events;
};

/// Fails on a missing entry, which shows as its dotted key, and on anything left unfilled.
inline void expect_finished(const Wording& words, const RichText& rich) {
  const std::string text = words.flatten(rich);
  ASSERT_FALSE(text.empty());
  EXPECT_EQ(text.find_first_of("{}[]_|"), std::string::npos) << text;
  EXPECT_EQ(text.find("  "), std::string::npos) << text;
  EXPECT_EQ(rich.find("[[card:]]"), std::string::npos) << rich;
  EXPECT_EQ(text, capitalised(text));
  for (auto stop = text.find('.'); stop < text.size() - 1; stop = text.find('.', stop + 1)) {
    EXPECT_TRUE(text[stop + 1] == ' ' || text[stop + 1] == '\n') << text;
  }
}

}  // namespace swdb
