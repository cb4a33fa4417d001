#include "bots/net_bots.h"

#include <algorithm>
#include <cstdlib>

#include "bots/lethal.h"
#include "bots/search.h"
#include "bots/secret_bases.h"

namespace swdb {
namespace {

inline double env(const char* name, double otherwise) {
  const char* v = std::getenv(name);
  return v ? std::atof(v) : otherwise;
}

/// What the levels share: they make obvious moves, and take a win that they can see.
class NetBot : public Bot {
 public:
  NetBot(std::shared_ptr<const net::Net> net, CardSetPtr cards, int win_nodes)
      : cards_(std::move(cards)), planner_(std::move(net), *cards_), win_nodes_(win_nodes) {}

  Move choose(const View& view, const MoveList& legal, std::uint64_t seed) final {
    if (legal.size() == 1) return legal[0];
    const State& table = view.table;
    if (!table.pending.empty() && table.pending.back().step == Step::pick_reserve) {
      return reserve_picker_.choose(table, legal, planner_);
    }
    Plays plays;
    if (sensible_plays(table, plays)) return plays[0].move;

    // Any world serves, as only a search looks at its hidden cards.
    Random random(0);
    const State world = sample_world(view, random);
    if (const auto win = find_win(world, win_nodes_)) return first_move_of(world, *win);
    return first_move_of(world, plays.size() == 1 ? plays[0] : decide(view, world, plays, seed));
  }

 protected:
  virtual Play decide(const View& view, const State& world, const Plays& plays,
                      std::uint64_t seed) = 0;

  Planner& planner() { return planner_; }

 private:
  CardSetPtr cards_;
  Planner planner_;
  ReservePicker reserve_picker_;
  int win_nodes_;
};

/// Sees the board as the net does, but has a regular player's habits: it plays its whole hand,
/// shops by price, never pays a card off, and hunts in the row only now and then.
class NormalBot : public NetBot {
 public:
  using NetBot::NetBot;

 private:
  Play decide(const View& /*view*/, const State& world, const Plays& plays,
              std::uint64_t seed) override {
    Random random(seed);
    Plays habitual;
    int dearest = 0;
    for (const Play& play : plays) {
      if (play.move.verb == Verb::play && world.type(play.move.card).cost > 0) return play;
      if (play.move.verb == Verb::buy)
        dearest = std::max<int>(dearest, world.type(play.move.card).cost);
    }
    for (const Play& play : plays) {
      const Move move = play.move;
      const bool bargain = move.verb == Verb::buy && world.type(move.card).cost < dearest;
      if (move.verb != Verb::payoff && !bargain) habitual.push_back(play);
    }
    ScoredPlays scored;
    planner().score_all(world, habitual, scored);
    static const int kWhim = env("WHIM", 0.3) * net::kScoreUnit;
    for (ScoredPlay& option : scored) {
      const Move move = option.play.move;
      const bool taste = move.verb == Verb::buy || move.zone == Zone::bases;
      if (taste) option.score += random.below(kWhim);
      static const int kShy = env("SHY", 0.2) * net::kScoreUnit;
      if (move.verb == Verb::resolve && move.zone == Zone::row && world.active().play.size() > 0)
        option.score -= kShy;
    }
    return best_of(scored).play;
  }
};

class HardBot : public NetBot {
 public:
  using NetBot::NetBot;

 private:
  Play decide(const View& /*view*/, const State& world, const Plays& plays,
              std::uint64_t /*seed*/) override {
    ScoredPlays scored;
    planner().score_all(world, plays, scored);
    return best_of(scored).play;
  }
};

class MasterBot : public NetBot {
 public:
  using NetBot::NetBot;

 private:
  Play decide(const View& view, const State& /*world*/, const Plays& /*plays*/,
              std::uint64_t seed) override {
    static const SearchBudget budget{(int)env("CANDS", 4), (int)env("WORLDS", 64),
                                     (int)env("TURNS", 1)};
    return Search(planner()).choose(view, budget, seed);
  }
};

}  // namespace

std::unique_ptr<Bot> make_net_bot(NetLevel level, std::shared_ptr<const net::Net> net,
                                  const CardSetPtr& cards) {
  switch (level) {
    case NetLevel::normal: return std::make_unique<NormalBot>(std::move(net), cards, 100);
    case NetLevel::hard: return std::make_unique<HardBot>(std::move(net), cards, 1000);
    default: return std::make_unique<MasterBot>(std::move(net), cards, 20'000);
  }
}

}  // namespace swdb
