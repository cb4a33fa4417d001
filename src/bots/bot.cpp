#include "bots/bot.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/error.h"
#include "base/words.h"
#include "bots/easy.h"
#include "bots/external.h"

namespace swdb {
namespace {

class RandomBot : public Bot {
 public:
  Move choose(const View& /*view*/, const MoveList& legal, std::uint64_t seed) override {
    return legal[Random(seed).below(legal.size())];
  }
};

std::vector<std::string> built_in_names() {
  std::vector<std::string> names = bot_levels();
  names.insert(names.begin(), "random");
  return names;
}

}  // namespace

const std::vector<std::string>& bot_levels() {
  static const std::vector<std::string> levels{"easy"};
  return levels;
}

bool is_built_in_bot(std::string_view name) {
  const std::vector<std::string> names = built_in_names();
  return std::find(names.begin(), names.end(), name) != names.end();
}

std::unique_ptr<Bot> make_bot(std::string_view name, const CardSetPtr& cards) {
  if (name == "random") return std::make_unique<RandomBot>();
  if (name == "easy") return make_easy_bot(*cards);
  if (name.starts_with(kExternalPrefix)) {
    return make_external_bot(name.substr(kExternalPrefix.size()));
  }
  const std::vector<std::string> names = built_in_names();
  throw Error(fmt::format("unknown bot {}{}; the bots are {} and exec:COMMAND", quote(name),
                          did_you_mean(name, names), fmt::join(names, ", ")));
}

NetNotice net_notice(std::string_view /*bot_name*/, const CardSetPtr& /*cards*/) { return {}; }

}  // namespace swdb
