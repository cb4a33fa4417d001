#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace swdb {

/// The public spellings of an enum's values, in order. Specialise it beside the enum.
template <class Enum>
inline constexpr std::array<std::string_view, 0> kNames{};

template <class... Words>
constexpr auto spellings(Words... words) {
  return std::array<std::string_view, sizeof...(Words)>{words...};
}

template <class Enum>
constexpr std::string_view name_of(Enum value) {
  static_assert(!kNames<Enum>.empty());
  return kNames<Enum>[static_cast<std::size_t>(value)];
}

template <class Enum>
constexpr std::optional<Enum> named(std::string_view name) {
  for (std::size_t index = 0; index < kNames<Enum>.size(); ++index) {
    if (kNames<Enum>[index] == name) return static_cast<Enum>(index);
  }
  return std::nullopt;
}

template <class Enum>
std::vector<std::string> all_names() {
  return {kNames<Enum>.begin(), kNames<Enum>.end()};
}

}  // namespace swdb
