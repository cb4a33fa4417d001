#pragma once

#include <atomic>
#include <boost/json/monotonic_resource.hpp>
#include <boost/json/parse.hpp>
#include <latch>
#include <mutex>
#include <optional>

#include "players.h"

namespace swdb::drill {

/// Many live games on one server, each with two browsers: one moves, and the other, told over its
/// WebSocket, fetches the table.
class Load {
 public:
  struct Plan {
    int games = 1000;
    int moves_each = 20;
    std::chrono::milliseconds interval{1000};
    /// People who meanwhile play `bot` without a pause.
    int bot_games = 0;
    std::string bot = "master";
    /// People who meanwhile have one finished game after another reviewed.
    int reviewers = 0;
    /// Records for the games to go on from. With none, they start afresh.
    std::vector<std::string> under_way{};
  };

  Load(int port, const Plan& plan) : port_(port), plan_(plan), seated_(plan.games) {
    playing_ = plan.games;
    failures = in_parallel(plan.games + plan.bot_games + plan.reviewers, [&](int index) {
      Random random(index);
      if (index < plan.games) return play_friend(random);
      seated_.wait();
      Http http(port);
      while (playing_ > 0) {
        const bool reviewer = index >= plan.games + plan.bot_games;
        const std::string game = play_bot(http, reviewer ? "easy" : plan.bot, random);
        if (reviewer) review(http, game);
      }
    });
  }

  Samples moves;      ///< From sending a move to its reply.
  Samples updates;    ///< From sending a move until the opponent has the new table.
  Samples bot_turns;  ///< How long a person waited for their bot.
  Samples reviews;
  std::vector<std::string> failures;

 private:
  /// The keys of a table that it takes to play on. The drill shares its cores with the server, so
  /// it parses into one block and keeps little.
  static json::object gist(const Reply& reply) {
    reply.require_success();
    json::monotonic_resource block(4 * reply.body.size());
    const json::value table = json::parse(reply.body, &block);
    json::object kept;
    for (const char* key : {"seq", "to_move", "legal", "winner"}) kept[key] = table.at(key);
    return kept;
  }

  struct Browser {
    Browser(int port, const Duel& duel, int seat)
        : http(port), socket(port, duel.id), token(duel.tokens[seat]) {
      socket.hello(token);
      table = gist(http.get(duel.route("/table"), token));
    }

    /// Fetches the table on hearing that it has changed.
    void refresh(const Duel& duel, std::int64_t seq) {
      socket.await_seq(seq);
      table = gist(http.get(duel.route("/table?since=" + to_text(table.at("seq"))), token));
    }

    Http http;
    WebSocket socket;
    std::string token;
    json::object table;
  };

  struct Pair {
    Pair(int port, Duel game)
        : duel(std::move(game)), browsers{{{port, duel, 0}, {port, duel, 1}}} {}

    Duel duel;
    std::array<Browser, 2> browsers;
  };

  /// Counts a game out however it ends, so that nobody waits for one that has failed.
  struct Departure {
    Load& load;
    bool seated = false;
    ~Departure() {
      if (!seated) load.seated_.count_down();
      --load.playing_;
    }
  };

  Duel new_duel(std::string_view record = {}) const {
    Http lobby(port_);
    return Duel(lobby, record);
  }

  Duel first_duel(Random& random) {
    if (plan_.under_way.empty()) return new_duel();
    const std::lock_guard lock(uploading_);  // A client may have only so many uploads waiting.
    return new_duel(plan_.under_way[random.below(static_cast<int>(plan_.under_way.size()))]);
  }

  void play_friend(Random& random) {
    Departure departure{*this};
    std::optional<Pair> pair(std::in_place, port_, first_duel(random));
    departure.seated = true;
    seated_.arrive_and_wait();
    auto due = Clock::now() + std::chrono::microseconds(plan_.interval) * random.below(1000) / 1000;
    for (int count = 0; count < plan_.moves_each; ++count, due += plan_.interval) {
      std::this_thread::sleep_until(due);
      if (!pair->browsers[0].table.at("winner").is_null()) pair.emplace(port_, new_duel());
      exchange(*pair, random);
    }
    // Hanging up sooner would lighten the load on the others' last moves.
    std::this_thread::sleep_until(due);
  }

  void exchange(Pair& pair, Random& random) {
    const int seat = Duel::mover(pair.browsers[0].table);
    Browser& mover = pair.browsers[seat];
    Browser& other = pair.browsers[1 - seat];
    const json::object gesture = pick_gesture(mover.table, random);
    const auto start = Clock::now();
    const Reply reply = mover.http.post(pair.duel.route("/gestures"), gesture, mover.token);
    moves.add(milliseconds_since(start));
    mover.table = gist(reply);

    const std::int64_t seq = mover.table.at("seq").as_int64();
    other.refresh(pair.duel, seq);
    updates.add(milliseconds_since(start));
    mover.socket.await_seq(seq);
  }

  /// Returns the game's route, once it is over or the load has ended.
  std::string play_bot(Http& http, std::string_view bot, Random& random) {
    const json::object ticket = http.post("games", {{"opponent", bot}}).accepted();
    std::string route = "games/" + text_at(ticket, "id");
    const std::string token = text_at(ticket, "token");
    WebSocket socket(port_, text_at(ticket, "id"));
    socket.hello(token);
    json::object game = http.get(route, token).accepted();
    const auto going = [&] { return playing_ > 0 && game.at("winner").is_null(); };
    while (going()) {
      // About the pace of a quick person.
      std::this_thread::sleep_for(plan_.interval / (bot == plan_.bot ? 10 : 100));
      game = http.post(route + "/gestures", pick_gesture(game, random), token).accepted();
      const auto start = Clock::now();
      if (game.at("to_move") != "rebel") continue;
      while (going() && game.at("to_move") == "rebel") {
        socket.await_seq(game.at("seq").as_int64() + 1);
        game = http.get(route, token).accepted();
      }
      if (bot == plan_.bot && going()) bot_turns.add(milliseconds_since(start));
    }
    return route;
  }

  void review(Http& http, const std::string& route) {
    const auto start = Clock::now();
    while (playing_ > 0) {
      if (!http.get(route + "/review").accepted().at("report").is_null()) {
        return reviews.add(milliseconds_since(start));
      }
      std::this_thread::sleep_for(plan_.interval / 4);
    }
  }

  const int port_;
  const Plan plan_;
  std::mutex uploading_;
  std::latch seated_;
  std::atomic<int> playing_ = 0;
};

}  // namespace swdb::drill
