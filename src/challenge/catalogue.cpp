#include "challenge/catalogue.h"

#include <algorithm>

#include "base/embedded.h"
#include "base/error.h"
#include "base/words.h"
#include "cards/document.h"
#include "challenge/challenge_file.h"
#include "challenge/puzzles/collection.h"

namespace swdb {
namespace {

/// The file campaign/03-name.toml is the third, "mission-name". Progress is kept by id, so missions
/// can change places.
const std::vector<Challenge>& campaign() {
  static const std::vector<Challenge> missions = [] {
    std::vector<Challenge> read;
    for (const auto& [name, content] : embedded_files()) {
      if (!name.starts_with("campaign/")) continue;
      Brief& brief = read.emplace_back(parse_challenge(content, name, Locale::of("en"))).brief;
      brief.id = "mission" + std::string(name.substr(0, name.rfind('.')).substr(name.find('-')));
      brief.source.clear();
    }
    return read;
  }();
  return missions;
}

auto find_mission(std::string_view id) {
  return std::ranges::find_if(campaign(),
                              [&](const Challenge& mission) { return mission.brief.id == id; });
}

}  // namespace

std::vector<Challenge> listed_challenges(ChallengeKind kind, Day today) {
  switch (kind) {
    case ChallengeKind::daily: return {daily_deal(today)};
    case ChallengeKind::mission: return campaign();
    case ChallengeKind::puzzle: break;
  }
  std::vector<Challenge> puzzles;
  for (const Puzzle& puzzle : built_in_puzzles()) puzzles.push_back(as_challenge(puzzle));
  return puzzles;
}

Challenge find_challenge(std::string_view id, Day today) {
  const std::string wanted = card_file::as_id(id);
  if (wanted == name_of(ChallengeKind::daily)) return daily_deal(today);
  if (const std::optional<Day> day = day_of_daily(wanted)) {
    if (*day < kFirstDaily || *day > today + std::chrono::days(1)) {
      throw Error(tr("the daily deals run from {} to today", day_text(kFirstDaily)));
    }
    return daily_deal(*day);
  }
  if (const Puzzle* puzzle = find_puzzle(wanted)) return as_challenge(*puzzle);
  std::vector<std::string> ids;
  for (const Puzzle& puzzle : built_in_puzzles()) ids.push_back(puzzle.id());
  for (const auto kind : {ChallengeKind::daily, ChallengeKind::mission}) {
    for (Challenge& challenge : listed_challenges(kind, today)) {
      if (challenge.brief.id == wanted) return std::move(challenge);
      ids.push_back(challenge.brief.id);
    }
  }
  throw Error(tr("unknown challenge {}{}", quote(id), did_you_mean(wanted, ids)));
}

const Challenge* next_mission(std::string_view id) {
  const auto mission = find_mission(id);
  return campaign().end() - mission > 1 ? &mission[1] : nullptr;
}

Challenge challenge_of(const Record& record, const Locale& locale) {
  if (!record.challenge) throw Error(tr("this game is not a challenge"));
  const Brief& brief = *record.challenge;
  if (!brief.source.empty()) return parse_challenge(brief.source, brief.id, locale);
  if (const auto mission = find_mission(brief.id); mission != campaign().end()) return *mission;
  Challenge same{.brief = brief,
                 .cards = record.cards,
                 .rules = record.rules,
                 .opponent = record.players[opponent(brief.seat)].bot,
                 .seed = record.seed};
  if (record.start) same.start = [start = record.start](Seed /*seed*/) { return *start; };
  return same;
}

}  // namespace swdb
