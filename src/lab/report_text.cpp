#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "base/words.h"
#include "lab/findings.h"
#include "lab/number_text.h"
#include "lab/report.h"
#include "text/rules_text.h"
#include "text/wording.h"

namespace swdb {
namespace {

constexpr std::array<std::pair<std::string_view, std::optional<Estimate> Finding::*>, 8> kColumns{{
    {"offered", &Finding::offered},
    {"taken", &Finding::taken},
    {"attacked", &Finding::attacked},
    {"paid_off", &Finding::paid_off},
    {"destroyed", &Finding::destroyed},
    {"win_rate", &Finding::win_rate},
    {"effect", &Finding::effect},
    {"effect_for_cost", &Finding::effect_for_cost},
}};

/// Quoted, and with an apostrophe before anything that a spreadsheet would run as a formula.
std::string csv_text(std::string_view text) {
  std::string cell = text.find_first_of("=+-@\t\r") == 0 ? "\"'" : "\"";
  for (const char letter : text) cell.append(letter == '"' ? 2 : 1, letter);
  return cell + '"';
}

std::string csv_line(const std::vector<std::string>& cells, CsvMarks marks) {
  return fmt::format("{}\n", fmt::join(cells, std::string(1, marks.separator)));
}

std::string csv_row(const Wording& words, const Finding& finding, CsvMarks marks) {
  const CardType& type = words.cards()[finding.card];
  std::vector<std::string> cells{csv_text(type.id), csv_text(words.card_name(finding.card)),
                                 std::string(words.cards().faction_id(type.faction)),
                                 std::string(name_of(type.kind)), std::to_string(type.cost)};
  for (const auto& [name, member] : kColumns) {
    const std::optional<Estimate>& estimate = finding.*member;
    for (const auto part : {&Estimate::value, &Estimate::low, &Estimate::high}) {
      std::string& cell =
          cells.emplace_back(estimate ? fmt::format("{:.5f}", *estimate.*part) : "");
      std::replace(cell.begin(), cell.end(), '.', marks.decimal);
    }
  }
  return csv_line(cells, marks);
}

/// A level as it is; a command or a file in quotes.
std::string bot_name(const std::string& name) { return is_built_in_bot(name) ? name : quote(name); }

}  // namespace

std::vector<std::string> summary_sentences(const Locale& locale, const Study& study) {
  const NumberText numbers(locale);
  const Wording words(locale, *study.plan.cards);
  const MatchResult& match = study.balance.match;
  std::vector<std::string> sentences{
      locale("match.played", {{"first", bot_name(study.first)},
                              {"second", bot_name(study.second)},
                              {"games", numbers.whole(match.games)},
                              {"rules", rules_name(locale, study.plan.rules)},
                              {"seed", study.plan.seed}})};
  if (match.unfinished() < match.games) {
    const Estimate empire = match.empire_wins.share();
    sentences.push_back(
        locale("match.result", {{"first", bot_name(study.first)},
                                {"wins", numbers.whole(match.wins())},
                                {"losses", numbers.whole(match.losses())},
                                {"rate", numbers.percent(match.win_rate().value)},
                                {"range", numbers.percent_range(match.win_rate())}}));
    sentences.push_back(
        words.sentence("match.by_side", {{"side", words.subject(Seat::empire)},
                                         {"rate", numbers.percent(empire.value)},
                                         {"range", numbers.percent_range(empire)}}));
    sentences.push_back(
        locale("match.length", {{"turns", numbers.decimal(match.turns.rate(), 1)}}));
  }
  if (match.unfinished() > 0) {
    sentences.push_back(locale("match.unfinished", {{"games", numbers.whole(match.unfinished())},
                                                    {"limit", study.plan.turn_limit}}));
  }
  if (const auto& test = study.test) {
    sentences.push_back(locale(fmt::format("match.verdict.{}", name_of(test->verdict())),
                               {{"first", bot_name(study.first)},
                                {"low", numbers.percent(test->hypotheses.low)},
                                {"high", numbers.percent(test->hypotheses.high)}}));
  }
  return sentences;
}

std::string report_csv(const Locale& locale, const Study& study, CsvMarks marks) {
  const Wording words(locale, *study.plan.cards);
  std::vector<std::string> titles{"id", "name", "faction", "kind", "cost"};
  for (const auto& [name, member] : kColumns) {
    for (const char* part : {"", "_low", "_high"}) titles.push_back(std::string(name) + part);
  }
  std::string text = csv_line(titles, marks);
  const Findings findings = findings_of(*study.plan.cards, study.balance);
  for (const Finding& finding : findings.cards) text += csv_row(words, finding, marks);
  for (const Finding& finding : findings.bases) text += csv_row(words, finding, marks);
  return text;
}

}  // namespace swdb
