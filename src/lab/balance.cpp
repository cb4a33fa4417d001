#include "lab/balance.h"

#include <algorithm>
#include <mutex>

#include "engine/engine.h"
#include "engine/queries.h"
#include "lab/arena.h"

namespace swdb {
namespace {

constexpr int kLotsPerSeat = 3;
constexpr int kBlankOdds = 5;  ///< One lot in so many gives nothing.

/// With secret bases, players choose before any card is dealt.
bool is_dealt(const State& state) { return !state.active().hand.empty() || !state.row.empty(); }

bool asks_for(const State& state, Step step) {
  const std::optional<Prompt> prompt = prompt_of(state);
  return prompt && prompt->step == step;
}

/// Counts what happens to each card in the games of one pair.
class Census : public Umpire {
 public:
  explicit Census(const CardSet& cards) : cards_(cards), counts_(cards.types.size()) {}

  std::optional<Move> step_in(State& state) override {
    if (!dealt_ && is_dealt(state)) open_game(state);
    if (asks_for(state, Step::pick_base)) {
      for (const Card base : state.active().reserve) ++of(base).offered;
    }
    return std::nullopt;
  }

  void saw(const Events& events) override {
    if (!dealt_) return;
    for (const Event& event : events) count(event);
  }

  void close_game(const State& state) override {
    for (Counts& card : counts_) {
      for (const Seat seat : kSeats) {
        const bool counts = std::exchange(card.owned[seat], false) && state.winner.has_value();
        card.owners += counts;
        card.wins += counts && state.winner == seat;
      }
      card.attacked += std::exchange(card.damaged, false);
    }
    dealt_ = false;
  }

  void add_to(Balance& balance, int games) const {
    for (const Card card : cards_.all()) {
      const Counts& counts = counts_[index_of(card)];
      CardTallies& tallies = balance.cards[index_of(card)];
      const bool base = cards_[card].kind == Kind::base;
      tallies.offered.add(counts.offered, games);
      tallies.taken.add(counts.taken, counts.offered);
      tallies.attacked.add(counts.attacked, base ? counts.taken : counts.offered);
      tallies.paid_off.add(counts.paid_off, base ? 0 : counts.offered);
      tallies.destroyed.add(counts.destroyed, base ? counts.taken : 0);
      tallies.wins.add(counts.wins, counts.owners);
    }
  }

 private:
  struct Counts {
    int offered = 0;
    int taken = 0;
    int attacked = 0;
    int paid_off = 0;
    int destroyed = 0;
    int owners = 0;
    int wins = 0;
    PerSeat<bool> owned;   ///< In this game.
    bool damaged = false;  ///< In this game.
  };

  Counts& of(Card card) { return counts_[index_of(card)]; }

  void take(Card card, Seat seat) {
    ++of(card).taken;
    of(card).owned[seat] = true;
  }

  void open_game(const State& state) {
    dealt_ = true;
    for (const Card card : state.row) ++of(card).offered;
    of(cards_.pilot).offered += state.pilots;
    for (const Seat seat : kSeats) {
      ++of(state.players[seat].base).offered;
      take(state.players[seat].base, seat);
    }
  }

  void count(const Event& event) {
    Counts& card = of(event.card);
    switch (event.type) {
      case EventType::row_refilled:
      case EventType::exchanged: ++card.offered; break;
      case EventType::purchased:
        card.offered += event.from == Zone::galaxy_discard;
        [[fallthrough]];
      case EventType::base_revealed: take(event.card, event.seat); break;
      case EventType::defeated: ++card.attacked; break;
      case EventType::paid_off: ++card.paid_off; break;
      case EventType::base_damaged: card.damaged = true; break;
      case EventType::base_lost: ++card.destroyed; break;
      default: break;
    }
  }

  const CardSet& cards_;
  std::vector<Counts> counts_;
  bool dealt_ = false;
};

/// Moves a copy of `card` from the supply to the seat's discard pile. False if none is left.
bool give(State& state, Seat seat, Card card) {
  if (card == state.cards().pilot && state.pilots > 0) {
    --state.pilots;
  } else if (const int place = state.galaxy_deck.find(card); place >= 0) {
    state.galaxy_deck.take(place);
  } else if (const int slot = state.row.find(card); slot >= 0 && !state.galaxy_deck.empty()) {
    state.row[slot] = state.galaxy_deck.pop_back();
  } else {
    return false;
  }
  for (Player& player : state.players.values) player.known_on_galaxy = 0;
  state.players[seat].discard.push_back(card);
  return true;
}

/// One game of the experiment. What a seat gets by lot cannot depend on how it is doing, so a
/// difference in wins is caused by the card.
class Trial : public Umpire {
 public:
  explicit Trial(std::uint64_t seed) : random_(seed) {}

