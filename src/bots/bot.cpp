#include "bots/bot.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "base/error.h"
#include "base/words.h"
#include "bots/easy.h"
#include "bots/external.h"
#include "bots/net/loading.h"
#include "bots/net_bots.h"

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

/// What "hard", "hard@BUDGETS", "hard:FILE" or "hard@BUDGETS:FILE" asks for.
struct NetChoice {
  NetLevel level;
  SearchLimits limits;
  std::filesystem::path file;
};

std::optional<NetChoice> net_choice(std::string_view name) {
  const auto colon = name.find(':');
  const std::string_view player = name.substr(0, colon);
  const auto at = player.find('@');
  const auto level = named<NetLevel>(player.substr(0, at));
  if (!level) return std::nullopt;
  SearchLimits limits = limits_of(*level);
  if (at != std::string_view::npos) {
    if (level == NetLevel::normal) throw Error(tr("only hard and master take budgets"));
    limits = with_changes(limits, player.substr(at + 1));
  }
  return NetChoice{*level, limits, colon == std::string_view::npos ? "" : name.substr(colon + 1)};
}

}  // namespace

const std::vector<std::string>& bot_levels() {
  static const std::vector<std::string> levels{"easy", "normal", "hard", "master"};
  return levels;
}

bool is_built_in_bot(std::string_view name) {
  const std::vector<std::string> names = built_in_names();
  return std::find(names.begin(), names.end(), name) != names.end();
}

std::unique_ptr<Bot> make_bot(std::string_view name, const CardSetPtr& cards) {
  if (name == "random") return std::make_unique<RandomBot>();
  if (name == "easy") return make_easy_bot(*cards);
  if (const auto choice = net_choice(name)) {
    return make_net_bot(choice->level, net::fitted_net(choice->file, cards), cards, choice->limits);
  }
  if (name.starts_with(kExternalPrefix)) {
    return make_external_bot(name.substr(kExternalPrefix.size()));
  }
  const std::vector<std::string> names = built_in_names();
  throw Error(tr("unknown bot {}{}; the bots are {} and exec:COMMAND", quote(name),
                 did_you_mean(name, names), fmt::join(names, ", ")));
}

NetNotice net_notice(std::string_view bot_name, const CardSetPtr& cards) {
  const auto choice = net_choice(bot_name);
  if (!choice || (choice->file.empty() && cards->is_built_in())) return {};
  return net::differences(net::read_net(choice->file), *cards);
}

}  // namespace swdb
