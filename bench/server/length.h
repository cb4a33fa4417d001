#pragma once

#include <csignal>

#include "cards/card_file.h"
#include "game/game.h"
#include "notation/move_text.h"
#include "players.h"
#include "process.h"

namespace swdb::drill {

/// What a move and a replay cost in a game of some length. Nobody purchases or attacks, so the
/// table stays the same size and only the length tells.
class Length {
 public:
  Length(const std::string& program, int moves) {
    Game game(GameSetup{.cards = core_set(), .seed = {.low = 1}});
    while (std::ssize(game.record().moves) < moves - kMovesEach / 2) step(game);
    record_ = record_text(game.record());
    std::vector<std::string> next;
    while (std::ssize(next) < kMovesEach) next.push_back(step(game));

    seconds_per_move = (seconds_of(program, next) - seconds_of(program, {})) / kGames / kMovesEach;
    game.resign(Seat::rebel);
    measure_replay(program, record_text(game.record()));
  }

  double seconds_per_move = 0;
  std::size_t views_bytes = 0;
  std::size_t changes_bytes = 0;

 private:
  static constexpr int kGames = 10;
  static constexpr int kMovesEach = 200;

  /// Plays a card, or else answers, or else ends the turn.
  static std::string step(Game& game) {
    const MoveList legal = game.legal();
    const Move* found = std::ranges::find_if(
        legal, [](Move move) { return move.verb == Verb::play || move.verb == Verb::choose; });
    const Move move = found != legal.end() ? *found : Move::end();
    std::string text = move_text(game.state(), move);
    game.play(move);
    return text;
  }

  /// The processor time of a server that opens the games and takes these moves in each.
  double seconds_of(const std::string& program, const std::vector<std::string>& moves) const {
    const ScratchFolder folder;
    ServerProcess server(program, folder.path);
    Http http(server.port);
    for (int count = 0; count < kGames; ++count) {
      const json::object ticket =
          http.post("records", {{"record", record_}, {"opponent", "hotseat"}}).accepted();
      std::int64_t seq = 0;
      for (const std::string& move : moves) {
        const json::object gesture{
            {"seq", seq++}, {"kind", "moves"}, {"moves", json::array{json::value(move)}}};
        http.post("games/" + text_at(ticket, "id") + "/gestures", gesture, text_at(ticket, "token"))
            .require_success();
      }
    }
    server.stop(SIGTERM);
    return server.seconds();
  }

  void measure_replay(const std::string& program, const std::string& record) {
    const ScratchFolder folder;
    const ServerProcess server(program, folder.path);
    Http http(server.port);
    const json::object ticket = http.post("records", {{"record", record}}).accepted();
    const std::string route = "games/" + text_at(ticket, "id") + "/replay?as=empire";
    views_bytes = http.get(route).body.size();
    changes_bytes = http.get(route + "&form=changes").body.size();
  }

  std::string record_;
};

}  // namespace swdb::drill
