#include "study/review.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/error.h"
#include "bots/lethal.h"
#include "bots/net/loading.h"
#include "study/turning_points.h"
#include "study/verdict.h"

namespace swdb {
namespace {

/// The graph's chances are played out through the opponent's next turn or the one after it.
constexpr Trial kOutlook{.more_turns = 2, .worlds = 64, .work = 60'000};
/// The same for what one more turn of foresight changes, when a turn ends.
constexpr int kHorizonWorlds = 128;
/// Smaller changes are not remembered one by one.
constexpr double kLeastFinding = 0.015;
constexpr double kFaintestChance = 0.001;

/// `chance` of the first seat as that of `seat`, and back.
double for_seat(Seat seat, double chance) { return seat == Seat::first ? chance : 1 - chance; }

bool has_committed(const State& state) {
  return std::ranges::count(state.active().play, Status::committed,
                            [](const InPlay& entry) { return entry.status; }) > 0;
}

}  // namespace

/// It carries one chance through the game, as the player on turn could know it. A decision takes
/// its cost off. New cards have it rated afresh, and the difference is luck, since the chance
/// before them was an average over what they might be.
class Reviewer::Work {
 public:
  explicit Work(const Record& record)
      : record_(record),
        moments_(replay(record)),
        planner_(net::fitted_net({}, record.cards), *record.cards) {}

  std::size_t frames_done() const { return review_.chances.size(); }
  std::size_t frames() const { return moments_.size(); }

  void step() {
    const std::size_t frame = frames_done();
    const Moment& moment = moments_[frame];
    const bool last = frame + 1 == frames();
    const bool waits = to_move(moment.state) == opponent(moment.state.turn) && frame > 0 && !last;
    const bool forced = moment.exact && has_win(frame);
    if (moment.exact && !waits && (rated_at_ < news_at_ || moment.state.winner)) {
      rate_afresh(frame, forced);
    }
    if (forced) chance_ = for_seat(moment.state.turn, 1);

    const Opening played = play_at(frame);
    const std::size_t length = std::max<std::size_t>(played.size(), 1);
    const double cost = played.empty() ? 0 : weigh(frame, played, forced);
    review_.chances.insert(review_.chances.end(), length, chance_);
    if (last || cost >= kLeastFinding || !moment.next) settle_rating();
    if (last) return note_resignation(forced);
    const RecordedMove& move = record_.moves[frame + length - 1];
    shift(move.seat, -cost);
    if (!moment.next) {
      ++review_.unjudged;
      rated_at_ = kNever;
    } else if (*moment.next == Move::end()) {
      widen_horizon(frame);
    }
    const Seat on_turn = moment.state.turn;
    if (!moment.next || move.seat != on_turn || move.tells(on_turn) ||
        moments_[frame + length].state.turn != on_turn) {
      news_at_ = static_cast<std::ptrdiff_t>(frame + length);
    }
  }

  Review result() {
    PerSeat<bool> pupils;
    for (const Seat seat : kSeats) {
      pupils[seat] =
          record_.players[seat].is_person() || !record_.players[opponent(seat)].is_person();
    }
    Review review = review_;
    for (const std::size_t place : pick_mistakes(found_)) review.mistakes.push_back(in_full(place));
    for (const std::size_t place : pick_turning_points(found_, pupils)) {
      review.turning_points.push_back(in_full(place));
    }
    return review;
  }

 private:
  static constexpr std::ptrdiff_t kNever = -1;

  /// The last rating of new cards, which stays open to correction until a decision costs much.
  struct Rating {
    std::size_t frame;
    std::optional<std::size_t> luck;  ///< Its place in `found_`. The opening deal has none.
  };

  View view_at(std::size_t frame) const {
    const State& state = moments_[frame].state;
    return view_of(state, to_move(state));
  }

  void shift(Seat seat, double change) {
    chance_ = for_seat(seat, std::clamp(for_seat(seat, chance_) + change, 0.0, 1.0));
  }

