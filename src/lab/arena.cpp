#include "lab/arena.h"

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>

#include "engine/engine.h"

namespace swdb {
namespace {

constexpr std::chrono::milliseconds kTick{200};

/// What each seed derived from a deal is for.
enum SeedUse : std::uint8_t { cards_low, cards_high, empire_bot, rebel_bot };

}  // namespace

MatchResult result_of(std::span<const Outcome> pair) {
  MatchResult result;
  int finished = 0;
  int first_wins = 0;
  int empire_wins = 0;
  int turns = 0;
  for (const Outcome& game : pair) {
    ++result.games;
    result.moves += game.moves;
    if (!game.winner) continue;
    ++finished;
    first_wins += game.winner == game.first_bot;
    empire_wins += game.winner == Seat::empire;
    turns += game.turns;
  }
  result.first_wins.add(first_wins, finished);
  result.empire_wins.add(empire_wins, finished);
  result.turns.add(turns, finished);
  return result;
}

Arena::Arena(const MatchPlan& plan, const BotFactory& first, const BotFactory& second)
    : plan_(plan), first_(first()), second_(second()) {}

Outcome Arena::play(std::uint64_t deal, Seat first_bot, Umpire* umpire) {
  const Seed seed{derive_seed(deal, cards_low), derive_seed(deal, cards_high)};
  const std::uint64_t bot_seed =
      derive_seed(deal, first_bot == Seat::empire ? empire_bot : rebel_bot);
  State state = new_game(*plan_.cards, plan_.rules, seed);
  last_.first_bot = first_bot;
  last_.seed = seed;
  last_.moves.clear();
  MoveList legal;
  Events events;
  int moves = 0;
  for (; !state.winner && state.turn_number <= plan_.turn_limit; ++moves) {
    std::optional<Move> move = umpire != nullptr ? umpire->step_in(state) : std::nullopt;
    if (!move) {
      const Seat seat = *to_move(state);
      legal_moves(state, legal);
      Bot& bot = seat == first_bot ? *first_ : *second_;
      move = bot.choose(view_of(state, seat), legal, derive_seed(bot_seed, moves));
    }
    assert(is_legal(state, *move));
    if (plan_.keep) last_.moves.push_back(*move);
    events.clear();
    apply(state, *move, umpire != nullptr ? &events : nullptr);
    if (umpire != nullptr) umpire->saw(events);
  }
  if (umpire != nullptr) umpire->close_game(state);
  return {
      .first_bot = first_bot, .winner = state.winner, .turns = state.turn_number, .moves = moves};
}

SmallVector<Outcome, 2> Arena::play_pair(std::int64_t pair, Umpire* umpire) {
  SmallVector<Outcome, 2> outcomes;
  for (std::int64_t game = 2 * pair; game < std::min(2 * pair + 2, plan_.games); ++game) {
    const std::uint64_t deal = derive_seed(plan_.seed, plan_.paired ? 2 * pair : game);
    outcomes.push_back(play(deal, kSeats[game % 2], umpire));
    last_.number = game;
    if (plan_.keep) plan_.keep(last_);
  }
  return outcomes;
}

void for_each_pair(const MatchPlan& plan, const BotFactory& first, const BotFactory& second,
                   const std::function<void(Arena&, std::int64_t pair)>& work,
                   const std::function<void()>& tick) {
  std::atomic<std::int64_t> next = plan.shard.index;
  std::atomic<bool> stopped = false;
  const auto stopping_on_failure = [&](const auto& job) {
    try {
      job();
    } catch (...) {
      stopped = true;
      throw;
    }
  };
  const auto play_pairs = [&] {
    Arena arena(plan, first, second);
    while (!stopped) {
      const std::int64_t pair = next.fetch_add(plan.shard.count);
      if (2 * pair >= plan.games) return;
      work(arena, pair);
    }
  };

  const std::int64_t cores = std::max(std::thread::hardware_concurrency(), 1U);
  const std::int64_t threads =
      std::min(plan.threads > 0 ? plan.threads : cores, (plan.games_in_shard() + 1) / 2);
  std::vector<std::future<void>> workers;
  stopping_on_failure([&] {
    while (std::ssize(workers) < threads) {
      workers.push_back(std::async(std::launch::async, [&] { stopping_on_failure(play_pairs); }));
    }
    for (std::future<void>& worker : workers) {
      while (worker.wait_for(kTick) == std::future_status::timeout) tick();
      worker.get();
    }
  });
}

std::function<void()> reporting(const MatchProgress& progress, const MatchResult& result,
                                std::mutex& mutex) {
  return [&] {
    std::unique_lock lock(mutex);
    const MatchResult so_far = result;
    lock.unlock();
    if (progress) progress(so_far);
  };
}

}  // namespace swdb
