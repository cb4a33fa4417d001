#pragma once

#include <optional>
#include <string>
#include <vector>

#include "study/rating.h"
#include "study/review.h"

// What a person's finished games add up to. docs/my-games.md gives the methods.

namespace swdb {

enum class Counted : std::uint8_t {
  fair,    ///< A fresh deal of the built-in cards, played without help.
  helped,  ///< The same with a hint, or with an undo that needed consent.
  other,
};
template <>
inline constexpr auto kNames<Counted> = spellings("fair", "helped", "other");

/// What is kept of a game's review. Costs are in chance of winning.
struct Scorecard {
  struct Buy {
    std::string card;
    std::string best;  ///< Of the cards that could have been bought.
    double cost = 0;
  };

  double error = 0;
  std::vector<Buy> purchases{};
};
Scorecard scorecard_of(const Review& review, const CardSet& cards, Seat seat);

/// What is kept of a finished game, by ids, so that it outlasts the game.
struct PastGame {
  std::string id{};
  std::int64_t ended = 0;  ///< Seconds since 1970.
  Counted counted = Counted::other;
  bool won = false;
  int turns = 0;
  std::string opponent{};  ///< A bot, or "human".
  std::string faction{};
  std::string rules{};  ///< A preset, or "changed".
  std::optional<Scorecard> scorecard{};
};
/// All but the id and the time. The game must be over.
PastGame past_game(const Record& record, Seat seat);

struct WinsAndLosses {
  int won = 0;
  int lost = 0;

  void add(bool is_win) { ++(is_win ? won : lost); }
};

struct ResultRow {
  std::string id{};
  WinsAndLosses fair{};
  WinsAndLosses helped{};
};

struct OverratedCard {
  std::string card;
  int bought = 0;        ///< With another card to choose.
  int outdone = 0;       ///< That other card was clearly better.
  double cost = 0;       ///< Of all those.
  std::string better{};  ///< The card that outdid it most often.
};

enum class Trend : std::uint8_t { unknown, steady, better, worse };
template <>
inline constexpr auto kNames<Trend> = spellings("unknown", "steady", "better", "worse");

/// It points into the games that it was made from.
struct Career {
  ResultRow total{};
  int other_games = 0;
  std::vector<ResultRow> by_opponent{};  ///< The ladder's order comes first.
  std::vector<ResultRow> by_faction{};
  std::vector<ResultRow> by_rules{};

  int rated_games = 0;
  Rating rating{};

  std::vector<const PastGame*> reviewed{};    ///< The latest fair games, oldest first.
  std::vector<const PastGame*> unreviewed{};  ///< Those that lack a scorecard, newest first.
  double usual_error = 0;
  Trend trend = Trend::unknown;
  std::vector<OverratedCard> overrated{};  ///< Costliest first.
};

/// The games may be in any order.
Career career_of(const std::vector<PastGame>& games);

}  // namespace swdb