  void note(Finding finding, Opening best = {}) {
    finding.turn = moments_[finding.frame].state.turn_number;
    found_.push_back(std::move(finding));
    best_plays_.push_back(std::move(best));
  }

  bool has_win(std::size_t frame) {
    if (win_sought_at_ != frame) {
      has_win_ = find_win(moments_[frame].state, kThoroughWinNodes).has_value();
      win_sought_at_ = frame;
    }
    return has_win_;
  }

  /// Whether the player on turn at `frame` can still win by force once `length` moves are made.
  bool keeps_win(std::size_t frame, std::size_t length) {
    const Seat seat = moments_[frame].state.turn;
    for (frame += length; frame < frames(); ++frame) {
      const State& state = moments_[frame].state;
      if (state.winner || state.turn != seat) return state.winner == seat;
      if (to_move(state) == seat) return has_win(frame);
    }
    return true;
  }

  /// The move at `frame` or, if it opens an attack, all the commits and the resolve. Empty for
  /// commits that are not resolved next: they decide nothing yet.
  Opening play_at(std::size_t frame) const {
    Opening moves;
    for (; moments_[frame].next; ++frame) {
      const Move move = *moments_[frame].next;
      if (move.verb != Verb::commit && move.verb != Verb::resolve && !moves.empty()) break;
      moves.push_back(move);
      if (move.verb != Verb::commit) return moves;
    }
    return {};
  }

  void rate_afresh(std::size_t frame, bool forced) {
    const State& state = moments_[frame].state;
    const Seat seat = state.turn;
    settle_rating();
    const double expected = for_seat(seat, chance_);
    if (state.winner || forced) {
      chance_ = for_seat(state.winner.value_or(seat), 1);
    } else {
      View view = view_at(frame);
      // A play-out would do nothing but resolve a group that is waiting.
      for (InPlay& entry : view.table.active().play) {
        if (entry.status == Status::committed) entry.status = Status::ready;
      }
      chance_ =
          for_seat(*view.seat, play_off(planner_, view, std::array{Opening()}, kOutlook, frame)[0]);
    }
    if (rated_at_ != kNever && rated_at_ < news_at_) {
      rating_ = Rating{frame, found_.size()};
      note_luck(frame, expected);
    } else if (frame == 0) {
      rating_ = Rating{frame, std::nullopt};
    }
    rated_at_ = static_cast<std::ptrdiff_t>(frame);
  }

  /// A better play than the net's favourite shows that the cards were worth more than was thought.
  void add_gain(Seat seat, Seat on_turn, double gain) {
    const double before = chance_;
    shift(seat, gain);
    if (!rating_ || seat != on_turn) return;
    for (double& chance : std::span(review_.chances).subspan(rating_->frame)) {
      chance = std::clamp(chance + chance_ - before, 0.0, 1.0);
    }
    if (!rating_->luck) return;
    Finding& luck = found_[*rating_->luck];
    const double after =
        for_seat(seat, rating_->frame < frames_done() ? review_.chances[rating_->frame] : chance_);
    review_.luck[seat] += after - std::exchange(luck.after, after);
  }

  void settle_rating() {
    const std::optional<Rating> rating = std::exchange(rating_, std::nullopt);
    if (!rating || !rating->luck) return;
    const Finding& luck = found_[*rating->luck];
    if (std::abs(luck.cost()) >= kLeastFinding && !luck.cards.empty()) return;
    const auto place = static_cast<std::ptrdiff_t>(*rating->luck);
    found_.erase(found_.begin() + place);
    best_plays_.erase(best_plays_.begin() + place);
  }

