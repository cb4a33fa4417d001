#pragma once

#include "lab/training/course.h"
#include "text/locale.h"

namespace swdb::training {

/// The learning curve as an SVG file: the win rate against `easy` after each stage.
std::string curve_svg(const Course& course, const Locale& locale);

}  // namespace swdb::training
