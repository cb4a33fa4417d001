#include "terminal/challenge_pages.h"

#include <fmt/format.h>

#include "challenge/bot_try.h"
#include "challenge/catalogue.h"
#include "challenge/puzzles/collection.h"
#include "challenge/puzzles/outcome.h"
#include "challenge/telling.h"
#include "terminal/challenge_progress.h"
#include "text/wording.h"

namespace swdb::terminal {
namespace {

constexpr int kTitleColumn = 28;

Lines entry_lines(const Locale& locale, const Brief& brief, const ChallengeProgress& progress,
                  int width) {
  const char* mark = progress.passed.contains(brief.id) ? "✓" : " ";
  return define(fmt::format("{} {}", mark, brief.id), translated(locale, brief.title), kTitleColumn,
                width);
}

/// A line for each grade, with the first of its puzzles that is still to be solved.
Lines puzzle_lines(const Locale& locale, const ChallengeProgress& progress, int width) {
  Lines lines{locale("challenges.heading.puzzle")};
  for (const std::string_view grade : kNames<Grade>) {
    int all = 0;
    std::vector<std::string> open;
    for (const Puzzle& puzzle : built_in_puzzles()) {
      if (name_of(puzzle.grade) != grade) continue;
      ++all;
      if (!progress.passed.contains(puzzle.id())) open.push_back(puzzle.id());
    }
    const std::string tally =
        locale("challenges.solved", {{"grade", locale("puzzle.grade." + std::string(grade))},
                                     {"solved", all - static_cast<int>(open.size())},
                                     {"all", all}});
    append(lines, define(open.empty() ? "✓" : "  " + open.front(), tally, kTitleColumn, width));
  }
  lines.emplace_back();
  return lines;
}

}  // namespace

std::string briefing(const Locale& locale, const Brief& brief) {
  std::string text = translated(locale, brief.title);
  for (const std::string& part : {translated(locale, brief.story), goal_text(locale, brief.goal),
                                  translated(locale, brief.lesson)}) {
    if (!part.empty()) text += "\n" + part;
  }
  return text;
}

Lines debriefing(const Locale& locale, const Record& record, int width) {
  const std::string& id = record.challenge->id;
  if (const Challenge* next = next_mission(id); next != nullptr && is_accomplished(record)) {
    return wrap(locale("challenges.next", {{"id", next->brief.id}}), width);
  }
  if (const Puzzle* next = next_puzzle(id); next != nullptr && is_accomplished(record)) {
    return wrap(locale("challenges.next_puzzle", {{"id", next->id()}}), width);
  }
  if (const std::string shortfall = shortfall_text(locale, record); !shortfall.empty()) {
    return wrap(shortfall, width);
  }
  const std::optional<Day> day = day_of_daily(id);
  if (!day) return {};
  BotTry pacesetter(daily_deal(*day), kPacesetter, {});
  const Record& pace = pacesetter.finish();
  Lines lines{share_text(locale, record, &pace), ""};
  append(lines,
         wrap(locale("challenges.purchases", {{"cards", purchases_text(locale, pace)}}), width));
  lines.push_back(locale("challenges.streak", {{"count", saved_progress().streak(local_today())}}));
  return lines;
}

Lines challenges_page(const Locale& locale, int width) {
  const Day today = local_today();
  const ChallengeProgress progress = saved_progress();
  Lines lines;
  for (const auto kind : {ChallengeKind::daily, ChallengeKind::mission}) {
    const std::vector<Challenge> listed = listed_challenges(kind, today);
    lines.push_back(locale("challenges.heading." + std::string(name_of(kind))));
    for (const Challenge& challenge : listed) {
      append(lines, entry_lines(locale, challenge.brief, progress, width));
    }
    if (kind == ChallengeKind::daily) {
      append(lines, wrap("  " + terms_text(locale, listed.front()), width, 2));
      lines.push_back("  " + locale("challenges.streak", {{"count", progress.streak(today)}}));
    }
    lines.emplace_back();
  }
  append(lines, puzzle_lines(locale, progress, width));
  append(lines, wrap(locale("challenges.how"), width));
  return lines;
}

}  // namespace swdb::terminal