  void note_luck(std::size_t frame, double expected) {
    const State& state = moments_[frame].state;
    Finding luck{.kind = Finding::Kind::refill,
                 .frame = frame,
                 .seat = state.turn,
                 .before = expected,
                 .after = for_seat(state.turn, chance_)};
    review_.luck[state.turn] -= luck.cost();
    if (moments_[frame - 1].state.turn != state.turn) {
      luck.kind = Finding::Kind::hand;
      luck.cards.assign(state.active().hand.begin(), state.active().hand.end());
    } else {
      const Events& events = record_.moves[frame - 1].events;
      if (std::ranges::count(events, EventType::drew, &Event::type) > 0)
        luck.kind = Finding::Kind::draw;
      const EventType shown =
          luck.kind == Finding::Kind::draw ? EventType::drew : EventType::row_refilled;
      for (const Event& event : events) {
        if (event.type == shown && event.seat == state.turn) luck.cards.push_back(event.card);
      }
    }
    note(luck);
  }

  /// With each turn the play-outs reach one turn further. What that changes on average is neither
  /// luck nor a decision.
  void widen_horizon(std::size_t frame) {
    const View view = view_at(frame);
    const auto chance_within = [&](int more_turns) {
      const Trial trial{more_turns, kHorizonWorlds, 4 * kOutlook.work};
      return play_off(planner_, view, std::array{Opening{Move::end()}}, trial, frame)[0];
    };
    shift(*view.seat, chance_within(kOutlook.more_turns + 1) - chance_within(kOutlook.more_turns));
  }

  /// Judges a decision, and returns its cost.
  double weigh(std::size_t frame, const Opening& played, bool forced) {
    const State& state = moments_[frame].state;
    const Seat seat = *to_move(state);
    const Verb verb = played.back().verb;
    const bool unrated =
        (has_committed(state) && verb != Verb::resolve && verb != Verb::end) ||
        (!state.pending.empty() && state.pending.back().step == Step::pick_reserve);
    if (forced ? keeps_win(frame, played.size()) : unrated || legal_moves(state).size() == 1) {
      return 0;
    }
    const View view = view_at(frame);
    const Verdict verdict = forced ? Verdict{{}, 1, 1 - chance_after(planner_, view, played, frame)}
                                   : judge(planner_, view, played, frame);
    add_gain(seat, state.turn, verdict.gain);
    // A game that goes on is not told as lost for certain.
    const auto losable = [](double chance) { return std::max(0.0, chance - kFaintestChance); };
    const double cost = std::min(verdict.cost, losable(for_seat(seat, chance_)));
    review_.error[seat] += cost;
    // The graph goes by what the player on turn knows, which another does not.
    const double before = seat == state.turn ? for_seat(seat, chance_) : verdict.chance;
    note_purchase(frame, verdict, before);

    using enum Finding::Kind;
    const State& end = record_.position;
    const bool won_anyway = end.winner == seat && end.turn_number == state.turn_number;
    const Finding::Kind kind = forced && !won_anyway           ? missed_win
                               : verdict.cost >= kLeastMistake ? mistake
                               : verdict.wasteful              ? waste
                                                               : slip;
    if (kind != slip || cost >= kLeastFinding) {
      const double after = before - std::min(cost, losable(before));
      note({kind, frame, 0, seat, before, after, played.size()}, verdict.best);
    }
    return cost;
  }

  void note_purchase(std::size_t frame, const Verdict& verdict, double best) {
    if (verdict.purchases.size() < 2) return;
    const Moment& moment = moments_[frame];
    Purchase purchase{frame, moment.state.turn_number, moment.state.turn, moment.next->card,
                      verdict.purchases};
    for (Purchase::Option& option : purchase.options) {
      option.chance = std::clamp(best + option.chance, 0.0, 1.0);
    }
    std::ranges::stable_sort(purchase.options, {}, [&](const Purchase::Option& option) {
      return std::pair(-option.chance, option.card != purchase.card);
    });
    review_.purchases.push_back(std::move(purchase));
  }

