#include "bots/outcomes.h"

#include <algorithm>
#include <utility>

#include "bots/stop.h"

namespace swdb {
namespace {

constexpr int kOwnDeck = 0;
constexpr int kGalaxyDeck = 1;
/// What turns up from so short a galaxy deck is as good as in sight.
constexpr int kShortGalaxyDeck = 3;
constexpr int kNodesBetweenStops = 1024;

/// The pile whose next unknown card an event shows, if any.
std::optional<int> pile_shown_by(const Event& event, Seat seat) {
  if (!includes(event.news, seat) || event.type == EventType::hand_seen ||
      event.type == EventType::discarded) {
    return std::nullopt;
  }
  if (event.type != EventType::drew && event.type != EventType::deck_shown &&
      event.type != EventType::took_top) {
    return kGalaxyDeck;
  }
  return event.seat == seat ? std::optional(kOwnDeck) : std::nullopt;
}

bool shuffles(const Event& event, Seat seat, int pile) {
  return pile == kGalaxyDeck ? event.type == EventType::galaxy_shuffled
                             : event.type == EventType::shuffled && event.seat == seat;
}

/// Calls `visit` with a pile and its discards.
template <class Table, class Visit>
auto with_pile(Table& state, Seat seat, int pile, Visit visit) {
  return pile == kGalaxyDeck ? visit(state.galaxy_deck, state.galaxy_discard)
                             : visit(state.players[seat].deck, state.players[seat].discard);
}

std::span<Card> cards_of(State& state, Seat seat, int pile) {
  return with_pile(state, seat, pile,
                   [](auto& deck, auto&) { return std::span<Card>(deck.begin(), deck.end()); });
}

/// The filters by which some text of the set tells row cards apart.
std::vector<Filter> row_filters(const CardSet& cards) {
  std::vector<Filter> filters;
  const auto add = [&](const Filter& filter) {
    if (std::ranges::find(filters, filter) == filters.end()) filters.push_back(filter);
  };
  const auto add_condition = [&](const Condition& when) {
    if (when.test == Condition::Test::more_in_row) add(when.than);
    if (when.test == Condition::Test::more_in_row || when.test == Condition::Test::in_row) {
      add(when.filter);
    }
  };
  const auto add_count = [&](const Count& per) {
    if (per.of == Count::Of::in_row || per.of == Count::Of::in_play_or_row) add(per.filter);
  };
  for (const Effect& effect : cards.effects) {
    add_condition(effect.when);
    add_count(effect.per);
    constexpr std::array kSweeps{Op::purge_row, Op::clear_row, Op::dig};
    if (effect.from.has(Zone::row) || std::ranges::count(kSweeps, effect.op) > 0)
      add(effect.filter);
  }
  for (const CardType& type : cards.types) {
    add_condition(type.bonus.when);
    add_count(type.bonus.per);
    for (const Ability& ability : type.abilities) add_condition(ability.needs);
  }
  return filters;
}

/// One of each kind.
std::vector<Card> weakest_first(const State& world, std::span<const Card> cards) {
  std::vector<int> keys;
  for (const Card card : cards) {
    const CardType& type = world.type(card);
    keys.push_back(4096 * type.attack + 256 * int{type.has_ability()} + static_cast<int>(card));
  }
  std::ranges::sort(keys);
  keys.erase(std::unique(keys.begin(), keys.end()), keys.end());
  std::vector<Card> kinds;
  kinds.reserve(keys.size());
  for (const int key : keys) kinds.push_back(static_cast<Card>(key % 256));
  return kinds;
}

bool retorts(const CardType& type) {
  return type.has(Timing::on_discarded) || type.has(Timing::on_exiled);
}

}  // namespace

/// How far the unknown cards of a pile have been laid out for one play.
struct Outcomes::Stack {
  int fixed = 0;
  int folded = 0;  ///< Discards that were put under it, to stand for the shuffle to come.
};

struct Outcomes::Dealing {
  std::array<Stack, 2> stacks{};
  bool hand_fixed = false;  ///< The opponent's.
};

std::optional<Move> in_world(const State& state, Move move) {
  if (move.zone == Zone::row) move.index = static_cast<std::uint8_t>(state.row.find(move.card));
  if (is_legal(state, move)) return move;
  if (move.zone != Zone::play && move.zone != Zone::enemy_play) return std::nullopt;
  for (const Move other : legal_moves(state)) {
    if (other.verb == move.verb && other.zone == move.zone && other.card == move.card) return other;
  }
  return std::nullopt;
}

bool is_uncertain(const Events& events, const State& after, Seat seat) {
  return to_move(after) == opponent(seat) || std::ranges::any_of(events, [&](const Event& event) {
           return includes(event.news, seat);
         });
}

Outcomes::Outcomes(const State& root, int nodes) : seat_(root.turn), nodes_(nodes) {
  const auto see = [&](std::span<const Card> cards) {
    for (const Card card : cards) in_sight_.set(index_of(card));
  };
  see(root.row);
  see(root.galaxy_discard);
  see(root.active().exile);
  const std::span<const Card> galaxy = root.galaxy_deck;
  see(galaxy.size() <= kShortGalaxyDeck ? galaxy : galaxy.last(root.active().known_on_galaxy));
  for (const Pile* pile : {&root.passive().hand, &root.passive().deck}) {
    for (const Card card : *pile) {
      if (retorts(root.type(card)) && std::ranges::count(retorts_, card) == 0) {
        retorts_.push_back(card);
      }
    }
  }
}

bool Outcomes::may_name(Move move) const {
  constexpr Zones kDealtTo{Zone::row, Zone::galaxy_discard, Zone::exile};
  return !kDealtTo.has(move.zone) || in_sight_[index_of(move.card)];
}

State Outcomes::make(const State& state, const Play& play) {
  if (--nodes_ % kNodesBetweenStops == 0) stop_if_asked();
  State next = state;
  for (int slot = 0; slot < next.active().play.size(); ++slot) {
    if ((play.group >> slot & 1) != 0) next.active().play[slot].status = Status::committed;
  }
  events_.clear();
  apply(next, play.move, &events_);
  return next;
}

std::optional<State> Outcomes::certain(const State& state, const Play& play) {
  const State next = make(state, play);
  return is_uncertain(events_, next, seat_) ? std::nullopt : std::optional(next);
}

bool Outcomes::all(const State& state, const Play& play, const Test& test) {
  return deal(state, play, {}, test);
}

bool Outcomes::always(const State& state, std::span<const Move> moves, const Test& goal) {
  if (moves.empty()) return goal(state);
  const std::optional<Move> move = in_world(state, moves.front());
  if (!move) return false;
  return all(state, {*move, 0}, [&](const State& next) {
    // Which of the opponent's cards can be named is not tried out.
    const bool names_a_secret = moves.size() > 1 && moves[1].zone == Zone::enemy_hand &&
                                state.passive().shown_in_hand < state.passive().hand.size();
    return !names_a_secret && always(next, moves.subspan(1), goal);
  });
}

/// Makes the play, and for each unknown card that it shows, makes it again with every other.
bool Outcomes::deal(const State& world, const Play& play, Dealing dealing, const Test& test) {
  if (is_spent()) return false;
  State next = make(world, play);
  for (const int pile : {kOwnDeck, kGalaxyDeck}) {
    Stack& stack = dealing.stacks[pile];
    const std::span<const Card> left = cards_of(next, seat_, pile);
    int shown = 0;
    int shuffled = 0;
    std::vector<Card> new_pile;
    for (const Event& event : events_) {
      if (shuffles(event, seat_, pile)) shuffled += event.amount;
      if (pile_shown_by(event, seat_) != pile) continue;
      ++shown;
      if (shuffled > 0) new_pile.push_back(event.card);
    }
    // Whoever takes a whole pile gets the same cards in any order.
    if (shown <= stack.fixed || (left.empty() && stack.folded == 0)) continue;
    if (shuffled == 0) return try_each_card(world, play, dealing, pile, test);

    new_pile.insert(new_pile.end(), left.begin(), left.end());
    if (stack.folded > 0 || std::ssize(new_pile) != shuffled) return false;
    State folded = world;
    with_pile(folded, seat_, pile, [&](auto& deck, auto&) {
      for (const Card card : new_pile) deck.insert(0, card);
    });
    stack.folded = shuffled;
    return deal(folded, play, dealing, test);
  }
  if (!dealing.hand_fixed && !retorts_.empty() && is_uncertain(events_, next, seat_)) {
    return try_each_hand(world, play, dealing, test);
  }
  for (const int pile : {kOwnDeck, kGalaxyDeck}) {
    const int folded = dealing.stacks[pile].folded;
    if (folded == 0) continue;
    with_pile(next, seat_, pile, [&](auto&, auto& discard) {
      for (int gone = 0; gone < folded && !discard.empty(); ++gone) discard.take(0);
    });
    settle(next);
  }
  const bool asks_opponent = next.turn == seat_ && to_move(next) == opponent(seat_);
  return asks_opponent ? try_each_answer(next, test) : test(next);
}

bool Outcomes::try_each_card(const State& world, const Play& play, Dealing dealing, int pile,
                             const Test& test) {
  State other = world;
  const std::span<Card> cards = cards_of(other, seat_, pile);
  const Player& player = world.players[seat_];
  const int known =
      pile == kGalaxyDeck ? player.known_on_galaxy : player.known_on_deck + player.secret_on_deck;
  Stack& stack = dealing.stacks[pile];
  const int place = static_cast<int>(cards.size()) - known - ++stack.fixed;
  if (place < 0) return false;
  const int floor = place >= stack.folded ? stack.folded : 0;
  const std::span<Card> stock = cards.subspan(floor, place + 1 - floor);

  std::vector<Card> choices = weakest_first(world, stock);
  if (pile == kGalaxyDeck) choices = galaxy_samples(world, choices);
  return std::ranges::all_of(choices, [&](Card card) {
    std::swap(*std::ranges::find(stock, card), stock.back());
    return deal(other, play, dealing, test);
  });
}

/// A hand full of one card is worse than any that the opponent can really hold.
bool Outcomes::try_each_hand(const State& world, const Play& play, Dealing dealing,
                             const Test& test) {
  dealing.hand_fixed = true;
  return deal(world, play, dealing, test) && std::ranges::all_of(retorts_, [&](Card card) {
           State other = world;
           std::ranges::fill(other.players[opponent(seat_)].hand, card);
           return deal(other, play, dealing, test);
         });
}

bool Outcomes::try_each_answer(const State& state, const Test& test) {
  bool plain_card_tried = false;
  return std::ranges::all_of(legal_moves(state), [&](Move answer) {
    const bool plain_card = answer.zone == Zone::hand && !retorts(state.type(answer.card));
    return (plain_card && std::exchange(plain_card_tried, true)) || all(state, {answer, 0}, test);
  });
}

std::vector<Card> Outcomes::galaxy_samples(const State& world, std::span<const Card> cards) {
  if (!row_filters_) row_filters_ = row_filters(world.cards());
  const auto alike = [&](Card one, Card other) {
    return world.type(one).faction == world.type(other).faction &&
           world.type(one).kind == world.type(other).kind &&
           std::ranges::all_of(*row_filters_, [&](const Filter& filter) {
             return world.cards().fits(one, filter, seat_) ==
                    world.cards().fits(other, filter, seat_);
           });
  };
  // A card that may be named offers all that its like does, and more.
  std::vector<Card> samples;
  for (const bool nameable : {false, true}) {
    for (const Card card : cards) {
      const auto stands_in = [&](Card sample) {
        return !in_sight_[index_of(sample)] && alike(card, sample);
      };
      if (in_sight_[index_of(card)] == nameable && std::ranges::none_of(samples, stands_in)) {
        samples.push_back(card);
      }
    }
  }
  return samples;
}

}  // namespace swdb
