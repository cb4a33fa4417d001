#pragma once

#include <vector>

#include "engine/state.h"
#include "terminal/painter.h"

namespace swdb::terminal {

/// Something that the player asks for, by number or in words.
struct Order {
  enum class Kind : std::uint8_t {
    moves,  ///< Make `moves`, as one gesture.
    play_all,
    pick_attackers,  ///< List the cards that can be committed.
    back,            ///< List the actions again.
    undo,
    nudge,  ///< One more step of a hint.
    hint,
    follow_hint,  ///< Make the hint's line `number`.
    table,
    card,  ///< Show `card`.
    pile,  ///< Show the cards of `zone`.
    log,
    rules,
    help,
    resign,
    quit,
  };

  Kind kind = Kind::moves;
  std::vector<Move> moves{};
  Card card = Card::none;
  Zone zone = Zone::none;
  int number = 0;
};

struct MenuItem {
  std::string group;  ///< Items of a group share a line, such as "Buy".
  std::string label;
  std::string detail;  ///< Shown where there is room.
  Order order;
};

/// The numbered moves; the first is number 1.
using Menu = std::vector<MenuItem>;

/// For the seat that must move, from the table of its view. Among the actions, an attack is one
/// item, unless the player is `picking_attackers` one by one.
Menu menu_of(const Painter& paint, const State& table, bool picking_attackers);

Lines draw_menu(const Painter& paint, const Menu& menu, bool detailed, int width);

}  // namespace swdb::terminal
