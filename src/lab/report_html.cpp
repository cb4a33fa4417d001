#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/embedded.h"
#include "lab/findings.h"
#include "lab/number_text.h"
#include "lab/plot.h"
#include "lab/report.h"
#include "text/rules_text.h"
#include "text/wording.h"

namespace swdb {
namespace {

using Measure = std::optional<Estimate> Finding::*;

enum class Unit : std::uint8_t { times, share, points };

struct Column {
  std::string_view key;  ///< Of its heading; with "_help", of its explanation.
  Measure measure;
  Unit unit;
};

constexpr std::array<Column, 7> kCardColumns{{
    {"report.card.offered", &Finding::offered, Unit::times},
    {"report.card.taken", &Finding::taken, Unit::share},
    {"report.card.attacked", &Finding::attacked, Unit::share},
    {"report.card.paid_off", &Finding::paid_off, Unit::share},
    {"report.card.win_rate", &Finding::win_rate, Unit::share},
    {"report.card.effect", &Finding::effect, Unit::points},
    {"report.card.for_cost", &Finding::effect_for_cost, Unit::points},
}};
constexpr std::array<Column, 6> kBaseColumns{{
    {"report.base.offered", &Finding::offered, Unit::times},
    {"report.base.taken", &Finding::taken, Unit::share},
    {"report.base.attacked", &Finding::attacked, Unit::share},
    {"report.base.destroyed", &Finding::destroyed, Unit::share},
    {"report.base.win_rate", &Finding::win_rate, Unit::share},
    {"report.base.effect", &Finding::effect, Unit::points},
}};

constexpr std::size_t kLabelledAtEachEnd = 3;

std::string element(std::string_view tag, std::string_view text) {
  return fmt::format("<{0}>{1}</{0}>\n", tag, escape_markup(text));
}

/// Best first, and those without the measure last.
std::vector<Finding> ranked(std::vector<Finding> findings, Measure measure) {
  std::ranges::sort(findings, {}, [&](const Finding& finding) {
    const std::optional<Estimate>& estimate = finding.*measure;
    return std::pair(estimate ? -estimate->value : HUGE_VAL, finding.card);
  });
  return findings;
}

/// The least and most that a measure's intervals reach, with 0 between them.
std::pair<double, double> extent(const std::vector<Finding>& findings, Measure measure) {
  std::pair<double, double> ends{-0.01, 0.01};
  for (const Finding& finding : findings) {
    if (const std::optional<Estimate>& estimate = finding.*measure) {
      ends = {std::min(ends.first, estimate->low), std::max(ends.second, estimate->high)};
    }
  }
  return ends;
}

/// An interval as a small picture for a table's cell.
std::string whisker(const Estimate& estimate, std::pair<double, double> ends) {
  const auto x = [&](double value) {
    return 4 + 92 * (value - ends.first) / (ends.second - ends.first);
  };
  return fmt::format(
      R"(<svg viewBox="0 0 100 20" aria-hidden="true">)"
      R"(<path d="M{:.1f} 0v20" class="zero"/><path d="M{:.1f} 10H{:.1f}" class="span"/>)"
      R"(<circle cx="{:.1f}" cy="10" r="3.5"/></svg>)",
      x(0), x(estimate.low), x(estimate.high), x(estimate.value));
}

class Page {
 public:
  Page(const Locale& locale, const Study& study)
      : locale_(locale),
        words_(locale, *study.plan.cards),
        numbers_(locale),
        study_(study),
        findings_(findings_of(*study.plan.cards, study.balance)) {}

  std::string html() const {
    std::string body = element("h1", locale_("report.title"));
    for (const std::string& sentence : summary_sentences(locale_, study_)) {
      body += element("p", sentence);
    }
    body += settings();
    if (!study_.balance.lengths.empty()) {
      body += "<div class=\"pair\">" + section("report.sides", sides_plot()) +
              section("report.lengths", lengths_plot()) + "</div>\n";
    }
    body += section("report.own_effect", own_effect());
    body += section("report.cards", table(findings_.cards, kCardColumns, false));
    body += section("report.bases", table(findings_.bases, kBaseColumns, true));
    body += section("report.intervals", element("p", locale_("report.intervals_help")));
    return fmt::format(R"(<!doctype html>
<html lang="{}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
{}<style>{}</style>
<main>{}</main>
<script>{}</script>
</html>
)",
                       locale_.language(), element("title", locale_("report.title")),
                       *embedded_file("report/page.css"), body, *embedded_file("report/sort.js"));
  }

