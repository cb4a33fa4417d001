#pragma once

#include "cards/reading.h"

namespace swdb::card_file {

/// Where in a card's text an effect stands, which decides what it may be.
struct Place {
  Timing timing = Timing::use;
  bool in_play = false;      ///< The card is in play.
  bool any_turn = false;     ///< It may come about in the opponent's turn.
  bool has_it = false;       ///< Conditions and counts can ask about "it".
  bool can_move_it = false;  ///< Where "it" lies is known too.
  bool deck_shown = false;   ///< "It" tops the cards just shown from the player's deck.
  bool open_slot = false;    ///< A row slot has yet to be refilled.
  bool choosing = false;     ///< Inside a `choose`.
  int depth = 0;             ///< How many effects it is part of.
};

/// Reads an effect or a list of them into the set. Each one's mistakes are noted, also for what the
/// engine could not carry out.
EffectList read_effects(const Node& node, const Place& place, const Reading& reading);

}  // namespace swdb::card_file
