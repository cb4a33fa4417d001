#include "challenge/daily.h"

#include <fmt/format.h>

#include <array>
#include <charconv>

#include "base/random.h"
#include "cards/catalogue.h"

namespace swdb {
namespace {

constexpr std::string_view kDailyPrefix = "daily-";

/// Listed here, since a box added to the catalogue must not change the deal of any day.
constexpr std::array<std::array<std::string_view, 3>, 8> kDailyMatchups{{
    {"empire", "rebel", "core"},
    {"empire", "rebel", "core"},
    {"empire", "rebel", "core"},
    {"empire", "rebel", "core"},
    {"separatist", "republic", "clone-wars"},
    {"separatist", "republic", "clone-wars"},
    {"empire", "mandalorian", "core"},
    {"separatist", "mandalorian", "clone-wars"},
}};

int number_at(std::string_view text, std::size_t first, std::size_t digits) {
  int number = 0;
  const std::string_view part = text.substr(first, digits);
  std::from_chars(std::to_address(part.begin()), std::to_address(part.end()), number);
  return number;
}

}  // namespace

std::string day_text(Day day) {
  const std::chrono::year_month_day date(day);
  return fmt::format("{:04}-{:02}-{:02}", static_cast<int>(date.year()),
                     static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()));
}

std::optional<Day> day_of_daily(std::string_view id) {
  if (!id.starts_with(kDailyPrefix)) return std::nullopt;
  const std::string_view date = id.substr(kDailyPrefix.size());
  if (date.size() != std::string_view("YYYY-MM-DD").size()) return std::nullopt;
  const auto parts =
      std::chrono::year(number_at(date, 0, 4)) / number_at(date, 5, 2) / number_at(date, 8, 2);
  return parts.ok() && day_text(parts) == date ? std::optional<Day>(parts) : std::nullopt;
}

Challenge daily_deal(Day day) {
  Random random(static_cast<std::uint64_t>(day.time_since_epoch().count()));
  const auto [first, second, neutrals] = kDailyMatchups.at(random.below(kDailyMatchups.size()));
  const Seat seat = kSeats.at(random.below(kSeats.size()));
  const bool weekend =
      std::chrono::weekday(day).iso_encoding() >= std::chrono::Friday.iso_encoding();
  const auto title = [&](const Locale& locale) {
    return locale("challenge.daily", {{"date", day_text(day)}});
  };
  return {.brief = {.id = std::string(kDailyPrefix) + day_text(day),
                    .kind = ChallengeKind::daily,
                    .seat = seat,
                    .title = in_each_language(title)},
          .cards = built_in_set(matchup_of(first, second, neutrals)),
          .opponent = weekend ? "hard" : "normal",
          .seed = Seed{random.next(), random.next()}};
}

}  // namespace swdb
