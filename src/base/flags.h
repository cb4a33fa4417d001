#pragma once

#include <bit>
#include <cstdint>
#include <initializer_list>

namespace swdb {

/// A set of the values of a small enum.
template <class Enum>
class Flags {
 public:
  constexpr Flags() = default;
  constexpr Flags(std::initializer_list<Enum> values) {
    for (const Enum value : values) add(value);
  }

  constexpr bool has(Enum value) const { return (bits_ >> static_cast<int>(value) & 1) != 0; }
  constexpr bool meets(Flags other) const { return (bits_ & other.bits_) != 0; }
  constexpr bool empty() const { return bits_ == 0; }
  constexpr std::uint32_t bits() const { return bits_; }
  constexpr void add(Enum value) { bits_ |= 1U << static_cast<int>(value); }
  constexpr void add(Flags other) { bits_ |= other.bits_; }

  /// Goes through the values in the order of the enum.
  struct Iterator {
    std::uint32_t rest;

    constexpr Enum operator*() const { return static_cast<Enum>(std::countr_zero(rest)); }
    constexpr void operator++() { rest &= rest - 1; }
    bool operator==(const Iterator&) const = default;
  };
  constexpr Iterator begin() const { return {bits_}; }
  constexpr Iterator end() const { return {0}; }

  bool operator==(const Flags&) const = default;

 private:
  std::uint32_t bits_ = 0;
};

}  // namespace swdb
