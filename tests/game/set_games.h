#pragma once

#include "cards/card_file.h"
#include "game/game.h"
#include "notation/position.h"

namespace swdb {

inline const PerSeat<Participant> kAgainstBot{{{{}, {.bot = "easy"}}}};

inline Game game_at(std::string_view position, const PerSeat<Participant>& players = {}) {
  return {{.cards = core_set(), .players = players},
          parse_position(parse_json(position), *core_set(), {.low = 1})};
}

}  // namespace swdb
