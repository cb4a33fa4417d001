#include <algorithm>
#include <bit>
#include <cstring>

#include "base/random.h"
#include "engine/table.h"

namespace swdb {
namespace {

template <class Cards>
void add_copies(Cards& pile, Card card, int copies) {
  for (int copy = 0; copy < copies; ++copy) pile.push_back(card);
}

/// Removes the first copy of `card`, which must be there, and returns the place that it had.
/// A hand of the usual size is searched and closed up as one word, without a branch.
int remove_first(Pile& pile, Card card) {
  assert(pile.contains(card));
  std::uint64_t word = 0;
  if (pile.size() > static_cast<int>(sizeof word)) [[unlikely]] {
    const int place = pile.find(card);
    pile.take(place);
    return place;
  }
  static_assert(std::endian::native == std::endian::little);
  constexpr std::uint64_t kOnes = 0x0101010101010101;
  std::memcpy(&word, pile.data(), sizeof word);
  const std::uint64_t unlike = word ^ (kOnes * static_cast<std::uint8_t>(card));
  // Taking 1 from each byte first turns a top bit on in the first byte that is 0.
  const int place = std::countr_zero((unlike - kOnes) & ~unlike & (kOnes << 7)) / 8;
  const std::uint64_t before = (std::uint64_t{1} << (8 * place)) - 1;
  word = (word & before) | (word >> 8 & ~before);
  std::memcpy(pile.data(), &word, sizeof word);
  pile.pop_back();
  return place;
}

void fill_reserve(State& state, Seat seat) {
  const BaseDeal deal = state.rules.bases;
  if (deal == BaseDeal::secret) return;
  Bases& reserve = state.players[seat].reserve;
  for (int index = 1; index < static_cast<int>(state.cards().types.size()); ++index) {
    const CardType& type = state.cards().types[index];
    const bool dealt = type.supply == Supply::beginner_base ||
                       (type.supply == Supply::base && deal != BaseDeal::beginner);
    if (dealt && type.faction == faction_of(seat)) reserve.push_back(card_at(index));
  }
  if (deal != BaseDeal::random) return;
  Stream stream = stream_for(state, Purpose::reserve, 0, seat);
  shuffle(reserve, stream);
  reserve.truncate(std::min(reserve.size(), kReserveSize));
  std::sort(reserve.begin(), reserve.end());
}

}  // namespace

void Table::lay_out() {
  const CardSet& cards = state_.cards();
  for (int index = 1; index < static_cast<int>(cards.types.size()); ++index) {
    const CardType& type = cards.types[index];
    const Card card = card_at(index);
    if (type.supply == Supply::galaxy) add_copies(state_.galaxy_deck, card, type.copies);
    if (type.supply == Supply::pilots) state_.pilots = type.copies;
    for (const Seat seat : kSeats) {
      if (type.faction != faction_of(seat)) continue;
      if (type.supply == Supply::starter) add_copies(state_.players[seat].deck, card, type.copies);
      if (type.supply == Supply::starting_base) state_.players[seat].base = card;
    }
  }
  for (const Seat seat : kSeats) {
    Player& player = state_.players[seat];
    Stream stream = stream_for(state_, Purpose::deck, player.shuffles++, seat);
    shuffle(player.deck, stream);
    fill_reserve(state_, seat);
  }
  Stream stream = stream_for(state_, Purpose::galaxy, state_.galaxy_shuffles++);
  shuffle(state_.galaxy_deck, stream);
  state_.force = kForceEnd;
}

void Table::deal() {
  for (const Seat seat : kSeats) draw(seat, kHandSize);
  refill_row();
}

void Table::draw(Seat seat, int count) {
  for (int drawn = 0; drawn < count; ++drawn) {
    const Player& player = state_.players[seat];
    if (blind_ && player.known_on_deck == 0 && player.secret_on_deck == 0) {
      draw_blind(seat);
    } else {
      draw_one(seat);
    }
  }
}

void Table::draw_one(Seat seat) {
  Player& player = state_.players[seat];
  if (player.deck.empty()) {
    if (player.discard.empty()) return;
    rebuild_deck(seat);
  }
  const Card card = player.deck.pop_back();
  if (player.known_on_deck > 0) {
    --player.known_on_deck;
    put(seat, card, Landing::hand);
    report({.type = EventType::drew, .seat = seat, .card = card, .audience = Audience::players});
  } else {
    player.hand.push_back(card);
    report({.type = EventType::drew,
            .seat = seat,
            .card = card,
            .audience = only(seat),
            .news = player.secret_on_deck > 0 ? Audience::nobody : only(seat)});
    if (player.secret_on_deck > 0) --player.secret_on_deck;
  }
}

void Table::draw_blind(Seat seat) {
  Player& player = state_.players[seat];
  if (player.owed == player.deck.size()) {
    // Whoever draws a whole deck knows what they get.
    for (const Card card : player.deck) player.hand.push_back(card);
    player.owed = 0;
    player.deck = player.discard;
    player.discard.clear();
  }
  if (!player.deck.empty()) ++player.owed;
}

void Table::rebuild_deck(Seat seat) {
  Player& player = state_.players[seat];
  player.deck = player.discard;
  player.discard.clear();
  Stream stream = stream_for(state_, Purpose::deck, player.shuffles++, seat);
  shuffle(player.deck, stream);
  report({.type = EventType::shuffled, .seat = seat, .amount = player.deck.size()});
}

void Table::take_from_hand(Seat seat, Card card) {
  Player& player = state_.players[seat];
  // The first copy is a shown one if any is: the opponent cannot tell copies apart.
  const int place = remove_first(player.hand, card);
  player.shown_in_hand -= static_cast<int>(place < player.shown_in_hand);
}

void Table::put(Seat seat, Card card, Landing landing) {
  Player& player = state_.players[seat];
  switch (landing) {
    case Landing::discard: player.discard.push_back(card); break;
    case Landing::hand: player.hand.insert(player.shown_in_hand++, card); break;
    case Landing::deck:
      player.deck.push_back(card);
      ++player.known_on_deck;
      break;
  }
}

void Table::discard(Seat seat, Card card, bool at_random) {
  take_from_hand(seat, card);
  put(seat, card, Landing::discard);
  report({.type = EventType::discarded,
          .seat = seat,
          .card = card,
          .amount = at_random ? 1 : 0,
          .news = at_random ? Audience::players : Audience::nobody});
  set_off(Timing::on_discarded, seat, card);
}

void Table::discard_at_random(Seat seat) {
  const Pile& hand = state_.players[seat].hand;
  Stream stream = stream_for(state_, Purpose::random_discard, state_.random_discards++);
  discard(seat, hand[stream.below(hand.size())], true);
}

void Table::exile_borrowed() {
  const Seat seat = state_.turn;
  Player& player = state_.active();
  const auto sweep = [&](const auto& pile, Zone zone, auto card_of) {
    for (int place = pile.size() - 1; place >= 0; --place) {
      // A hand gives up its first copy, which may leave another in this place.
      while (place < pile.size() && is_borrowed(card_of(pile[place]))) {
        exile(seat, {card_of(pile[place]), zone, place});
      }
    }
  };
  const auto itself = [](Card card) { return card; };
  sweep(player.play, Zone::play, [](const InPlay& entry) { return entry.card; });
  sweep(player.hand, Zone::hand, itself);
  sweep(player.discard, Zone::discard, itself);
  sweep(player.deck, Zone::deck, itself);
}

int Table::show_deck(Seat seat, int count) {
  Player& player = state_.players[seat];
  int shown = 0;
  while (shown < count && shown < player.deck.size()) {
    Audience news = Audience::nobody;
    if (shown == player.known_on_deck) {
      if (blind_ && player.secret_on_deck == 0) return 0;
      news = player.secret_on_deck > 0 ? only(opponent(seat)) : Audience::players;
      if (player.secret_on_deck > 0) --player.secret_on_deck;
      ++player.known_on_deck;
    }
    const Card card = player.deck[player.deck.size() - 1 - shown];
    report({.type = EventType::deck_shown, .seat = seat, .card = card, .news = news});
    if (state_.type(card).to_hand_when_shown) {
      transfer(seat, {card, Zone::deck}, Zone::hand, card);
    } else {
      ++shown;
    }
  }
  return shown;
}

void Table::swap_with_deck_top(Seat seat, Card card) {
  Player& player = state_.players[seat];
  const bool open = player.known_on_deck > 0;
  const int known = player.known_on_deck + player.secret_on_deck;
  take_from_hand(seat, card);
  player.shown_in_hand = 0;  // Any of them may be the one that left.
  report({.type = EventType::put_back, .seat = seat, .card = card, .audience = only(seat)});
  if (blind_ && known == 0) {
    if (player.owed < player.deck.size()) ++player.owed;
  } else {
    const Card top = player.deck.pop_back();
    player.hand.insert(open ? player.shown_in_hand++ : player.hand.size(), top);
    report({.type = EventType::took_top,
            .seat = seat,
            .card = top,
            .audience = open ? Audience::players : only(seat),
            .news = known > 0 ? Audience::nobody : only(seat)});
  }
  player.deck.push_back(card);
  player.known_on_deck = 0;
  player.secret_on_deck = static_cast<std::uint8_t>(std::max(known, 1));
}

void Table::show_opponents_hand() {
  if (blind_) return;
  Player& other = state_.passive();
  const Audience news =
      other.shown_in_hand < other.hand.size() ? only(state_.turn) : Audience::nobody;
  std::sort(other.hand.begin(), other.hand.end());  // The order would tell when each was drawn.
  other.shown_in_hand = static_cast<std::uint8_t>(other.hand.size());
  for (const Card card : other.hand) {
    report({.type = EventType::hand_seen,
            .seat = state_.turn,
            .card = card,
            .audience = Audience::players,
            .news = news});
  }
}

}  // namespace swdb
