#include "terminal/challenge_progress.h"

#include <ctime>

#include "base/error.h"
#include "base/files.h"
#include "terminal/saved_games.h"

namespace swdb::terminal {
namespace {

Day local_day(std::time_t seconds) {
  std::tm date{};
  localtime_r(&seconds, &date);
  return std::chrono::year(1900 + date.tm_year) / (date.tm_mon + 1) / date.tm_mday;
}

}  // namespace

void ChallengeProgress::add(const Record& record) {
  if (!record.challenge || !record.winner() || record.resigned) return;
  if (is_accomplished(record)) passed.insert(record.challenge->id);
  const Day begun = local_day(record.started);
  if (day_of_daily(record.challenge->id) == begun) days_played.insert(begun);
}

int ChallengeProgress::streak(Day today) const {
  const Day last = days_played.contains(today) ? today : today - std::chrono::days(1);
  int days = 0;
  while (days_played.contains(last - std::chrono::days(days))) ++days;
  return days;
}

Day local_today() { return local_day(std::time(nullptr)); }

ChallengeProgress saved_progress() {
  ChallengeProgress progress;
  for (const std::filesystem::path& path : saved_games()) {
    try {
      const std::string text = read_file(path, kMaxRecordBytes);
      if (text.find("\"challenge\"") != std::string::npos) progress.add(parse_record(text));
    } catch (const Error&) {
      continue;
    }
  }
  return progress;
}

}  // namespace swdb::terminal
