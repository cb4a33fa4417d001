#include "service/replies/career.h"

#include <cmath>
#include <limits>

namespace swdb::service {
namespace {

/// Chances are kept as whole numbers, in tenths of a point.
constexpr double kPerMille = 1000;

std::int64_t per_mille(double chance) { return std::llround(chance * kPerMille); }
std::int64_t percent(double chance) { return std::llround(chance * 100); }
/// A rating is not known to the point.
std::int64_t to_tens(double points) { return std::llround(points / 10) * 10; }

std::int64_t read_moment(const json::value& value) {
  return read_int(value, "number", 0, std::numeric_limits<std::int64_t>::max());
}

double read_per_mille(const json::value& value) {
  return static_cast<double>(read_int(value, "chance", 0, 1'000'000)) / kPerMille;
}

std::string id_under(const json::object& object, std::string_view key) {
  return std::string(read_string(required(object, key), key));
}

PastGame read_past_game(const json::object& result) {
  return {.ended = read_moment(required(result, "at")),
          .counted = read_enum<Counted>(required(result, "counted"), "counted"),
          .won = read_bool(required(result, "won"), "won"),
          .turns = static_cast<int>(read_int(required(result, "turns"), "turns", 0, 1'000'000)),
          .opponent = id_under(result, "opponent"),
          .faction = id_under(result, "faction"),
          .rules = id_under(result, "rules")};
}

Scorecard read_scorecard(const json::object& stored) {
  Scorecard scorecard{read_per_mille(required(stored, "error"))};
  for (const json::value& entry : read_array(required(stored, "purchases"), "purchases")) {
    const json::object& buy = read_object(entry, "purchase");
    Scorecard::Buy& read =
        scorecard.purchases.emplace_back(Scorecard::Buy{id_under(buy, "card"), {}});
    if (!buy.contains("best")) continue;
    read.best = id_under(buy, "best");
    read.cost = read_per_mille(required(buy, "cost"));
  }
  return scorecard;
}

json::object wins_json(WinsAndLosses score) { return {{"won", score.won}, {"lost", score.lost}}; }

json::object result_row_json(const ResultRow& row) {
  return {{"id", row.id}, {"fair", wins_json(row.fair)}, {"helped", wins_json(row.helped)}};
}

json::array result_rows_json(const std::vector<ResultRow>& rows) {
  json::array listed;
  for (const ResultRow& row : rows) {
    if (row.fair.won + row.fair.lost + row.helped.won + row.helped.lost == 0) continue;
    listed.push_back(result_row_json(row));
  }
  return listed;
}

json::object rating_json(const Career& career) {
  json::array rungs;
  for (const Rung& rung : ladder()) {
    rungs.push_back(json::object{{"level", rung.level},
                                 {"points", rung.rating},
                                 {"percent", percent(career.rating.chances.at(rungs.size()))}});
  }
  return {{"games", career.rated_games},
          {"points", to_tens(career.rating.points)},
          {"margin", to_tens(career.rating.margin)},
          {"ladder", std::move(rungs)},
          {"next", career.rating.next_opponent().level}};
}

json::object errors_json(const Career& career) {
  json::array games;
  for (const PastGame* game : career.reviewed) {
    games.push_back(json::object{{"id", game->id},
                                 {"at", game->ended},
                                 {"won", game->won},
                                 {"opponent", game->opponent},
                                 {"points", percent(game->scorecard->error)}});
  }
  return {{"games", std::move(games)},
          {"usual", percent(career.usual_error)},
          {"trend", name_of(career.trend)}};
}

}  // namespace

json::object past_game_json(const Record& record, const Seating& seating, Seat seat) {
  const PastGame game = past_game(record, seat);
  const bool is_own = !seating.opened && !seating.is_vacant(opponent(seat));
  return {{"at", seating.updated},     {"counted", name_of(is_own ? game.counted : Counted::other)},
          {"won", game.won},           {"turns", game.turns},
          {"opponent", game.opponent}, {"faction", game.faction},
          {"rules", game.rules}};
}

json::object scorecard_json(const Scorecard& scorecard, const Seating& seating) {
  json::array purchases;
  for (const Scorecard::Buy& buy : scorecard.purchases) {
    json::object entry{{"card", buy.card}};
    if (per_mille(buy.cost) > 0) {
      entry["best"] = buy.best;
      entry["cost"] = per_mille(buy.cost);
    }
    purchases.push_back(std::move(entry));
  }
  return {{"at", seating.updated},
          {"error", per_mille(scorecard.error)},
          {"purchases", std::move(purchases)}};
}

std::vector<PastGame> read_past_games(const json::object& results, const json::object& scorecards) {
  std::vector<PastGame> games;
  for (const auto& result : results) {
    PastGame& game = games.emplace_back();
    try {
      game = read_past_game(read_object(result.value(), "result"));
      game.id = result.key();
      if (const json::value* scorecard = scorecards.if_contains(game.id)) {
        game.scorecard = read_scorecard(read_object(*scorecard, "scorecard"));
      }
    } catch (const Error&) {
      continue;
    }
  }
  return games;
}

json::object career_json(const Career& career) {
  json::array unreviewed;
  for (const PastGame* game : career.unreviewed) unreviewed.emplace_back(game->id);
  json::array overrated;
  for (const OverratedCard& card : career.overrated) {
    overrated.push_back(json::object{{"card", card.card},
                                     {"bought", card.bought},
                                     {"outdone", card.outdone},
                                     {"points", percent(card.cost / card.outdone)},
                                     {"better", card.better}});
  }
  return {{"total", result_row_json(career.total)},
          {"other", career.other_games},
          {"opponents", result_rows_json(career.by_opponent)},
          {"factions", result_rows_json(career.by_faction)},
          {"rules", result_rows_json(career.by_rules)},
          {"rating", rating_json(career)},
          {"errors", errors_json(career)},
          {"overrated", std::move(overrated)},
          {"unreviewed", std::move(unreviewed)}};
}

}  // namespace swdb::service
