#include "bots/net_bots.h"

#include <algorithm>
#include <cstdlib>

#include "bots/lethal.h"
#include "bots/search.h"
#include "bots/secret_bases.h"

namespace swdb {
namespace {

/// Past these odds, about 200 to 1, the net no longer tells plays apart and could dawdle for ever.
constexpr net::Score kForegone = 16 * net::kScoreUnit / 3;
constexpr int kLongGame = 60;
/// Past about 20 to 1, what it sees in a pay-off is mostly noise.
constexpr net::Score kLopsided = 3 * net::kScoreUnit;

void keep_money_for_cards(ScoredPlays& scored) {
  const auto pay_offs = std::ranges::remove(
      scored, Verb::payoff, [](const ScoredPlay& option) { return option.play.move.verb; });
  scored.truncate(scored.size() - static_cast<int>(pay_offs.size()));
}

/// Leaves only the plays that get on with the game: the whole hand, and everything at the base.
void press_on(const State& state, ScoredPlays& scored) {
  if (!state.pending.empty()) return;
  const auto attack = state.passive().base != Card::none ? all_out_attack(state) : std::nullopt;
  const bool cards_to_play = std::ranges::any_of(
      scored, [](const ScoredPlay& option) { return option.play.move.verb == Verb::play; });
  ScoredPlays direct;
  for (const ScoredPlay& option : scored) {
    const Verb verb = option.play.move.verb;
    const bool holds_back =
        attack && (verb == Verb::end || verb == Verb::resolve) && option.play != *attack;
    if (cards_to_play ? verb == Verb::play : !holds_back) direct.push_back(option);
  }
  scored = direct;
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
    // Even a move that seems free may spoil a win, or only keep the opponent waiting for it.
    if (faces_last_base(table)) {
      Random random(0);
      if (const auto win = find_win(sample_world(view, random), win_nodes_)) {
        return first_move_of(table, *win);
      }
    }
    Plays plays;
    if (sensible_plays(table, plays) || plays.size() == 1) return first_move_of(table, plays[0]);

    // Any world serves, as only a search looks at its hidden cards.
    Random random(0);
    const State world = sample_world(view, random);
    ScoredPlays scored = weigh(world, plays);
    if (std::abs(best_of(scored).score) > kForegone || table.turn_number > kLongGame) {
      press_on(world, scored);
      return first_move_of(world, best_of(scored).play);
    }
    return first_move_of(world, decide(view, scored, seed));
  }

 protected:
  virtual Play decide(const View& view, const ScoredPlays& scored, std::uint64_t seed) = 0;

  Planner& planner() { return planner_; }

  ScoredPlays weigh(const State& world, const Plays& plays) {
    ScoredPlays scored;
    planner_.score_all(world, plays, scored);
    if (std::abs(best_of(scored).score) > kLopsided) keep_money_for_cards(scored);
    return scored;
  }

 private:
  CardSetPtr cards_;
  Planner planner_;
  ReservePicker reserve_picker_;
  int win_nodes_;
};

/// Answers questions as the net would, but has a regular player's habits: it plays its whole hand,
/// shops by price and whim, never pays a card off, and attacks the row only for a clear gain.
class NormalBot : public NetBot {
 public:
  using NetBot::NetBot;

 private:
  Play decide(const View& view, const ScoredPlays& scored, std::uint64_t seed) override {
    // These two set how often it beats `easy`.
    constexpr net::Score kWhim = net::kScoreUnit;
    constexpr net::Score kClearGain = net::kScoreUnit * 6 / 10;
    const State& table = view.table;
    int dearest = 0;
    for (const ScoredPlay& option : scored) {
      const Move move = option.play.move;
      if (move.verb == Verb::play) return option.play;
      if (move.verb == Verb::buy) dearest = std::max<int>(dearest, table.type(move.card).cost);
    }
    Random random(seed);
    ScoredPlays habitual;
    for (auto [play, score] : scored) {
      const Move move = play.move;
      if (move.verb == Verb::payoff ||
          (move.verb == Verb::buy && table.type(move.card).cost < dearest))
        continue;
      if (move.verb == Verb::buy || move.zone == Zone::bases) score += random.below(kWhim);
      if (move.verb == Verb::resolve && move.zone == Zone::row) score -= kClearGain;
      habitual.push_back({play, score});
    }
    return best_of(habitual).play;
  }
};

/// `hard` and `master`, which differ in their limits.
class SearchBot : public NetBot {
 public:
  SearchBot(std::shared_ptr<const net::Net> net, CardSetPtr cards, const SearchLimits& limits)
      : NetBot(std::move(net), std::move(cards), limits.proof), limits_(limits) {}

 private:
  /// An attack takes a move for each card. It is carried through as it was planned before the
  /// first, which saves a search for each and leaves no room to waver.
  Play decide(const View& view, const ScoredPlays& scored, std::uint64_t /*seed*/) override {
    if (limits_.plays == 1) return best_of(scored).play;
    View before = view;
    std::uint64_t committed = 0;
    auto& in_play = before.table.active().play;
    for (int slot = 0; slot < in_play.size() && view.table.pending.empty(); ++slot) {
      if (in_play[slot].status != Status::committed) continue;
      in_play[slot].status = Status::ready;
      committed |= std::uint64_t{1} << slot;
    }
    // A plan goes by the view alone, so remembering the last one changes no move.
    if (planned_for_ != before) {
      plan_ = Search(planner(), limits_).choose(before, committed == 0 ? scored : weigh_in(before));
      planned_for_ = before;
    }
    // Somebody else may have begun the attack.
    if ((committed & ~plan_.group) != 0) return Search(planner(), limits_).choose(view, scored);
    return {plan_.move, plan_.group & ~committed};
  }

  ScoredPlays weigh_in(const View& view) {
    Random random(0);
    const State world = sample_world(view, random);
    Plays plays;
    sensible_plays(world, plays);
    return weigh(world, plays);
  }

  SearchLimits limits_;
  std::optional<View> planned_for_;
  Play plan_{};
};

}  // namespace

SearchLimits limits_of(NetLevel level) {
  if (level == NetLevel::master) return {};
  return {.plays = 4,
          .window = 40,
          .sequels = 0,
          .doubt = 8,
          .turns = 0,
          .worlds = 4,
          .nodes = 2000,
          .proof = 1000};
}

std::unique_ptr<Bot> make_net_bot(NetLevel level, std::shared_ptr<const net::Net> net,
                                  const CardSetPtr& cards, std::optional<SearchLimits> limits) {
  if (level == NetLevel::normal) return std::make_unique<NormalBot>(std::move(net), cards, 100);
  return std::make_unique<SearchBot>(std::move(net), cards, limits.value_or(limits_of(level)));
}

}  // namespace swdb
