#pragma once

#include "challenge/challenge.h"
#include "notation/json.h"

// Challenges in words, for the terminal and the browser alike. All of it is plain text.

namespace swdb {

/// "Win within 6 turns of your own."
std::string goal_text(const Locale& locale, Goal goal);
/// "You play the Rebels against the Empire (Normal). House rules: …"
std::string terms_text(const Locale& locale, const Challenge& challenge);
/// "3 turns left", or empty if the game has no limit.
std::string countdown_text(const Locale& locale, const Record& record);

// These need a finished challenge.

/// "Won on turn 17", "Out of turns".
std::string score_text(const Locale& locale, const Record& record);
/// "Challenge passed. Won on turn 17."
std::string verdict_text(const Locale& locale, const Record& record);
/// A square for each turn of the player's with the reply to it, coloured by whose base fell.
std::string turn_squares(const Record& record);
/// A few lines that give away no card. `pace` is the pacesetter's game, if it is known yet.
std::string share_text(const Locale& locale, const Record& record, const Record* pace);
/// "3 × X-Wing and Lobot": what the player purchased.
std::string purchases_text(const Locale& locale, const Record& record);

/// What a list shows of a challenge.
json::object challenge_json(const Locale& locale, const Challenge& challenge);

}  // namespace swdb
