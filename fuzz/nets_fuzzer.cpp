// The input is a net file's content. The envelope is put on here: no mutation gets its checksum
// right.

#include <cassert>

#include "base/bytes.h"
#include "bots/net/evaluator.h"
#include "bots/net_bots.h"
#include "cards/card_file.h"
#include "cards/catalogue.h"
#include "engine/engine.h"
#include "fuzz/target.h"

namespace swdb::fuzz {
namespace {

constexpr std::string_view kKind = "swdb net";
constexpr std::uint32_t kVersion = 2;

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
  randomise(net.head.hidden, net::kHidden * net.width, random);
  randomise(net.head.hidden_bias, net::kHidden, random);
  randomise(net.head.output, net::kHidden, random);
  net::Term& term = net.supplement.emplace().terms["gauge/0/0"];
  term.step = static_cast<std::uint16_t>(random.next());
  randomise(term.steps, net.width, random);
  net.supplement->head = net.head;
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
  unless_refused([&] { return net::parse_net(sealed(kKind, 1, input)); });
  if (!net) return;

  const CardSetPtr& cards = built_in_set(matchup_of("empire", "republic", "core"));
  net::differences(*net, *cards);
  const auto fitted = std::make_shared<const net::Net>(net::fit_to(*net, *cards));
  const auto bot = make_net_bot(NetLevel::hard, fitted, cards);
  State state = new_game(*cards, {}, Seed{1});
  for (int made = 0; made < 20; ++made) {
    const Move move = bot->choose(view_of(state, to_move(state)), legal_moves(state), made);
    assert(is_legal(state, move));
    apply(state, move);
  }
}

}  // namespace swdb::fuzz
