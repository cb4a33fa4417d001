#pragma once

#include <chrono>
#include <functional>

#include "bots/bot.h"
#include "remote/client.h"
#include "text/locale.h"

namespace swdb::remote {

/// A bot in a seat of a game on a server. It uses only the routes that any program may.
struct Guest {
  std::string link;  ///< An invitation, or the link to a seat that is taken already.
  std::string name;
  CardSetPtr cards;  ///< For any match-up: see cards_for().
  std::function<std::unique_ptr<Bot>(const CardSetPtr&)> make_bot;
  std::uint64_t seed = 0;
  /// How long to go on trying a server that has answered before.
  std::chrono::seconds patience{};
  /// Gets a sentence whenever there is news.
  std::function<void(const std::string&)> tell;
};

/// Takes the seat and plays to the end of the game. Throws Error if it cannot go on.
void play_as(const Guest& guest, const Locale& locale);

}  // namespace swdb::remote
