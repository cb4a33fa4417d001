#include "lab/training/self_play.h"

#include <algorithm>
#include <ranges>

#include "base/random.h"
#include "bots/search.h"

namespace swdb::training {
namespace {

/// An untrained net can dawdle for ever.
constexpr int kTurnLimit = 80;
/// Positions within a turn are much alike, so only some are learnt from.
constexpr double kShareOfMidTurn = 0.6;
/// Of decisions, at which a play that was not made is searched and learnt from too.
constexpr double kShareSearched = 0.3;
/// Keeps the seeds of training apart from those of matches, whose upper half is something else.
constexpr std::uint64_t kTrainingSeeds = 0x747261696e696e67;

Rules draw_rules(Random& random) {
  const int die = random.below(20);
  if (die < 9) return rules_of(Preset::house);
  if (die < 17) return rules_of(Preset::official);
  // Once they are picked, secret bases are as good as random ones.
  return {.bases = std::array{BaseDeal::random, BaseDeal::beginner, BaseDeal::all}[random.below(3)],
          .win = static_cast<std::uint8_t>(kMinWin + random.below(kMaxWin - kMinWin + 1)),
          .ship_abilities = static_cast<ShipAbilities>(random.below(2)),
          .pay_off = static_cast<PayOff>(random.below(3)),
          .split_damage = random.below(2) == 0,
          .keep_hand = random.below(2) == 0};
}

/// The better of two other plays: near misses teach more than absurdities.
const ScoredPlay& explore(const ScoredPlays& scored, const ScoredPlay& best, Random& random) {
  const auto other = [&]() -> const ScoredPlay& {
    const int index = random.below(scored.size() - 1);
    return scored[index + (index >= &best - scored.begin() ? 1 : 0)];
  };
  const ScoredPlay& first = other();
  const ScoredPlay& second = other();
  return second.score > first.score ? second : first;
}

struct Decision {
  double best;
  double chosen;
  bool passing;  ///< It leads straight to another decision, which judges the same outcome.
  int sample;    ///< Or -1.
};

class Recorder {
 public:
  Recorder(const net::Encoder& encoder, Random& random) : encoder_(encoder), random_(random) {}

  void note(const State& state, const ScoredPlay& best, const ScoredPlay& chosen) {
    const Seat seat = *to_move(state);
    State outcome = state;
    make_play_blind(outcome, chosen.play);
    const net::Phase phase = phase_of(outcome, seat, seat == state.turn);
    const bool passing =
        chosen.play.move == Move::resolve_base() || can_answer_blind(outcome, seat);
    const bool wanted =
        !passing && !outcome.winner &&
        (phase != net::Phase::acting || &chosen != &best || random_.unit() < kShareOfMidTurn);
    decisions_[seat].push_back({net::chance_of(best.score), net::chance_of(chosen.score), passing,
                                wanted ? add_sample(outcome, seat, phase) : -1});
  }

  /// The net must rank plays that self-play seldom makes, so it also learns where one would have
  /// led by the end of the turn.
  void note_untaken(const State& state, const Play& play, Search& search) {
    State outcome = state;
    make_play_blind(outcome, play);
    if (play.move == Move::resolve_base() || outcome.winner || outcome.turn != state.turn ||
        can_answer_blind(outcome, state.turn)) {
      return;
    }
    const int sample = add_sample(outcome, state.turn, net::Phase::acting);
    samples_.samples[sample].target =
        static_cast<float>(search.play_out(state, moves_of(state, play)));
  }

  /// Each seat learns from its own later decisions: the opponent's ignore what it holds in hand.
  Samples finish(std::optional<Seat> winner, double lambda) {
    for (const Seat seat : kSeats) {
      double target = winner ? static_cast<double>(winner == seat) : 0.5;
      for (const Decision& decision : std::views::reverse(decisions_[seat])) {
        if (decision.sample >= 0) {
          samples_.samples[decision.sample].target =
              static_cast<float>(std::clamp(target, 0.0, 1.0));
        }
        // Only the surprise is passed back, so trying a worse play does not taint what came before.
        target = decision.best + (decision.passing ? 1 : lambda) * (target - decision.chosen);
      }
    }
    return std::move(samples_);
  }

 private:
  int add_sample(const State& outcome, Seat seat, net::Phase phase) {
    encoder_.encode(outcome, seat, phase, description_);
    net::Inputs inputs = description_.inputs;
    int count = 0;
    for (const std::uint16_t row : inputs.rows) {
      inputs.rows[count] = row;
      count += row != 0 ? 1 : 0;
    }
    samples_.samples.push_back({static_cast<int>(samples_.rows.size()), count, 0});
    samples_.rows.insert(samples_.rows.end(), inputs.rows.begin(), inputs.rows.begin() + count);
    return static_cast<int>(samples_.samples.size()) - 1;
  }

  net::Description description_;
  const net::Encoder& encoder_;
  Random& random_;
  PerSeat<std::vector<Decision>> decisions_;
  Samples samples_;
};

}  // namespace

Samples play_for_samples(Planner& planner, const CardSet& cards, const SelfPlaySettings& settings,
                         std::uint64_t seed) {
  Random random(seed);
  const Rules rules = draw_rules(random);
  State state = new_game(cards, rules, {.low = random.next(), .high = kTrainingSeeds});
  Recorder recorder(planner.evaluator().encoder(), random);
  Search search(planner);
  Plays plays;
  ScoredPlays scored;
  while (!state.winner && state.turn_number <= kTurnLimit) {
    if (sensible_plays(state, plays)) {
      make_play(state, plays[0]);
      continue;
    }
    planner.score_all(state, plays, scored);
    const ScoredPlay& best = best_of(scored);
    const bool exploring =
        scored.size() > 1 && best.score < net::kWon && random.unit() < settings.exploration;
    const ScoredPlay& chosen = exploring ? explore(scored, best, random) : best;
    recorder.note(state, best, chosen);
    if (scored.size() > 1 && to_move(state) == state.turn && random.unit() < kShareSearched) {
      recorder.note_untaken(state, explore(scored, chosen, random).play, search);
    }
    make_play(state, chosen.play);
  }
  return recorder.finish(state.winner, settings.lambda);
}

}  // namespace swdb::training
