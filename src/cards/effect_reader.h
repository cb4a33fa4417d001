#pragma once

#include "cards/reading.h"
#include "cards/spelling.h"

namespace swdb::card_file {

/// Each may set off texts, and all of those must fit in State::pending at once.
inline constexpr int kMaxSmallAmount = 4;
inline constexpr Zones kDestinations{Zone::hand,         Zone::deck,        Zone::discard,
                                     Zone::exile,        Zone::galaxy_deck, Zone::galaxy_discard,
                                     Zone::enemy_discard};

/// The zones that `from` may name.
Zones sources_of(Op op);
std::string_view key_name(Spelling::Key key);
/// The effects that an argument of plain gains may name.
std::vector<std::string> gains_of(Spelling::Argument argument);
/// Whether it must have a `then`.
bool needs_sequel(Op op);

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
