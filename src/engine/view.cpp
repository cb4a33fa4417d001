#include "engine/view.h"

#include <algorithm>
#include <bit>

#include "engine/offers.h"

namespace swdb {
namespace {

/// Counts cards, to list them in an order that tells nothing of where they lay.
class Tally {
 public:
  void add(Card card) {
    const auto number = static_cast<unsigned>(card);
    ++counts_[number];
    present_[number / 64] |= std::uint64_t{1} << (number % 64);
  }

  template <class Cards>
  void list(Cards& cards) const {
    for (int word = 0; word < static_cast<int>(present_.size()); ++word) {
      for (std::uint64_t bits = present_[word]; bits != 0; bits &= bits - 1) {
        const int number = word * 64 + std::countr_zero(bits);
        for (int copy = 0; copy < counts_[number]; ++copy) cards.push_back(card_at(number));
      }
    }
  }

 private:
  std::array<std::uint8_t, 256> counts_{};
  std::array<std::uint64_t, 4> present_{};
};

/// Copies the places of `pile` from `first` up to `last`, and counts the others as unseen.
template <class Cards>
void copy_known(const Cards& pile, int first, int last, Cards& copy, Tally& unseen) {
  for (int place = 0; place < pile.size(); ++place) {
    const bool known = place >= first && place < last;
    copy.push_back(known ? pile[place] : kUnknown);
    if (!known) unseen.add(pile[place]);
  }
}

/// How many cards on top of the seat's deck a pending text is about, for all to see.
int shown_now(const State& state, Seat seat) {
  int shown = 0;
  for (const Task& task : state.pending) {
    if (task.where == Zone::deck && state.actor(task) == seat)
      shown = std::max({shown, 1, int{task.place}});
  }
  return std::min<int>(shown, state.players[seat].known_on_deck);
}

void copy_player(const State& state, Seat seat, View& view) {
  const Player& player = state.players[seat];
  Player& copy = view.table.players[seat];
  const bool own = view.seat == seat;
  copy.base = player.base;
  copy.damage = player.damage;
  copy.shuffles = player.shuffles;
  copy.kept = player.kept;
  copy.held = player.held;
  copy.play = player.play;
  copy.discard = player.discard;
  copy.exile = player.exile;
  copy.lost = player.lost;
  if (view.seat) {
    copy.shown_in_hand = player.shown_in_hand;
    copy.known_on_deck = player.known_on_deck;
    copy.secret_on_deck = player.secret_on_deck;
    copy.known_on_galaxy = player.known_on_galaxy;
  } else {
    copy.known_on_deck = static_cast<std::uint8_t>(shown_now(state, seat));
  }

  Tally unseen;
  copy_known(player.hand, 0, own ? player.hand.size() : copy.shown_in_hand, copy.hand, unseen);
  const int known = copy.known_on_deck + (own ? copy.secret_on_deck : 0);
  copy_known(player.deck, player.deck.size() - known, player.deck.size(), copy.deck, unseen);
  unseen.list(view.unseen[seat]);
  for (const Card base : player.reserve) {
    copy.reserve.push_back(own || !state.rules.hides_reserves() ? base : kUnknown);
  }
}

/// Fills the unknown places of `pile` with cards taken at random from `pool`.
template <class Cards, class Pool>
void fill_unknown(Cards& pile, Pool& pool, Random& random) {
  for (Card& card : pile) {
    if (card != kUnknown || pool.empty()) continue;
    std::swap(pool[random.below(pool.size())], pool.back());
    card = pool.pop_back();
  }
}

}  // namespace

View view_of(const State& state, Viewer viewer) {
  View view;
  view.seat = viewer;
  State& table = view.table;
  table.set = state.set;
  table.rules = state.rules;
  table.turn = state.turn;
  table.winner = state.winner;
  table.force = state.force;
  table.pilots = state.pilots;
  table.resources = state.resources;
  table.turn_number = state.turn_number;
  table.galaxy_shuffles = state.galaxy_shuffles;
  table.random_discards = state.random_discards;
  table.memory = state.memory;
  table.row = state.row;
  table.pending = state.pending;
  table.galaxy_discard = state.galaxy_discard;
  for (const Seat seat : kSeats) copy_player(state, seat, view);

  const int size = state.galaxy_deck.size();
  const int known = viewer ? state.players[*viewer].known_on_galaxy : 0;
  Tally unseen;
  copy_known(state.galaxy_deck, size - known, size, table.galaxy_deck, unseen);
  unseen.list(view.unseen_galaxy);
  return view;
}

State sample_world(const View& view, Random& random) {
  State world = view.table;
  world.seed.low = random.next();
  world.seed.high = random.next();
  for (const Seat seat : kSeats) {
    Player& player = world.players[seat];
    Pile pool = view.unseen[seat];
    fill_unknown(player.hand, pool, random);
    fill_unknown(player.deck, pool, random);
    if (player.reserve.contains(kUnknown)) {
      Bases bases = unplayed_bases(world, seat);
      fill_unknown(player.reserve, bases, random);
    }
  }
  GalaxyPile pool = view.unseen_galaxy;
  fill_unknown(world.galaxy_deck, pool, random);
  return world;
}

}  // namespace swdb
