// The input is requests about one game, one a line: a method, a target and a body. SAY sends the
// rest of its line over the game's WebSocket. No socket is opened.

#include <fmt/format.h>
#include <unistd.h>

#include <array>
#include <cassert>
#include <climits>
#include <sstream>

#include "cards/card_file.h"
#include "fuzz/target.h"
#include "notation/json.h"
#include "server/frontend.h"

namespace swdb::fuzz {
namespace {

using namespace server;

constexpr std::array kRequests{
    R"(POST /api/games/ID/gestures {"seq":SEQ,"kind":"moves","moves":["commit at-st","resolve x-wing"],"joined":false})",
    R"(POST /api/games/ID/gestures {"seq":SEQ,"kind":"play_all"})",
    R"(POST /api/games/ID/gestures {"seq":SEQ,"kind":"undo"})",
    R"(POST /api/games/ID/gestures {"seq":SEQ,"kind":"answer_undo","grant":true})",
    R"(POST /api/games/ID/gestures {"kind":"resign"})",
    R"(POST /api/games/ID/moves {"seq":SEQ,"move":"use at-st"})",
    R"(POST /api/games/ID/moves {"seq":SEQ,"move":"choose row bossk"})",
    R"(POST /api/games/ID/moves {"seq":SEQ,"move":"end"})",
    R"(POST /api/games/ID/attack {"seq":SEQ,"cards":[0,1]})",
    R"(POST /api/games/ID/attack {"seq":SEQ,"target":{"zone":"row","index":0}})",
    R"(POST /api/games/ID/attack {"seq":SEQ,"target":{"zone":"base"}})",
    R"(POST /api/games/ID/retry {"frame":0,"seat":"empire","opponent":"easy"})",
    R"(POST /api/games/ID/join {"invite":"none","name":"Ana"})",
    R"(POST /api/games/ID/rematch {})",
    R"(POST /api/games {"rules":{"preset":"official","win":4},"seat":"empire","opponent":"human"})",
    R"(POST /api/summaries {"games":[{"id":"ID","token":"TOKEN"}]})",
    R"(POST /api/rules {"rules":{"bases":"secret","keep_hand":false}})",
    R"(POST /api/qr {"text":"swdb"})",
    "GET /api/games/ID/table?since=0&seat=rebel&lang=es",
    "GET /api/games/ID/replay?as=all",
    "GET /api/games/ID/record",
    "GET /api/games/ID?seat=empire",
    "GET /index.html",
    "DELETE /api/games/ID",
    R"(SAY {"type":"hello","token":"TOKEN"})",
    R"(SAY {"type":"ping"})",
};

constexpr std::string_view kRecord = R"({"version":1,"seed":"1","moves":[],"start":{
    "row":["x-wing","bossk"],"galaxy_deck":["lobot","y-wing"],
    "empire":{"play":["at-st","star-destroyer"],"hand":["inquisitor"],"deck":["stormtrooper"]},
    "rebel":{"play":["rebel-transport","blockade-runner"],"hand":["duros-spy"]}}})";

class Server {
 public:
  ~Server() { std::filesystem::remove_all(folder_); }

  Response ask(Request request, const std::string& token) {
    request.headers = {{"host", "localhost:8077"},
                       {"content-type", "application/json"},
                       {"authorization", "Bearer " + token}};
    Response response = frontend_.handle(request);
    assert(response.status < HttpStatus::fault);
    return response;
  }

 private:
  const std::filesystem::path folder_ =
      std::filesystem::temp_directory_path() / fmt::format("swdb-fuzz-{}", getpid());
  Frontend frontend_{{.data = folder_, .cards = core_set(), .games_per_minute = INT_MAX},
                     Site("localhost", "127.0.0.1", 8077, "")};
};

Request request_for(std::string method, std::string target, std::string body = "") {
  Request request;
  request.method = std::move(method);
  request.websocket = target.ends_with("/live");
  request.target = std::move(target);
  request.body = std::move(body);
  return request;
}

void fill(std::string& line, std::string_view mark, std::string_view value) {
  if (const auto place = line.find(mark); place != std::string::npos) {
    line.replace(place, mark.size(), value);
  }
}

}  // namespace

std::string sample(Random& random) {
  std::string text;
  for (int count = 0; count < 6; ++count) {
    text += fmt::format("{}\n", kRequests[random.below(kRequests.size())]);
  }
  return text;
}

void run(std::string_view input) {
  // Were the server's guard ever to fail, this would run a command made of random bytes.
  if (input.find("exec") != std::string_view::npos) return;
  static Server server;
  const std::string upload = to_text(json::object{{"record", kRecord}, {"opponent", "hotseat"}});
  const json::value ticket =
      parse_json(server.ask(request_for("POST", "/api/records", upload), "").body);
  const std::string id(ticket.at("id").as_string());
  const std::string token(ticket.at("token").as_string());
  const auto socket = server.ask(request_for("GET", "/api/games/" + id + "/live"), "").conversation;

  std::istringstream lines{std::string(input)};
  std::string line;
  for (int count = 0; count < 10 && std::getline(lines, line); ++count) {
    if (line.find("SEQ") != std::string::npos) {
      const json::value game =
          parse_json(server.ask(request_for("GET", "/api/games/" + id), token).body);
      if (const json::value* seq = game.as_object().if_contains("seq"))
        fill(line, "SEQ", to_text(*seq));
    }
    fill(line, "TOKEN", token);
    fill(line, "ID", id);
    std::istringstream words(line);
    std::string method;
    std::string target;
    std::string body;
    if (words >> method && method != "SAY") words >> target;
    std::getline(words, body);
    if (method == "SAY") {
      socket->hear(body, [](const std::string& message) { parse_json(message); });
    } else {
      server.ask(request_for(method, target, body), token);
    }
  }
  server.ask(request_for("DELETE", "/api/games/" + id), token);
}

}  // namespace swdb::fuzz
