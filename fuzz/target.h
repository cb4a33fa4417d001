#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/error.h"
#include "base/random.h"

// Each NAME_fuzzer.cpp defines these two functions, and target.cpp hands them to libFuzzer.

namespace swdb::fuzz {

/// A valid input, for the mutator to start from and to take words from.
std::string sample(Random& random);

/// Reads the input, and uses whatever loads.
void run(std::string_view input);

/// What `read` gives, or nothing if it refuses its input. Any exception but Error is a finding.
template <class Read>
auto unless_refused(Read read) -> std::optional<decltype(read())> {
  try {
    return read();
  } catch (const Error&) {
    return std::nullopt;
  }
}

}  // namespace swdb::fuzz
