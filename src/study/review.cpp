#include "study/review.h"

#include <algorithm>

#include "base/error.h"
#include "engine/engine.h"

namespace swdb {
namespace {

/// A smaller difference between two ratings is noise, and counts as no error.
constexpr double kLeastError = 0.02;
constexpr int kSecondLooks = 6;
constexpr int kLuckSamples = 32;
constexpr int kMostMistakesPerSeat = 6;
/// No further second look, and no further sample of luck, begins after this much work.
constexpr int kSamplingWork = 1'000'000;

const RatedPlay* find_play(const std::vector<RatedPlay>& plays, const std::vector<Move>& moves) {
  const auto found = std::find_if(plays.begin(), plays.end(),
                                  [&](const RatedPlay& play) { return play.moves == moves; });
  return found != plays.end() ? &*found : nullptr;
}

}  // namespace

Reviewer::Reviewer(const Record& record)
    : record_(record), moments_(replay(record)), analyst_(record.cards) {
  if (!record.winner()) {
    throw Error(tr("the game is not over, and a review would show hidden cards"));
  }
}

void Reviewer::step() {
  const std::size_t frame = review_.chances.size();
  review_.chances.push_back(empire_chance(analyst_, moments_[frame].state));
  if (moments_[frame].next) {
    if (frame >= next_decision_) next_decision_ = frame + judge(frame);
    weigh_luck(frame);
  } else if (frame < record_.moves.size()) {
    ++review_.unjudged;
  }
}

double Reviewer::share_done() const {
  return static_cast<double>(review_.chances.size()) / static_cast<double>(moments_.size());
}

Review Reviewer::result() const {
  Review review = review_;
  std::vector<Mistake>& mistakes = review.mistakes;
  std::sort(mistakes.begin(), mistakes.end(), [](const Mistake& one, const Mistake& other) {
    return std::pair(-one.cost(), one.frame) < std::pair(-other.cost(), other.frame);
  });
  // By seat, so that a weak opponent's blunders do not crowd out the player's own.
  PerSeat<int> listed;
  std::erase_if(mistakes, [&](const Mistake& mistake) {
    return ++listed[mistake.seat] > kMostMistakesPerSeat;
  });
  return review;
}

double Reviewer::chance_of(const State& state, Seat seat) {
  return analyst_.win_chance(view_of(state, seat));
}

std::vector<Move> Reviewer::play_at(std::size_t frame) const {
  std::vector<Move> moves;
  for (; moments_[frame].next; ++frame) {
    const Move move = *moments_[frame].next;
    if (move.verb != Verb::commit && move.verb != Verb::resolve && !moves.empty()) break;
    moves.push_back(move);
    if (move.verb != Verb::commit) return moves;
  }
  return {};
}

std::size_t Reviewer::judge(std::size_t frame) {
  const std::vector<Move> moves = play_at(frame);
  const State& state = moments_[frame].state;
  if (moves.empty() || legal_moves(state).size() == 1) return 1;

  const Seat seat = record_.moves[frame].seat;
  const View view = view_of(state, seat);
  const std::vector<RatedPlay> plays = analyst_.rate(view, Effort::study, frame, moves);
  const Mistake suspect{
      .frame = frame, .seat = seat, .played = *find_play(plays, moves), .better = plays.front()};
  if (suspect.cost() < kLeastError) return moves.size();

  Mistake mistake = look_again(view, suspect);
  mistake.played.win_chance =
      std::max(mistake.played.win_chance, chance_still_open(frame + moves.size()));
  if (mistake.cost() >= kLeastError) review_.error[seat] += mistake.cost();
  if (mistake.cost() >= kLeastMistake) review_.mistakes.push_back(mistake);
  return moves.size();
}

Mistake Reviewer::look_again(const View& view, Mistake mistake) {
  double played = 0;
  double better = 0;
  const std::int64_t end = analyst_.work() + kSamplingWork;
  int looks = 0;
  for (; looks < kSecondLooks && analyst_.work() < end; ++looks) {
    const std::uint64_t seed = derive_seed(mistake.frame, looks);
    std::vector<RatedPlay> plays = analyst_.rate(view, Effort::study, seed, mistake.played.moves);
    played += find_play(plays, mistake.played.moves)->win_chance;
    if (find_play(plays, mistake.better.moves) == nullptr) {
      plays = analyst_.rate(view, Effort::study, seed, mistake.better.moves);
    }
    better += find_play(plays, mistake.better.moves)->win_chance;
  }
  mistake.played.win_chance = played / looks;
  mistake.better.win_chance = better / looks;
  return mistake;
}

double Reviewer::chance_still_open(std::size_t frame) {
  const RecordedMove& last = record_.moves[frame - 1];
  const Moment& moment = moments_[frame];
  if (!moment.exact || to_move(moment.state) != last.seat || last.tells(last.seat)) return 0;
  return analyst_.rate(view_of(moment.state, last.seat), Effort::study, frame).front().win_chance;
}

void Reviewer::weigh_luck(std::size_t frame) {
  const RecordedMove& stored = record_.moves[frame];
  if (!stored.tells(stored.seat)) return;
  const Moment& moment = moments_[frame];
  const auto chance_after = [&](State world) {
    apply(world, *moment.next);
    return chance_of(world, stored.seat);
  };
  const View view = view_of(moment.state, stored.seat);
  Random random(frame);
  const std::int64_t end = analyst_.work() + kSamplingWork;
  double sum = 0;
  int samples = 0;
  for (; samples < kLuckSamples && analyst_.work() < end; ++samples) {
    sum += chance_after(sample_world(view, random));
  }
  review_.luck[stored.seat] += chance_after(moment.state) - sum / samples;
}

double empire_chance(Analyst& analyst, const State& state) {
  const double empire = analyst.win_chance(view_of(state, Seat::empire));
  const double rebel = analyst.win_chance(view_of(state, Seat::rebel));
  return (empire + 1 - rebel) / 2;
}

std::optional<Review> review_game(const Record& record, const ReviewProgress& progress) {
  Reviewer reviewer(record);
  while (!reviewer.done()) {
    reviewer.step();
    if (progress && !progress(reviewer.share_done())) return std::nullopt;
  }
  return reviewer.result();
}

}  // namespace swdb
