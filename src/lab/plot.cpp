#include "lab/plot.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace swdb {
namespace {

constexpr double kLeftMargin = 52;
constexpr double kRightMargin = 36;  // Half of the last label.
constexpr double kTopMargin = 30;
constexpr double kBottomMargin = 44;
constexpr double kLabelWidth = 130;
constexpr double kLabelHeight = 14;

/// Up to ten round values along an axis.
std::vector<double> ticks_of(const Axis& axis) {
  const double rough = std::max((axis.most - axis.least) / 9, axis.least_step);
  const double power = std::pow(10, std::floor(std::log10(rough)));
  double step = 10 * power;
  for (const double factor : {5, 2, 1}) {
    if (factor * power >= rough) step = factor * power;
  }
  std::vector<double> ticks;
  for (int count = static_cast<int>(std::ceil(axis.least / step)); count * step <= axis.most;
       ++count) {
    ticks.push_back(count * step);
  }
  return ticks;
}

}  // namespace

std::string escape_markup(std::string_view text) {
  std::string escaped;
  for (const char letter : text) {
    switch (letter) {
      case '&': escaped += "&amp;"; break;
      case '<': escaped += "&lt;"; break;
      case '>': escaped += "&gt;"; break;
      case '"': escaped += "&quot;"; break;
      default: escaped += letter;
    }
  }
  return escaped;
}

Plot::Plot(int width, int height, Axis x, Axis y)
    : width_(width), height_(height), x_(std::move(x)), y_(std::move(y)) {
  for (Axis* axis : {&x_, &y_}) {
    if (axis->most <= axis->least) axis->most = axis->least + 1;
  }
  draw_axes();
}

Plot::Point Plot::place(Point point) const {
  const double across = (point.x - x_.least) / (x_.most - x_.least);
  const double down = (y_.most - point.y) / (y_.most - y_.least);
  return {kLeftMargin + across * (width_ - kLeftMargin - kRightMargin),
          kTopMargin + down * (height_ - kTopMargin - kBottomMargin)};
}

void Plot::draw_axes() {
  for (const double y : ticks_of(y_)) {
    line({x_.least, y}, {x_.most, y}, y == 0 ? "zero" : "grid");
    write({kLeftMargin - 8, place({0, y}).y + 4}, "end", "tick", y_.tick_text(y));
  }
  for (const double x : ticks_of(x_)) {
    write({place({x, 0}).x, height_ - kBottomMargin + 18}, "middle", "tick", x_.tick_text(x));
  }
  write({0, 14}, "start", "tick", y_.title);
  write({(kLeftMargin + width_) / 2, height_ - 6.0}, "middle", "tick", x_.title);
}

void Plot::write(Point pixel, std::string_view anchor, std::string_view style,
                 std::string_view words) {
  marks_ += fmt::format(R"(<text x="{:.1f}" y="{:.1f}" text-anchor="{}" class="{}">{}</text>)",
                        pixel.x, pixel.y, anchor, style, escape_markup(words));
}

void Plot::line(Point from, Point to, std::string_view style) {
  marks_ += fmt::format(R"(<line x1="{:.1f}" y1="{:.1f}" x2="{:.1f}" y2="{:.1f}" class="{}"/>)",
                        place(from).x, place(from).y, place(to).x, place(to).y, style);
}

void Plot::box(Point low, Point high, std::string_view style, std::string_view tooltip) {
  marks_ += fmt::format(
      R"(<rect x="{:.1f}" y="{:.1f}" width="{:.1f}" height="{:.1f}" class="{}"><title>{}</title></rect>)",
      place(low).x, place(high).y, place(high).x - place(low).x, place(low).y - place(high).y,
      style, escape_markup(tooltip));
}

void Plot::dot(Point at, std::string_view style, std::string_view tooltip) {
  marks_ +=
      fmt::format(R"(<circle cx="{:.1f}" cy="{:.1f}" r="5" class="{}"><title>{}</title></circle>)",
                  place(at).x, place(at).y, style, escape_markup(tooltip));
}

void Plot::label(Point at, std::string_view text) {
  Point pixel = place(at);
  const auto crowds = [&](Point other) {
    return std::abs(other.x - pixel.x) < kLabelWidth && std::abs(other.y - pixel.y) < kLabelHeight;
  };
  while (std::any_of(labels_.begin(), labels_.end(), crowds)) pixel.y += 2;
  labels_.push_back(pixel);
  const bool leftwards = pixel.x > width_ - kLabelWidth;
  write({pixel.x + (leftwards ? -9 : 9), pixel.y + 4}, leftwards ? "end" : "start", "label", text);
}

void Plot::caption(Point at, std::string_view text) {
  write({place(at).x, place(at).y - 8}, "middle", "label", text);
}

std::string Plot::svg(std::string_view description) const {
  return fmt::format(R"(<svg viewBox="0 0 {} {}" role="img" aria-label="{}">{}</svg>)", width_,
                     height_, escape_markup(description), marks_);
}

}  // namespace swdb
