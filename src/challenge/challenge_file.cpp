#include "challenge/challenge_file.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/error.h"
#include "base/files.h"
#include "base/random.h"
#include "base/words.h"
#include "bots/bot.h"
#include "cards/card_file.h"
#include "cards/card_reader.h"
#include "cards/catalogue.h"
#include "cards/toml_syntax.h"
#include "challenge/lines.h"
#include "challenge/start.h"
#include "game/sketch/typed_position.h"
#include "notation/position.h"

namespace swdb {
namespace {

using card_file::Mistakes;
using card_file::Node;

constexpr int kChallengeFormat = 1;

/// A story may be typed over several lines.
Node on_one_line(Node node) {
  std::string& text = node.string;
  std::ranges::replace_if(text, [](char letter) { return letter == '\n' || letter == '\t'; }, ' ');
  text.erase(text.find_last_not_of(' ') + 1);
  for (Node& language : node.children) language = on_one_line(language);
  return node;
}

std::string faction_in(Node node) {
  node.string = plain_word(node.text());
  const std::vector<std::string> ids = faction_ids();
  return ids.at(node.choice(ids));
}

/// Each member reads one key. Those that others hang on come first.
class ChallengeReader {
 public:
  ChallengeReader(const Node& file, Mistakes& mistakes, const Locale& locale)
      : file_(file), mistakes_(mistakes), locale_(locale) {}

  Challenge read() && {
    if (!with("format", &ChallengeReader::check_format)) mistakes_.throw_if_any();
    check_keys();
    with("title", &ChallengeReader::read_title);
    with("story", &ChallengeReader::read_story);
    with("lesson", &ChallengeReader::read_lesson);
    with("opponent", &ChallengeReader::read_opponent);
    with("seed", &ChallengeReader::read_fixed_seed);
    with("turns", &ChallengeReader::read_turns);
    with("goal", &ChallengeReader::read_goal);
    const bool ruled = with("rules", &ChallengeReader::read_rules);
    if (with("factions", &ChallengeReader::read_factions) &&
        with("neutrals", &ChallengeReader::read_neutrals) &&
        with("side", &ChallengeReader::read_side) && ruled) {
      with("start", &ChallengeReader::read_position);
    }
    mistakes_.throw_if_any();
    if (challenge_.brief.goal == Goal{Aim::win, 1}) challenge_.brief.kind = ChallengeKind::puzzle;
    return std::move(challenge_);
  }

 private:
  /// Whether the key is sound or absent.
  bool with(std::string_view key, void (ChallengeReader::*reader)(const Node&)) {
    const Node* entry = file_.find(key);
    return entry == nullptr || mistakes_.attempt("", [&] { (this->*reader)(*entry); });
  }

  void check_format(const Node& node) {
    if (node.type == Node::Type::integer && node.integer > kChallengeFormat) {
      node.fail(tr("this challenge is of format {}, for a newer swdb", node.integer));
    }
    node.number(1, kChallengeFormat);
  }

  void check_keys() {
    const std::vector<std::string> keys{"format",   "title", "story",    "lesson", "factions",
                                        "neutrals", "side",  "opponent", "rules",  "goal",
                                        "turns",    "seed",  "start"};
    for (const Node& entry : file_.children) {
      mistakes_.attempt("", [&] { entry.expect_key(keys); });
    }
    mistakes_.attempt("", [&] { file_.at("title"); });
  }

  void read_title(const Node& node) { challenge_.brief.title = card_file::read_names(node); }
  void read_story(const Node& node) {
    challenge_.brief.story = card_file::read_texts(on_one_line(node));
  }
  void read_lesson(const Node& node) {
    challenge_.brief.lesson = card_file::read_texts(on_one_line(node));
  }

  /// Only a level: a file may come from anyone, so it must never start a command.
  void read_opponent(const Node& node) {
    challenge_.opponent = bot_levels().at(node.choice(bot_levels()));
  }

  void read_fixed_seed(const Node& node) {
    challenge_.seed = blaming(node, [&] { return read_seed(node_json(node)); });
  }

  void read_turns(const Node& node) { challenge_.brief.goal.turns = node.number(1, kMaxGoalTurns); }

  void read_goal(const Node& node) {
    challenge_.brief.goal.aim = node.keyword<Aim>();
    if (challenge_.brief.goal.aim == Aim::survive && file_.find("turns") == nullptr) {
      node.fail(tr("say how many turns must be survived, as in turns = 5"));
    }
  }

  void read_rules(const Node& node) {
    challenge_.rules = read_by_lines(node, [](json::value rules) {
      if (rules.is_string()) rules = json::object{{"preset", rules}};
      if (json::object* options = rules.if_object()) {
        for (auto& option : *options) {
          json::value& value = option.value();
          if (value.is_string()) value = card_file::as_keyword(value.get_string());
        }
      }
      return parse_rules(rules);
    });
  }

  void read_factions(const Node& node) {
    const std::span<const Node> names = node.items();
    if (names.size() != kSeats.size()) {
      node.fail(tr("{} must be a list of two factions", "factions"));
    }
    Matchup matchup{.factions = {{faction_in(names[0]), faction_in(names[1])}}};
    for (const Box& box : boxes()) {
      const bool owns = std::ranges::count(box.factions, matchup.factions[Seat::first]) > 0;
      if (owns && box.has_neutrals) matchup.neutrals = box.id;
    }
    challenge_.cards = blaming(node, [&] { return built_in_set(matchup); });
  }

  void read_neutrals(const Node& node) {
    const PerSeat<std::string>& factions = challenge_.cards->matchup.factions;
    challenge_.cards = blaming(node, [&] {
      return built_in_set(matchup_of(factions[Seat::first], factions[Seat::second], node.text()));
    });
  }

  void read_side(const Node& node) {
    const std::optional<Seat> seat = challenge_.cards->find_seat(faction_in(node));
    if (!seat) node.fail(tr("{} is not one of this challenge's two factions", quote(node.string)));
    challenge_.brief.seat = *seat;
  }

  void read_position(const Node& node) {
    node.entries();
    challenge_.start = read_by_lines(node, [&](const json::value& start) {
      return read_start(start.as_object(), challenge_, locale_);
    });
  }

  const Node& file_;
  Mistakes& mistakes_;
  const Locale& locale_;
  Challenge challenge_{.cards = core_set(), .opponent = std::string(kDefaultLevel)};
};

/// It goes by what the file says, so comments, spaces, line endings and letter case do not change
/// it.
std::string id_of_file(const Node& file) {
  std::uint64_t hash = 0;
  for (const char byte : fold(to_text(node_json(file)))) {
    hash = derive_seed(hash, static_cast<unsigned char>(byte));
  }
  return fmt::format("own-{:016x}", hash);
}

}  // namespace

Challenge parse_challenge(std::string_view bytes, std::string_view file_name,
                          const Locale& locale) {
  std::string text;
  try {
    text = decode_text(bytes);
  } catch (const Error& error) {
    throw Error(fmt::format("{}: {}", file_name, error.what()));
  }
  if (text.size() > kMaxChallengeBytes) {
    throw Error(tr("{} is too large: the limit is {} bytes", file_name, kMaxChallengeBytes));
  }
  Mistakes mistakes(file_name);
  const Node file = card_file::parse_or_explain(text, mistakes);
  mistakes.throw_if_any();
  Challenge challenge = ChallengeReader(file, mistakes, locale).read();
  challenge.brief.id = id_of_file(file);
  challenge.brief.source = std::move(text);
  return challenge;
}

}  // namespace swdb
