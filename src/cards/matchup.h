#pragma once

#include <string>

#include "cards/types.h"

namespace swdb {

/// Two factions, of which the first starts, and the box whose neutral cards they play with. As it
/// starts, it is the core game.
struct Matchup {
  PerSeat<std::string> factions{{"empire", "rebel"}};
  std::string neutrals = "core";

  bool operator==(const Matchup&) const = default;
};

}  // namespace swdb
