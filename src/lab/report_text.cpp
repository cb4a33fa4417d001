#include <fmt/format.h>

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

std::string csv_row(const Wording& words, const Finding& finding) {
  const CardType& type = words.cards()[finding.card];
  std::string row =
      fmt::format("{},{},{},{},{}", csv_text(type.id), csv_text(words.card_name(finding.card)),
                  name_of(type.faction), name_of(type.kind), type.cost);
  for (const auto& [name, member] : kColumns) {
    const std::optional<Estimate>& cell = finding.*member;
    row += cell ? fmt::format(",{:.5f},{:.5f},{:.5f}", cell->value, cell->low, cell->high) : ",,,";
  }
  return row + '\n';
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
  return sentences;
}

std::string report_csv(const Locale& locale, const Study& study) {
  const Wording words(locale, *study.plan.cards);
  std::string text = "id,name,faction,kind,cost";
  for (const auto& [name, member] : kColumns) text += fmt::format(",{0},{0}_low,{0}_high", name);
  text += '\n';
  const Findings findings = findings_of(*study.plan.cards, study.balance);
  for (const Finding& finding : findings.cards) text += csv_row(words, finding);
  for (const Finding& finding : findings.bases) text += csv_row(words, finding);
  return text;
}

}  // namespace swdb
