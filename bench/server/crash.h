#pragma once

#include <atomic>
#include <optional>

#include "players.h"
#include "process.h"

namespace swdb::drill {

/// Kills a server at random moments while people play as fast as they can, and after each restart
/// checks every game against the last reply that its player got.
class Crashes {
 public:
  struct Plan {
    int rounds = 100;
    int games = 32;
    int signal = SIGKILL;
  };

  Crashes(const std::string& program, const Plan& plan) : players_(plan.games) {
    const ScratchFolder folder;
    Random random(1);
    for (int round = 0; round <= plan.rounds && failures.empty(); ++round) {
      ServerProcess server(program, folder.path);
      failures = in_parallel(plan.games, [&](int index) { check(players_[index], server.port); });
      if (round == plan.rounds || !failures.empty()) break;

      // Counting moves, not time, puts the blow in the midst of play on any machine.
      const int fatal = acknowledged + 1 + random.below(8 * plan.games);
      const std::chrono::microseconds delay(random.below(3000));
      playing_ = plan.games;
      failures = in_parallel(plan.games + 1, [&](int index) {
        if (index < plan.games) return play(players_[index], server.port, random_for(round, index));
        while (acknowledged < fatal && playing_ > 0) std::this_thread::sleep_for(kGlance);
        std::this_thread::sleep_for(delay);
        clean_exits += server.stop(plan.signal) ? 1 : 0;
      });
    }
  }

  std::atomic<int> acknowledged = 0;
  std::atomic<int> kept_unacknowledged = 0;  ///< Saved, though the reply never came.
  int clean_exits = 0;
  std::vector<std::string> failures;

 private:
  static constexpr std::chrono::microseconds kGlance{200};

  struct Player {
    std::optional<Duel> duel;
    std::string token;    ///< Of the seat that got `last`.
    json::object last;    ///< The last reply about the game.
    bool moving = false;  ///< A move has been sent since.
  };

  static Random random_for(int round, int index) { return Random(derive_seed(round, index)); }

  void check(Player& player, int port) {
    if (!player.duel) return;
    const json::object now = Http(port).get(player.duel->route(), player.token).accepted();
    if (player.moving && now.at("seq") == player.last.at("seq").as_int64() + 1) {
      ++kept_unacknowledged;
    } else if (now != player.last) {
      throw std::runtime_error(fmt::format("game {} was acknowledged as {} but is {}",
                                           player.duel->id, to_text(player.last), to_text(now)));
    }
    player.last = now;
    player.moving = false;
  }

  void play(Player& player, int port, Random random) {
    try {
      Http http(port);
      while (true) step(player, http, random);
    } catch (const Disconnected&) {
      --playing_;
    } catch (...) {
      --playing_;
      throw;
    }
  }

  void step(Player& player, Http& http, Random& random) {
    if (!player.duel || !player.last.at("winner").is_null()) {
      const Duel duel(http,
                      fmt::format(R"({{"version":1,"seed":"{}","moves":[]}})", random.next()));
      player = {duel, duel.tokens[0], http.get(duel.route(), duel.tokens[0]).accepted()};
    } else if (player.last.at("legal").as_array().empty()) {
      const std::string& token = player.duel->tokens[Duel::mover(player.last)];
      player.last = http.get(player.duel->route(), token).accepted();
      player.token = token;
    } else {
      const json::object move{{"seq", player.last.at("seq")},
                              {"move", pick_move(player.last, random)}};
      player.moving = true;
      player.last = http.post(player.duel->route("/moves"), move, player.token).accepted();
      player.moving = false;
      ++acknowledged;
    }
  }

  std::vector<Player> players_;
  std::atomic<int> playing_ = 0;
};

}  // namespace swdb::drill