 private:
  const CardType& type(const Finding& finding) const { return words_.cards()[finding.card]; }

  std::string_view style_of(Faction faction) const { return words_.cards().faction_id(faction); }

  std::string section(std::string_view title, const std::string& content) const {
    return "<section>" + element("h2", locale_(title)) + content + "</section>\n";
  }

  std::string settings() const {
    std::string items = element("li", locale_("report.card_set", {{"name", words_.cards().name}}));
    for (const RuleOption& option : rule_options(locale_)) {
      for (const Choice& value : option.values) {
        if (value.id == option_value(study_.plan.rules, option.id)) {
          items += element("li", option.name + ": " + value.name);
        }
      }
    }
    return "<ul class=\"settings\">" + items + "</ul>\n";
  }

  Axis share_axis(double most, std::string_view title) const {
    return {.most = most,
            .title = locale_(title),
            .tick_text = [this](double share) { return numbers_.percent(share, 0); },
            .least_step = 0.01};
  }

  Axis count_axis(double least, double most, std::string_view title) const {
    return {.least = least,
            .most = most,
            .title = locale_(title),
            .tick_text = [this](double count) { return numbers_.decimal(count, 0); },
            .least_step = 1};
  }

  std::string sides_plot() const {
    const Estimate first = study_.balance.match.empire_wins.share();
    const PerSeat<Estimate> rates{{first, {1 - first.value, 1 - first.high, 1 - first.low}}};
    const auto side_name = [this](double place) {
      return words_.faction_name(static_cast<Faction>(std::lround(place)));
    };
    Plot plot(440, 300, {.least = -0.6, .most = 1.6, .tick_text = side_name, .least_step = 1},
              share_axis(std::max({0.7, first.high, 1 - first.low}), "report.games_won"));
    for (const Seat seat : kSeats) {
      const double x = static_cast<int>(seat);
      const Estimate& rate = rates[seat];
      plot.box({x - 0.22, 0}, {x + 0.22, rate.value}, style_of(faction_of(seat)),
               numbers_.percent_range(rate));
      plot.line({x, rate.low}, {x, rate.high}, "span");
      plot.caption({x, rate.high}, numbers_.percent(rate.value));
    }
    return plot.svg(locale_("report.sides"));
  }

  std::string lengths_plot() const {
    const std::vector<std::int64_t>& lengths = study_.balance.lengths;
    const auto finished = static_cast<double>(study_.balance.match.turns.tries);
    const auto share = [&](std::int64_t games) {
      return static_cast<double>(games) / std::max(finished, 1.0);
    };
    const auto shortest = std::ranges::find_if(lengths, [](auto games) { return games > 0; });
    Plot plot(640, 300,
              count_axis(static_cast<double>(shortest - lengths.begin() - 1),
                         static_cast<double>(lengths.size()), "report.turns"),
              share_axis(1.05 * share(std::ranges::max(lengths)), "report.share_of_games"));
    for (int turns = 0; turns < std::ssize(lengths); ++turns) {
      if (lengths[turns] == 0) continue;
      // The first seat has the odd turns.
      plot.box({turns - 0.42, 0}, {turns + 0.42, share(lengths[turns])},
               style_of(faction_of(kSeats[(turns + 1) % 2])),
               locale_("report.games_of_length",
                       {{"turns", turns}, {"games", numbers_.whole(lengths[turns])}}));
    }
    return plot.svg(locale_("report.lengths"));
  }

