#include "lab/puzzles/grading.h"

#include <algorithm>

#include "bots/plays.h"
#include "engine/queries.h"

namespace swdb {
namespace {

constexpr int kRoutineTries = 400;
constexpr int kMostTries = 2000;
constexpr int kWinsEnough = 25;
/// The most tries that a puzzle of each grade takes, but for the last.
constexpr std::array kGradeLimits{6.0, 30.0, 200.0};

/// How readily a player makes each kind of play.
struct Habits {
  int use;           ///< An ability. Playing a card weighs kUsual.
  int detour;        ///< A purchase, or an attack on the row.
  int whim;          ///< Paying a card off, or attacking the base with cards or abilities left.
  int other_answer;  ///< Where one that gives attack is on offer.
};
constexpr int kUsual = 8;
constexpr Habits kBareRoutine{.use = 0, .detour = 0, .whim = 0, .other_answer = kUsual};
constexpr Habits kFullRoutine{.use = kUsual, .detour = 0, .whim = 0, .other_answer = 0};
constexpr Habits kGroping{.use = kUsual, .detour = 3, .whim = 1, .other_answer = 3};

/// Draws one of the plays that it is offered, by their weights.
class PlayLottery {
 public:
  explicit PlayLottery(Random& random) : random_(random) {}

  void offer(const Play& play, int weight) {
    total_ += weight;
    if (weight > 0 && random_.below(total_) < weight) drawn_ = play;
  }
  const std::optional<Play>& drawn() const { return drawn_; }

 private:
  Random& random_;
  int total_ = 0;
  std::optional<Play> drawn_;
};

bool gives_attack(Move answer) {
  return answer == Move::choose(Word::attack) || answer == Move::choose(Word::enemy_base) ||
         answer == Move::choose(Word::yes) || answer.verb == Verb::use;
}

void offer_answers(const MoveList& legal, const Habits& habits, PlayLottery& lottery) {
  const bool obvious = std::ranges::any_of(legal, gives_attack);
  for (const Move move : legal) {
    lottery.offer({move, 0}, obvious && !gives_attack(move) ? habits.other_answer : kUsual);
  }
}

void offer_actions(const State& table, const MoveList& legal, const Habits& habits,
                   PlayLottery& lottery) {
  bool unfinished = false;
  for (const Move move : legal) {
    const int weight = move.verb == Verb::play     ? kUsual
                       : move.verb == Verb::use    ? habits.use
                       : move.verb == Verb::buy    ? habits.detour
                       : move.verb == Verb::payoff ? habits.whim
                                                   : 0;
    unfinished |= weight == kUsual;
    lottery.offer({move, 0}, weight);
  }
  for (int slot = 0; slot < table.row.size() && habits.detour > 0; ++slot) {
    const std::optional<Group> group = cheapest_group(table, table.row[slot]);
    if (!group) continue;
    Play hunt{Move::on(Verb::resolve, Zone::row, table.row[slot], slot), 0};
    for (const int unit : *group) hunt.group |= std::uint64_t{1} << unit;
    lottery.offer(hunt, habits.detour);
  }
  if (const auto attack = all_out_attack(table)) {
    lottery.offer(*attack, unfinished ? habits.whim : kUsual);
  }
}

/// Anybody sees when the attack at hand is enough.
std::optional<Play> evident_win(const State& table) {
  const Seat other = opponent(table.turn);
  int attack = 0;
  for (const int slot : ready_attackers(table, false)) attack += attack_of(table, table.turn, slot);
  const bool enough = attack >= base_hit_points(table, other) + fleet_hit_points(table, other);
  return enough ? all_out_attack(table) : std::nullopt;
}

bool wins_by_habit(State table, const Habits& habits, Random& random) {
  constexpr int kLongestTry = 200;
  MoveList legal;
  for (int made = 0; made < kLongestTry && !table.winner; ++made) {
    legal_moves(table, legal);
    PlayLottery lottery(random);
    if (!table.pending.empty()) {
      offer_answers(legal, habits, lottery);
    } else if (const auto attack = evident_win(table)) {
      lottery.offer(*attack, kUsual);
    } else {
      offer_actions(table, legal, habits, lottery);
    }
    if (!lottery.drawn()) break;
    make_play(table, *lottery.drawn());
  }
  return table.winner == table.turn;
}

}  // namespace

bool routine_wins(const State& table) {
  const View view = view_of(table, table.turn);
  Random random(0);
  for (int made = 0; made < kRoutineTries; ++made) {
    // The cards as they really lie matter most, since a player meets no others.
    const State world = made < kRoutineTries / 2 ? table : sample_world(view, random);
    if (wins_by_habit(world, made % 2 == 0 ? kFullRoutine : kBareRoutine, random)) return true;
  }
  return false;
}

double tries_to_win(const State& table) {
  Random random(0);
  int tries = 0;
  int wins = 0;
  for (; tries < kMostTries && wins < kWinsEnough; ++tries) {
    wins += wins_by_habit(table, kGroping, random) ? 1 : 0;
  }
  return static_cast<double>(tries) / std::max(wins, 1);
}

Grade grade_for(double tries) {
  return static_cast<Grade>(std::ranges::lower_bound(kGradeLimits, tries) - kGradeLimits.begin());
}

}  // namespace swdb
