#include "bots/even_luck.h"

#include <algorithm>

#include "base/random.h"

namespace swdb {
namespace {

/// Deals the deck again, and the hand from its place `first` on.
void deal_by_lots(Player& player, int first, std::uint64_t seed) {
  constexpr std::uint64_t kCardBits = 0xff;
  SmallVector<std::uint64_t, kMaxOwnedCards> lots;
  std::array<std::uint8_t, 256> copies{};
  const auto draw_lot = [&](Card card) {
    const auto byte = static_cast<std::uint64_t>(card);
    const std::uint64_t lot = scramble(seed + (byte << 8 | copies[byte]++));
    lots.push_back((lot & ~kCardBits) | byte);
  };
  const std::span drawn(player.hand.begin() + first, player.hand.end());
  std::ranges::for_each(drawn, draw_lot);
  std::ranges::for_each(player.deck, draw_lot);
  std::ranges::sort(lots);
  for (Card& card : drawn) card = static_cast<Card>(lots.pop_back() & kCardBits);
  for (int place = 0; place < lots.size(); ++place)
    player.deck[place] = static_cast<Card>(lots[place] & kCardBits);
}

}  // namespace

void make_play_with_even_luck(State& world, const Play& play) {
  const Seat seat = world.turn;
  Player& player = world.players[seat];
  const int shuffles = player.shuffles;
  const bool hand_goes = play.move == Move::end() && !world.rules.keep_hand;
  const int before_shuffle = (hand_goes ? 0 : player.hand.size()) + player.deck.size();
  make_play(world, play);
  if (player.shuffles == shuffles || player.known_on_deck + player.secret_on_deck > 0) return;
  // A question may be about a card that has just been drawn.
  if (!world.pending.empty() && world.turn == seat) return;
  const int first = std::clamp<int>(before_shuffle, player.shown_in_hand, player.hand.size());
  deal_by_lots(player, first, derive_seed(world.seed.low, 2 * shuffles + static_cast<int>(seat)));
}

}  // namespace swdb
