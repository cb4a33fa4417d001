#pragma once

#include <string_view>

#include "bots/lethal.h"

namespace swdb {

/// How much a search may do for one decision. As it starts, it is `master`'s.
struct SearchLimits {
  int plays = 8;        ///< The most of the net's best that are played out. With 1, none is.
  int window = 100;     ///< How far behind the best they may be, in hundredths of log-odds.
  int sequels = 2;      ///< Other next plays than the net's favourite that are tried after each.
  int doubt = 25;       ///< A line drops out when it trails by so many tenths of a standard error.
  int turns = 2;        ///< Those played out after the present one.
  int worlds = 2048;    ///< The most that are sampled.
  int nodes = 400'000;  ///< The plays scored in play-outs, after which no more worlds are.
  int proof = kThoroughWinNodes;  ///< The positions in which a win by force in this turn is sought.

  bool operator==(const SearchLimits&) const = default;
};

/// `limits` with the changes in a text such as "worlds=64,turns=4". Throws Error with the cause.
SearchLimits with_changes(SearchLimits limits, std::string_view changes);

}  // namespace swdb
