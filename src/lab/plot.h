#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace swdb {

/// `text` made fit to stand in HTML or SVG, in an attribute too.
std::string escape_markup(std::string_view text);

struct Axis {
  double least = 0;
  double most = 1;
  std::string title{};
  std::function<std::string(double)> tick_text{};
  double least_step = 0;  ///< 1 for an axis of whole numbers.
};

/// A chart as inline SVG, drawn in the units of its axes. Marks carry CSS classes and no colours.
class Plot {
 public:
  struct Point {
    double x;
    double y;
  };

  Plot(int width, int height, Axis x, Axis y);

  void line(Point from, Point to, std::string_view style);
  void box(Point low, Point high, std::string_view style, std::string_view tooltip);
  void dot(Point at, std::string_view style, std::string_view tooltip);
  /// Beside the point, clear of other labels.
  void label(Point at, std::string_view text);
  /// Above the point.
  void caption(Point at, std::string_view text);

  std::string svg(std::string_view description) const;

 private:
  Point place(Point point) const;
  void draw_axes();
  void write(Point pixel, std::string_view anchor, std::string_view style, std::string_view words);

  int width_;
  int height_;
  Axis x_;
  Axis y_;
  std::string marks_;
  std::vector<Point> labels_;
};

}  // namespace swdb
