// The input is a net file's content. The envelope is put on here: no mutation gets its checksum
// right.

#include <cassert>

#include "base/bytes.h"
#include "bots/net/evaluator.h"
#include "bots/net_bots.h"
#include "cards/card_file.h"
#include "engine/engine.h"
#include "fuzz/target.h"

namespace swdb::fuzz {
namespace {

constexpr std::string_view kKind = "swdb net";
constexpr std::uint32_t kVersion = 1;

template <class Weights>
void randomise(Weights& weights, std::size_t count, Random& random) {
  if constexpr (requires { weights.resize(count); }) weights.resize(count);
  for (auto& weight : weights) weight = static_cast<typename Weights::value_type>(random.next());
}

}  // namespace

/// The smallest net that there can be, with weights of any size.
std::string sample(Random& random) {
  net::Net net;
  net.width = net::kWidthStep;
  net.cards = {net::describe(*core_set(), Card::none), net::describe(*core_set(), card_at(1))};
  randomise(net.rows, net::row_count(2) * net.width, random);
  randomise(net.figure_rows, net::kPlaces * net::kFigures * net.width, random);
  randomise(net.hidden, net::kHidden * net.width, random);
  randomise(net.hidden_bias, net::kHidden, random);
  randomise(net.output, net::kHidden, random);
  return std::string(unsealed(kKind, kVersion, net::net_bytes(net)));
}

void run(std::string_view input) {
  static const std::size_t whole = [] {
    Random random(1);
    return sample(random).size();
  }();
  unless_refused([&] { return net::parse_net(input); });
  // Most mutations change the length, which alone would have the file refused.
  std::string content(input);
  if (content.size() > whole / 2) content.resize(whole);
  const auto net = unless_refused([&] { return net::parse_net(sealed(kKind, kVersion, content)); });
  if (!net) return;

  net::differences(*net, *core_set());
  const auto fitted = std::make_shared<const net::Net>(net::fit_to(*net, *core_set()));
  const auto bot = make_net_bot(NetLevel::hard, fitted, core_set());
  State state = new_game(*core_set(), {}, Seed{1});
  for (int made = 0; made < 20; ++made) {
    const Move move = bot->choose(view_of(state, to_move(state)), legal_moves(state), made);
    assert(is_legal(state, move));
    apply(state, move);
  }
}

}  // namespace swdb::fuzz
