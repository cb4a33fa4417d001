#include "notation/matchup_json.h"

#include "base/error.h"
#include "cards/card_file.h"
#include "cards/catalogue.h"

namespace swdb {

json::object matchup_json(const Matchup& matchup) {
  return {{"factions", json::array{matchup.factions[Seat::first], matchup.factions[Seat::second]}},
          {"neutrals", matchup.neutrals}};
}

Matchup parse_matchup(const json::value& value) {
  const json::object& object = read_object(value, "matchup");
  refuse_unknown_keys(object, "matchup", {"factions", "neutrals"});
  Matchup matchup;
  if (const json::value* factions = object.if_contains("factions")) {
    const json::array& ids = read_array(*factions, "matchup.factions");
    if (ids.size() != kSeats.size())
      throw Error(tr("{} must be a list of two factions", "matchup.factions"));
    for (const Seat seat : kSeats) {
      matchup.factions[seat] =
          read_string(ids[static_cast<std::size_t>(seat)], "matchup.factions[]");
    }
  }
  if (const json::value* neutrals = object.if_contains("neutrals")) {
    matchup.neutrals = read_string(*neutrals, "matchup.neutrals");
  }
  return matchup_of(matchup.factions[Seat::first], matchup.factions[Seat::second],
                    matchup.neutrals);
}

void add_matchup(json::object& object, const CardSet& cards) {
  if (cards.matchup != Matchup{}) object["matchup"] = matchup_json(cards.matchup);
}

CardSetPtr cards_for(const json::object& holder, const CardSetPtr& cards) {
  const json::value* const matchup = holder.if_contains("matchup");
  if (matchup == nullptr || matchup->is_null()) return cards;
  return with_matchup(cards, parse_matchup(*matchup));
}

}  // namespace swdb
