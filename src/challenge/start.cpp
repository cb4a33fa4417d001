#include "challenge/start.h"

#include "base/error.h"
#include "base/words.h"
#include "game/sketch/sketch.h"
#include "game/sketch/typed_position.h"
#include "notation/position.h"

namespace swdb {
namespace {

void refuse_misplaced_keys(const json::object& holder) {
  for (const std::string_view key : {"title", "story", "lesson", "factions", "neutrals", "side",
                                     "opponent", "rules", "goal", "turns", "seed", "matchup"}) {
    if (holder.contains(key)) throw Error(tr("{} belongs above [start]", quote(key)));
  }
}

/// TOML has no null, so a seat that is to choose its base says "none".
json::object with_null_bases(json::object position) {
  for (json::key_value_pair& member : position) {
    json::object* side = member.value().if_object();
    json::value* base = side != nullptr ? side->if_contains("base") : nullptr;
    if (base != nullptr && base->is_string() && plain_word(base->get_string()) == "none") {
      *base = nullptr;
    }
  }
  return position;
}

/// Turns a seat's `extra` into `unseen`, and deals it a hand if it names none.
void complete_side(json::object& position, const std::string& id) {
  json::object side = read_object(position.emplace(id, json::object()).first->value(), id);
  refuse_misplaced_keys(side);
  if (const json::value* extra = side.if_contains("extra")) {
    json::object unseen =
        read_object(position.emplace("unseen", json::object()).first->value(), "unseen");
    if (!unseen.emplace(id, read_array(*extra, "extra")).second) {
      throw Error(tr("{} is given twice, in different spellings", quote("extra")));
    }
    position["unseen"] = std::move(unseen);
    side.erase("extra");
  }
  side.emplace("hand", json::array(std::size_t{kHandSize}));
  position[id] = std::move(side);
}

json::object completed(json::object position, const Challenge& challenge) {
  refuse_misplaced_keys(position);
  for (const Seat seat : kSeats) complete_side(position, challenge.cards->seat_id(seat));
  json::array row = read_array(position.emplace("row", json::array()).first->value(), "row");
  if (row.size() < kRowSize) row.resize(kRowSize);
  position["row"] = std::move(row);
  position["rules"] = rules_json(challenge.rules);
  position.emplace("force", kForceEnd);
  position.emplace("turn_start", true);
  // Or a puzzle for the second seat would open with a turn of the bot's.
  if (challenge.brief.goal == Goal{Aim::win, 1}) {
    position.emplace("turn", challenge.cards->seat_id(challenge.brief.seat));
  }
  return position;
}

}  // namespace

std::function<State(Seed)> read_start(const json::object& typed, const Challenge& challenge,
                                      const Locale& locale) {
  const Wording words(locale, *challenge.cards);
  const json::value position =
      completed(with_card_ids(words, with_null_bases(with_faction_ids(typed))), challenge);
  auto start = [position, &locale, cards = challenge.cards](Seed seed) {
    return read_sketch(position, {locale, *cards}, seed, Gaps::from_box).world;
  };
  if (start(challenge.seed.value_or(Seed{})).winner) {
    throw Error(tr("the game is already over at that point"));
  }
  return start;
}

}  // namespace swdb