  void note_resignation(bool forced) {
    if (!record_.resigned || record_.out_of_time) return;
    const Seat seat = *record_.resigned;
    const double chance = for_seat(seat, chance_);
    if (chance < kLostGame) return;
    const std::size_t frame = frames() - 1;
    Opening best;
    if (!forced && to_move(record_.position) == seat) {
      best = shortlist(planner_, any_world(view_at(frame)), 1).front();
    }
    note({Finding::Kind::resignation, frame, 0, seat, chance, 0}, best);
  }

  /// A finding with its lines, which are too large to keep for every one.
  Finding in_full(std::size_t place) {
    Finding finding = found_[place];
    const State& state = moments_[finding.frame].state;
    if (finding.is_luck() || to_move(state) != finding.seat) return finding;
    const State world = any_world(view_at(finding.frame));
    finding.better = best_plays_[place].empty() ? winning_line(world).value()
                                                : line_from(planner_, world, best_plays_[place]);
    finding.better.chance = finding.before;

    std::size_t frame = finding.frame;
    for (; moments_[frame].next && moments_[frame].state.turn == state.turn; ++frame) {
      if (record_.moves[frame].seat != finding.seat) {
        if (finding.seat != state.turn) break;
        continue;
      }
      finding.played.moves.push_back(*moments_[frame].next);
      finding.played.tables.push_back(moments_[frame].state);
    }
    finding.played.tables.push_back(moments_[frame].state);
    for (; moments_[frame].next && moments_[frame].state.turn != finding.seat; ++frame) {
      for (const Event& event : record_.moves[frame].events) {
        if (event.type == EventType::purchased && event.from == Zone::row) {
          finding.lost_to_opponent.push_back(event.card);
        }
      }
    }
    return finding;
  }

  const Record& record_;
  std::vector<Moment> moments_;
  Planner planner_;
  Review review_;
  std::optional<Rating> rating_;
  std::vector<Finding> found_;
  std::vector<Opening> best_plays_;  ///< For each finding; empty where the best was to win.

  double chance_ = 0.5;               ///< Of the first seat.
  std::ptrdiff_t rated_at_ = kNever;  ///< The frame at which it was last rated afresh.
  std::ptrdiff_t news_at_ = 0;        ///< The last frame that brought something unforeseeable.
  std::optional<std::size_t> win_sought_at_;
  bool has_win_ = false;
};

int Purchase::rank() const {
  return 1 + static_cast<int>(std::ranges::find(options, card, &Option::card) - options.begin());
}

Account account_of(const Review& review, Seat seat) {
  const Seat other = opponent(seat);
  Account account{.start = for_seat(seat, review.chances.front()),
                  .luck = review.luck[seat] - review.luck[other],
                  .end = for_seat(seat, review.chances.back())};
  account.decisions[seat] = 0 - review.error[seat];
  account.decisions[other] = review.error[other];
  account.rest = account.end - account.start - account.decisions[seat] - account.decisions[other] -
                 account.luck;
  return account;
}

Seat pupil_of(const Record& record) {
  return own_seat(record).value_or(opponent(*record.winner()));
}

Reviewer::Reviewer(const Record& record) {
  if (!record.winner()) {
    throw Error(tr("the game is not over, and a review would show hidden cards"));
  }
  work_ = std::make_unique<Work>(record);
}

Reviewer::~Reviewer() = default;

bool Reviewer::done() const { return work_->frames_done() == work_->frames(); }

void Reviewer::step() { work_->step(); }

double Reviewer::share_done() const {
  return static_cast<double>(work_->frames_done()) / static_cast<double>(work_->frames());
}

Review Reviewer::result() { return work_->result(); }

std::optional<Review> review_game(const Record& record, const ReviewProgress& progress) {
  Reviewer reviewer(record);
  while (!reviewer.done()) {
    reviewer.step();
    if (progress && !progress(reviewer.share_done())) return std::nullopt;
  }
  return reviewer.result();
}

}  // namespace swdb