  std::optional<Move> step_in(State& state) override {
    if (!dealt_ && is_dealt(state)) draw_lots(state);
    const bool second_base = asks_for(state, Step::pick_base) && state.active().lost.size() == 1;
    if (!second_base && !asks_for(state, Step::pick_reserve)) return std::nullopt;
    const MoveList legal = legal_moves(state);
    const Move move = legal[random_.below(legal.size())];
    if (second_base) lots_[state.turn].push_back(move.card);
    return move;
  }

  void close_game(const State& state) override { winner_ = state.winner; }

  void add_to(Balance& balance) const {
    ++balance.trials;
    if (!winner_) return;
    for (const Seat seat : kSeats) {
      const auto& lots = lots_[seat];
      for (int lot = 0; lot < lots.size(); ++lot) {
        if (lots.find(lots[lot]) != lot) continue;
        const auto times = std::count(lots.begin(), lots.end(), lots[lot]);
        balance.cards[index_of(lots[lot])].trial(seat).add(winner_ == seat ? times : 0, times);
      }
    }
  }

 private:
  void draw_lots(State& state) {
    dealt_ = true;
    // Either seat may draw first, and so be the one to get a card of which there is one copy.
    const Seat first = kSeats[random_.below(2)];
    for (const Seat seat : {first, opponent(first)}) {
      std::vector<Card> prizes = state.cards().all();
      std::erase_if(prizes, [&](Card card) {
        const CardType& type = state.type(card);
        return (type.supply != Supply::galaxy && type.supply != Supply::pilots) ||
               type.faction == faction_of(opponent(seat));
      });
      for (int lot = 0; lot < kLotsPerSeat; ++lot) {
        const bool blank = prizes.empty() || random_.below(kBlankOdds) == 0;
        const Card prize =
            blank ? Card::none : prizes[random_.below(static_cast<int>(prizes.size()))];
        if (blank || give(state, seat, prize)) lots_[seat].push_back(prize);
      }
    }
  }

  Random random_;
  bool dealt_ = false;
  PerSeat<SmallVector<Card, kLotsPerSeat + 1>> lots_;
  std::optional<Seat> winner_;
};

void count_length(std::vector<std::int64_t>& lengths, std::size_t turns, std::int64_t games) {
  if (lengths.size() <= turns) lengths.resize(turns + 1);
  lengths[turns] += games;
}

}  // namespace

Balance& Balance::operator+=(const Balance& other) {
  match += other.match;
  trials += other.trials;
  for (std::size_t turns = 0; turns < other.lengths.size(); ++turns) {
    count_length(lengths, turns, other.lengths[turns]);
  }
  cards.resize(std::max(cards.size(), other.cards.size()));
  for (std::size_t index = 0; index < other.cards.size(); ++index) {
    for (const auto tally : kCardTallies) cards[index].*tally += other.cards[index].*tally;
  }
  return *this;
}

Balance study_balance(const MatchPlan& plan, const BotFactory& first, const BotFactory& second,
                      bool experiment, const MatchProgress& progress) {
  Balance total;
  total.cards.resize(plan.cards->types.size());
  std::mutex mutex;
  const auto play = [&](Arena& arena, std::int64_t pair) {
    Census census(*plan.cards);
    const auto outcomes = arena.play_pair(pair, &census);
    const std::uint64_t deal = derive_seed(~plan.seed, pair);
    Trial trial(deal);
    if (experiment) arena.play(deal, kSeats[pair % 2], &trial);

    const std::lock_guard lock(mutex);
    total.match += result_of(outcomes);
    for (const Outcome& game : outcomes) {
      if (game.winner) count_length(total.lengths, game.turns, 1);
    }
    census.add_to(total, outcomes.size());
    if (experiment) trial.add_to(total);
  };
  for_each_pair(plan, first, second, play, reporting(progress, total.match, mutex));
  return total;
}

}  // namespace swdb
