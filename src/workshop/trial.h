#pragma once

#include "base/statistics.h"
#include "bots/bot.h"
#include "engine/state.h"

namespace swdb::workshop {

inline constexpr std::string_view kTrialBot = "hard";
inline constexpr int kTrialGames = 2'000;

/// What came of a bot's games against itself with one set. Only finished games are tallied.
struct Outcomes {
  struct Purchases {
    Tally games;  ///< Those in which somebody purchased the card.
    Tally wins;   ///< Of a player who purchased it while the other did not.
  };

  CardSetPtr cards;
  int games = 0;
  Tally first_wins{};
  Tally turns{};
  std::vector<Purchases> purchases{};  ///< By index_of(card).
};

struct Comparison {
  Outcomes custom;
  Outcomes original;
};

/// `one` less `other`, for two independent shares: Newcombe's interval.
Estimate difference(const Estimate& one, const Estimate& other);

/// A quick balance check, a move at a time: games with a set, and as many other deals with the
/// built-in set that it starts from.
class Trial {
 public:
  Trial(const CardSetPtr& cards, const Rules& rules, std::uint64_t seed, int games = kTrialGames);

  void step();
  bool done() const { return series_[1].outcomes.games == games_; }
  double share_done() const { return static_cast<double>(series_[1].outcomes.games) / games_; }

  const Outcomes& custom() const { return series_[0].outcomes; }
  const Outcomes& original() const { return series_[1].outcomes; }

 private:
  struct Series {
    explicit Series(const CardSetPtr& cards);

    Outcomes outcomes;
    std::unique_ptr<Bot> bot;
  };

  std::uint64_t next_seed();
  void tally(Outcomes& outcomes) const;

  const Rules rules_;
  const std::uint64_t seed_;
  const int games_;
  std::array<Series, 2> series_;
  std::uint64_t seeds_used_ = 0;

  // The game under way.
  std::optional<State> state_;
  int moves_ = 0;
  std::array<PerSeat<bool>, kMaxCardTypes + 1> purchased_{};
};

}  // namespace swdb::workshop
