#include "bots/search_limits.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <charconv>

#include "base/error.h"
#include "base/names.h"
#include "base/words.h"

namespace swdb {
namespace {

struct LimitKey {
  std::string_view name;
  int SearchLimits::* value;
  int least;
  int most;
};

constexpr std::array<LimitKey, 8> kLimitKeys{{
    {"plays", &SearchLimits::plays, 1, 64},
    {"window", &SearchLimits::window, 0, 10'000},
    {"sequels", &SearchLimits::sequels, 0, 16},
    {"doubt", &SearchLimits::doubt, 0, 100},
    {"turns", &SearchLimits::turns, 0, 100},
    {"worlds", &SearchLimits::worlds, 1, 100'000},
    {"nodes", &SearchLimits::nodes, 1, 100'000'000},
    {"proof", &SearchLimits::proof, 0, 10'000'000},
}};

void change_limit(SearchLimits& limits, std::string_view change) {
  const std::string_view name = change.substr(0, change.find('='));
  const auto key = std::ranges::find(kLimitKeys, name, &LimitKey::name);
  if (key == kLimitKeys.end()) {
    std::vector<std::string> names;
    names.reserve(kLimitKeys.size());
    for (const LimitKey& known : kLimitKeys) names.emplace_back(known.name);
    throw Error(tr("unknown budget {}{}; the budgets are {}", quote(name),
                   did_you_mean(name, names), fmt::join(names, ", ")));
  }
  const std::string_view text = change.substr(std::min(name.size() + 1, change.size()));
  int value = -1;
  const char* const end = text.data() + text.size();
  if (std::from_chars(std::to_address(text.begin()), end, value).ptr != end || value < key->least ||
      value > key->most) {
    throw Error(tr("the budget {} must be a whole number from {} to {}, not {}", name, key->least,
                   key->most, quote(text)));
  }
  limits.*key->value = value;
}

}  // namespace

SearchLimits with_changes(SearchLimits limits, std::string_view changes) {
  for (std::size_t start = 0; start <= changes.size();) {
    const std::size_t end = std::min(changes.find(',', start), changes.size());
    change_limit(limits, changes.substr(start, end - start));
    start = end + 1;
  }
  return limits;
}

}  // namespace swdb