  std::string own_effect() const {
    std::vector<Finding> cards = ranked(findings_.cards, &Finding::effect_for_cost);
    std::erase_if(cards, [](const Finding& finding) { return !finding.effect; });
    if (cards.empty()) return element("p", locale_("report.no_effects"));

    double dearest = 0;
    for (const Finding& finding : cards) dearest = std::max<double>(dearest, type(finding).cost);
    const auto [least, most] = extent(cards, &Finding::effect);
    Plot plot(1100, 460, count_axis(0.4, dearest + 0.6, "report.cost"),
              {.least = least,
               .most = most,
               .title = locale_("report.effect_axis"),
               .tick_text = [this](double share) { return numbers_.points(share, 0); },
               .least_step = 0.01});
    plot.line({1, findings_.trend.at(1)}, {dearest, findings_.trend.at(dearest)}, "trend");
    const auto point_of = [&](const Finding& finding) -> Plot::Point {
      // The factions stand a little apart, so that their dots hide each other less.
      const int lane = static_cast<int>(type(finding).faction) - 1;
      return {type(finding).cost + 0.12 * lane, finding.effect->value};
    };
    for (const Finding& finding : cards) {
      plot.dot(point_of(finding), style_of(type(finding).faction),
               words_.card_name(finding.card) + ": " + numbers_.points(finding.effect->value));
    }
    for (std::size_t rank = 0; rank < cards.size(); ++rank) {
      if (rank < kLabelledAtEachEnd || rank + kLabelledAtEachEnd >= cards.size()) {
        plot.label(point_of(cards[rank]), words_.card_name(cards[rank].card));
      }
    }
    std::string legend;
    for (const Faction faction : {Faction::first, Faction::second, Faction::neutral}) {
      legend += fmt::format(R"(<li class="{}">{}</li>)", style_of(faction),
                            escape_markup(words_.faction_name(faction)));
    }
    return element("p",
                   locale_("report.method", {{"games", numbers_.whole(study_.balance.trials)}})) +
           element("p",
                   locale_("report.trend", {{"points", numbers_.points(findings_.trend.slope)}})) +
           plot.svg(locale_("report.own_effect")) + "<ul class=\"legend\">" + legend + "</ul>\n";
  }

  std::string cell(const std::vector<Finding>& all, const Finding& finding,
                   const Column& column) const {
    const std::optional<Estimate>& estimate = finding.*column.measure;
    if (!estimate) return R"(<td data-value="">–</td>)";
    const auto show = [&](double value) {
      if (column.unit == Unit::points) return numbers_.points(value);
      return column.unit == Unit::share ? numbers_.percent(value) : numbers_.decimal(value, 2);
    };
    const std::string range = column.unit == Unit::share
                                  ? numbers_.percent_range(*estimate)
                                  : locale_("number.range", {{"low", show(estimate->low)},
                                                             {"high", show(estimate->high)}});
    return fmt::format(
        R"(<td data-value="{:.5f}">{}<span>{}<small>{}</small></span></td>)", estimate->value,
        column.unit == Unit::points ? whisker(*estimate, extent(all, column.measure)) : "",
        show(estimate->value), range);
  }

  std::string table(const std::vector<Finding>& findings, std::span<const Column> columns,
                    bool of_bases) const {
    const auto heading = [&](std::string_view key) {
      return R"(<th scope="col">)" + element("button", locale_(key)) + "</th>";
    };
    std::string glossary;
    std::string head = heading("report.name") + heading("report.faction") +
                       heading(of_bases ? "report.hit_points" : "report.cost");
    for (const Column& column : columns) {
      head += heading(column.key);
      glossary += element("dt", locale_(column.key)) +
                  element("dd", locale_(std::string(column.key) + "_help"));
    }
    std::string rows;
    for (const Finding& finding : ranked(findings, columns.back().measure)) {
      const CardType& card = type(finding);
      rows += fmt::format(
          R"(<tr class="{0}"><th scope="row">{1}</th><td>{2}</td><td data-value="{3}">{3}</td>)",
          style_of(card.faction), escape_markup(words_.card_name(finding.card)),
          escape_markup(words_.faction_name(card.faction)), of_bases ? card.hit_points : card.cost);
      for (const Column& column : columns) rows += cell(findings, finding, column);
      rows += "</tr>\n";
    }
    return fmt::format(R"(<dl>{}</dl><div class="scroll"><table><thead><tr>{}</tr></thead>)"
                       "<tbody>\n{}</tbody></table></div>\n",
                       glossary, head, rows);
  }

  const Locale& locale_;
  Wording words_;
  NumberText numbers_;
  const Study& study_;
  Findings findings_;
};

}  // namespace

std::string report_html(const Locale& locale, const Study& study) {
  return Page(locale, study).html();
}

}  // namespace swdb
