// Runs the files in scenarios/, whose form docs/contributing.md describes.

#include <gtest/gtest.h>

#include <algorithm>
#include <cctype>
#include <map>
#include <sstream>

#include "base/error.h"
#include "base/files.h"
#include "cards/card_file.h"
#include "cards/catalogue.h"
#include "engine/engine.h"
#include "engine/queries.h"
#include "notation/move_text.h"
#include "notation/position.h"

namespace swdb {
namespace {

using Words = std::vector<std::string>;

struct Line {
  std::string place;
  std::string verb;
  std::string rest;
};

struct Scenario {
  std::string title;
  std::filesystem::path file;
  std::optional<Matchup> matchup;
  std::vector<Line> lines;
};

Words split(const std::string& text, char separator) {
  Words parts;
  std::istringstream stream(text);
  for (std::string part; std::getline(stream >> std::ws, part, separator);) parts.push_back(part);
  return parts;
}

/// What stands before and after the first `separator`.
std::pair<std::string, std::string> cut(const std::string& text, char separator) {
  const std::size_t place = text.find(separator);
  if (place == std::string::npos) return {text, ""};
  return {text.substr(0, place), text.substr(place + 1)};
}

Words sorted(Words words) {
  std::sort(words.begin(), words.end());
  return words;
}

bool is_number(const std::string& word) { return std::isdigit(word[word[0] == '-' ? 1 : 0]) != 0; }

/// "2 x-wing bossk" is three cards.
Words cards_in(const std::string& text) {
  Words cards;
  int copies = 1;
  for (const std::string& word : split(text == "none" ? "" : text, ' ')) {
    if (!is_number(word)) cards.insert(cards.end(), copies, word);
    copies = is_number(word) ? std::stoi(word) : 1;
  }
  return cards;
}

bool is_ordered(std::string_view key) {
  return key.ends_with(".deck") || key == "galaxy_deck" || key == "row";
}

bool is_pile(std::string_view key) {
  return is_ordered(key) || key.ends_with("discard") || key.ends_with(".hand") ||
         key.ends_with(".play") || key.ends_with(".exile") || key.ends_with(".lost") ||
         (key.ends_with(".bases") && key != "rules.bases");
}

json::value to_json(const std::string& key, const std::string& text) {
  if (is_pile(key)) {
    json::array pile;
    for (const std::string& word : cards_in(text)) {
      const auto [card, damage] = cut(word, ':');
      if (damage.empty()) {
        pile.emplace_back(card);
      } else {
        pile.push_back(json::object{{"card", card}, {"damage", std::stoi(damage)}});
      }
    }
    return pile;
  }
  if (text == "none" && key.ends_with(".base")) return nullptr;
  if (is_number(text) || text == "true" || text == "false") return parse_json(text);
  return json::string(text);
}

std::string to_word(const json::value& value, const char* for_null) {
  if (value.is_null()) return for_null;
  if (value.is_string()) return std::string(value.get_string());
  if (!value.is_object()) return to_text(value);
  const std::string damage = to_text(value.at("damage"));
  return to_word(value.at("card"), "") + (damage == "0" ? "" : ":" + damage);
}

void expect_value(const json::object& position, const std::string& key, const std::string& text) {
  const auto [outer, inner] = cut(key, '.');
  const json::value& value = inner.empty() ? position.at(outer) : position.at(outer).at(inner);
  if (!is_pile(key)) {
    EXPECT_EQ(to_word(value, "none"), text);
    return;
  }
  Words pile;
  for (const json::value& card : value.as_array()) {
    std::string& word = pile.emplace_back(to_word(card, "?"));
    if (key.ends_with(".exile")) std::erase(word, '*');
  }
  if (is_ordered(key) || key.ends_with(".play")) {
    EXPECT_EQ(pile, cards_in(text));
  } else {
    EXPECT_EQ(sorted(pile), sorted(cards_in(text)));
  }
}

void expect(const State& state, const std::string& claim) {
  const auto [key, text] = cut(claim, ' ');
  Words moves;
  for (const std::string& move : legal_move_texts(state)) moves.push_back(cut(move, '#').first);
  if (key == "moves") {
    EXPECT_EQ(sorted(moves), sorted(split(text == "none" ? "" : text, ',')));
  } else if (key == "can" || key == "cannot") {
    // A slip in a card's id must not pass for a move that is refused.
    const std::string last = split(text, ' ').back();
    if (!named<Verb>(last) && !named<Word>(last)) parse_card(state.cards(), last);
    EXPECT_EQ(std::count(moves.begin(), moves.end(), text) > 0, key == "can");
  } else if (key == "attack") {
    const auto [id, amount] = cut(text, ' ');
    const auto& play = state.active().play;
    const auto* entry = std::ranges::find(play, state.cards().at(id), &InPlay::card);
    ASSERT_NE(entry, play.end());
    EXPECT_EQ(attack_of(state, state.turn, static_cast<int>(entry - play.begin())),
              std::stoi(amount));
  } else if (key == "to_move" || key == "winner") {
    const auto seat = key == "winner" ? state.winner : to_move(state);
    EXPECT_EQ(seat ? state.cards().seat_id(*seat) : "none", text);
  } else if (const auto [viewer, seen] = cut(key, '>'); !seen.empty()) {
    expect_value(view_json(view_of(state, state.cards().find_seat(viewer))), seen, text);
  } else {
    expect_value(position_json(state), key, text);
  }
}

/// The scenarios of NAME.txt are played with the cards of NAME.toml, if there is one.
const CardSet& cards_of(const Scenario& scenario) {
  if (scenario.matchup) return *built_in_set(*scenario.matchup);
  static std::map<std::filesystem::path, CardSetPtr> sets;
  const auto file = std::filesystem::path(scenario.file).replace_extension(".toml");
  CardSetPtr& set = sets[file];
  if (!set) set = exists(file) ? load_card_set(file) : core_set();
  return *set;
}

void play(const Scenario& scenario) {
  json::object position;
  std::optional<State> state;
  for (const Line& line : scenario.lines) {
    for (const std::string& part : split(line.rest, ';')) {
      SCOPED_TRACE(line.place + ": " + part);
      if (line.verb == "given" && !state) {
        const auto [key, text] = cut(part, ' ');
        const auto [outer, inner] = cut(key, '.');
        json::value& value = position[outer];
        if (!inner.empty() && value.is_null()) value.emplace_object();
        (inner.empty() ? value : value.as_object()[inner]) = to_json(key, text);
        continue;
      }
      try {
        if (!state) state = parse_position(position, cards_of(scenario), Seed{1});
        if (line.verb == "do") {
          apply(*state, parse_move(*state, part));
          ASSERT_TRUE(parse_position(position_json(*state), state->cards(), state->seed) == *state);
        } else {
          ASSERT_EQ(line.verb, "then");
          expect(*state, part);
        }
      } catch (const std::exception& error) {
        FAIL() << error.what();
      }
    }
  }
}

const std::vector<Scenario>& scenarios() {
  static const std::vector<Scenario> all = [] {
    std::vector<Scenario> found;
    for (const std::filesystem::path file :
         std::filesystem::directory_iterator("notation/scenarios")) {
      if (file.extension() != ".txt") continue;
      std::istringstream text(read_file(file, 1 << 20));
      int number = 0;
      std::optional<Matchup> matchup;
      for (std::string line; std::getline(text, line);) {
        const auto [verb, rest] = cut(line, ' ');
        const std::string place = file.string() + ":" + std::to_string(++number);
        if (verb == "#") {
          found.push_back({rest, file, matchup, {}});
        } else if (verb == "with") {
          const Words ids = split(rest, ' ');
          matchup = matchup_of(ids.at(0), ids.at(1), ids.at(2));
        } else if (!line.empty()) {
          found.at(found.size() - 1).lines.push_back({place, verb, rest});
        }
      }
    }
    return found;
  }();
  return all;
}

int titles_starting(const std::string& start) {
  return std::count_if(scenarios().begin(), scenarios().end(),
                       [&](const Scenario& scenario) { return scenario.title.starts_with(start); });
}

TEST(Scenarios, ComeOutAsTheRulesSay) {
  ASSERT_FALSE(scenarios().empty());
  for (const Scenario& scenario : scenarios()) {
    SCOPED_TRACE(scenario.title);
    ASSERT_TRUE(!scenario.lines.empty() && scenario.lines.back().verb == "then");
    play(scenario);
  }
}

TEST(Scenarios, CoverEachAbilityWithAndWithoutATargetAndEachReward) {
  for (const auto& [set, index] : catalogue_cards()) {
    const CardType& card = (*set)[index];
    EXPECT_GE(titles_starting(card.id + ":"), card.has_ability() ? 2 : 0) << card.id;
    EXPECT_GE(titles_starting(card.id + " reward:"), card.has(Timing::reward) ? 1 : 0) << card.id;
  }
}

}  // namespace
}  // namespace swdb
