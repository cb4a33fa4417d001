#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace swdb::training {

/// The positions of one game that the net is to learn from.
struct Samples {
  struct Sample {
    int first_row;
    int row_count;
    float target;  ///< The chance of winning.
  };

  std::vector<std::uint16_t> rows;
  std::vector<Sample> samples;

  std::span<const std::uint16_t> rows_of(const Sample& sample) const {
    return {rows.data() + sample.first_row, static_cast<std::size_t>(sample.row_count)};
  }
};

}  // namespace swdb::training
