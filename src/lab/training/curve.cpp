#include "lab/training/curve.h"

#include <algorithm>
#include <cmath>

#include "lab/number_text.h"
#include "lab/plot.h"

namespace swdb::training {

std::string curve_svg(const Course& course, const Locale& locale) {
  constexpr std::string_view kStyle =
      "<style>svg{background:#fff;font:13px sans-serif}text{fill:#333}line{stroke:#ddd}"
      ".curve{stroke:#1f5fa8;stroke-width:2}.interval{stroke:#8fb2d9;stroke-width:2}"
      ".stage{fill:#1f5fa8}</style>";
  const NumberText numbers(locale);
  double lowest = 0.9;
  for (const Milestone& stone : course.milestones()) {
    lowest = std::min(lowest, stone.against_easy.share().low);
  }
  Plot plot(720, 360,
            {.most = static_cast<double>(course.recipe().games),
             .title = locale("train.curve.games"),
             .tick_text = [&](double games) { return numbers.whole(std::llround(games)).text; },
             .least_step = 1},
            {.least = std::floor(lowest * 10) / 10,
             .title = locale("train.curve.wins"),
             .tick_text = [&](double share) { return numbers.percent(share, 0); }});
  std::optional<Plot::Point> last;
  for (const Milestone& stone : course.milestones()) {
    const Estimate share = stone.against_easy.share();
    const Plot::Point point{static_cast<double>(stone.games), share.value};
    plot.line({point.x, share.low}, {point.x, share.high}, "interval");
    if (last) plot.line(*last, point, "curve");
    plot.dot(point, "stage", numbers.percent(share.value));
    last = point;
  }
  std::string svg = plot.svg(locale("train.curve.wins"));
  svg.insert(svg.find('>') + 1, kStyle);
  return svg.insert(svg.find(' '), R"( xmlns="http://www.w3.org/2000/svg")") + "\n";
}

}  // namespace swdb::training
