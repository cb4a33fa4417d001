#include "remote/guest.h"

#include <algorithm>
#include <boost/url/parse.hpp>
#include <climits>
#include <thread>

#include "base/words.h"
#include "engine/engine.h"
#include "game/game.h"
#include "game/sketch/sketch.h"
#include "notation/matchup_json.h"
#include "notation/move_text.h"
#include "notation/seat_json.h"

namespace swdb::remote {
namespace {

constexpr auto kFirstPause = std::chrono::milliseconds(250);
constexpr auto kLongestPause = std::chrono::milliseconds(5000);
constexpr int kConflict = 409;

/// ORIGIN/#/join/ID/INVITE or ORIGIN/#/seat/ID/TOKEN.
struct Link {
  Origin origin;
  bool invites = false;
  std::string game;
  std::string secret;
};

bool is_token(std::string_view text) {
  return !text.empty() && std::ranges::all_of(text, [](unsigned char letter) {
    return std::isalnum(letter) != 0 || letter == '-' || letter == '_';
  });
}

Link parse_link(std::string_view text, const Locale& locale) {
  const auto url = boost::urls::parse_uri(text);
  const bool secure = url && url->scheme_id() == boost::urls::scheme::https;
  const bool on_the_web = secure || (url && url->scheme_id() == boost::urls::scheme::http);
  const std::string page = on_the_web ? url->fragment() : "";
  const bool invites = page.starts_with("/join/");
  const std::string rest = invites || page.starts_with("/seat/") ? page.substr(6) : "";
  const std::size_t slash = rest.find('/');
  if (slash == std::string::npos || !is_token(rest.substr(0, slash)) ||
      !is_token(rest.substr(slash + 1))) {
    throw Error(locale("join.bad_link"));
  }
  const std::string_view usual_port = secure ? "443" : "80";
  return {
      .origin = {.secure = secure,
                 .host = url->host_address(),
                 .port = std::string(url->has_port() ? std::string_view(url->port()) : usual_port),
                 .authority = std::string(url->encoded_host_and_port())},
      .invites = invites,
      .game = rest.substr(0, slash),
      .secret = rest.substr(slash + 1)};
}

/// The game changed between reading it and acting on it.
struct Overtaken : Error {
  using Error::Error;
};

class Visit {
 public:
  Visit(const Guest& guest, const Locale& locale)
      : guest_(guest),
        locale_(locale),
        link_(parse_link(guest.link, locale)),
        client_(link_.origin) {}

  void run() {
    prepare();
    if (link_.invites) {
      // With a key, a join whose reply is lost can be sent again.
      const json::object body{
          {"invite", link_.secret}, {"name", guest_.name}, {"key", seed_text(random_seed())}};
      persist([&] { token_ = read_string(required(call("/join", body), "token"), "token"); });
    } else {
      token_ = link_.secret;
    }
    persist([&] { play(); });
  }

 private:
  /// Whatever could go wrong on this side does so before the invitation is used up.
  void prepare() {
    json::object game;
    try {
      game = call("");
    } catch (const Unreachable& error) {
      throw Error(locale_("join.unreachable", {{"origin", origin()}, {"cause", error.what()}}));
    }
    const json::value& view = required(game, "view");
    try {
      cards_ = cards_for(read_object(view, "view"), guest_.cards);
      read_sketch(view, {locale_, *cards_}, {}, Gaps::empty);
    } catch (const Error& error) {
      throw Error(locale_("join.other_cards", {{"cause", error.what()}}));
    }
    bot_ = guest_.make_bot(cards_);
  }

  void play() {
    client_.subscribe(route("/live"), to_text(json::object{{"type", "hello"}, {"token", token_}}));
    while (true) {
      // Each change brings a message, the bot's own moves too, so one action for each is enough.
      client_.listen();
      const json::object table = call("/table", {}, "&since=" + std::to_string(seq_));
      seq_ = read_int(required(table, "seq"), "seq", 0, INT64_MAX);
      const Seat seat = read_seat(*cards_, required(table, "seat"), "seat");
      if (!std::exchange(seated_, true)) greet(table, seat);
      if (const json::value& winner = required(table, "winner"); !winner.is_null()) {
        return say_goodbye(table, read_seat(*cards_, winner, "winner") == seat);
      }
      try {
        act(table, seat);
      } catch (const Overtaken&) {
        continue;
      }
    }
  }

  void greet(const json::object& table, Seat seat) const {
    const Wording words(locale_, *cards_);
    guest_.tell(words("join.seated", {{"side", words.subject(seat)}}));
    if (const json::value* clock = table.if_contains("clock"))
      tell_time(read_object(*clock, "clock"));
    if (!link_.invites) return;
    guest_.tell(
        locale_("join.resume", {{"link", origin() + "/#/seat/" + link_.game + "/" + token_}}));
  }

  void tell_time(const json::object& clock) const {
    const auto number = [&](std::string_view key) {
      return static_cast<int>(read_int(required(clock, key), key, 0, INT_MAX));
    };
    guest_.tell(clock.contains("days")
                    ? locale_("join.clock_days", {{"count", number("days")}})
                    : locale_("join.clock_live", {{"seconds", number("seconds")},
                                                  {"increment", number("increment")}}));
  }

  void say_goodbye(const json::object& table, bool won) const {
    if (read_object(required(table, "result"), "result").contains("on_time")) {
      guest_.tell(locale_(won ? "join.won_on_time" : "join.lost_on_time"));
    } else {
      guest_.tell(locale_(won ? "join.won" : "join.lost"));
    }
  }

  void act(const json::object& table, Seat seat) {
    const json::value& asker = required(read_object(required(table, "undo"), "undo"), "asked_by");
    if (asker == seat_json(*cards_, opponent(seat))) {
      call("/gestures", {{"seq", seq_}, {"kind", "answer_undo"}, {"grant", true}});
      return;
    }
    const json::array& legal = read_array(required(table, "legal"), "legal");
    if (legal.empty()) return;
    const View view = view_of(
        read_sketch(required(table, "view"), {locale_, *cards_}, {}, Gaps::empty).world, seat);
    const std::vector<std::string> own = legal_move_texts(view.table);
    if (json::array(own.begin(), own.end()) != legal)
      throw Error(locale_("join.other_cards", {{"cause", locale_("join.other_moves")}}));
    const Move move = bot_->choose(view, legal_moves(view.table), derive_seed(guest_.seed, seq_));
    call("/moves", {{"seq", seq_}, {"move", move_text(view.table, move)}});
  }

  /// Does `work` again after each outage, until one outlasts the guest's patience.
  void persist(const std::function<void()>& work) {
    for (auto pause = kFirstPause;; pause = std::min(2 * pause, kLongestPause)) {
      try {
        return work();
      } catch (const Unreachable& error) {
        const Arguments details{{"origin", origin()}, {"cause", error.what()}};
        const auto now = std::chrono::steady_clock::now();
        if (!lost_at_) {
          guest_.tell(locale_("join.waiting", details));
          lost_at_ = now;
          pause = kFirstPause;
        }
        if (now - *lost_at_ >= guest_.patience) throw Error(locale_("join.unreachable", details));
        std::this_thread::sleep_for(pause);
      }
    }
  }

  json::object call(std::string_view rest, const json::object& body = {},
                    const std::string& query = {}) {
    const Reply reply = client_.request(route(rest) + "?lang=" + locale_.language() + query, token_,
                                        body.empty() ? "" : to_text(body));
    // A proxy whose server is down, a full disk and a rate limit all pass.
    if (reply.status > 500 || reply.status == 429)
      throw Unreachable("HTTP " + std::to_string(reply.status));
    if (!reply.body.starts_with('{'))
      throw Error(locale_("join.not_swdb", {{"origin", origin()}, {"status", reply.status}}));
    json::object answer = parse_json(reply.body).as_object();
    if (const json::value* refusal = answer.if_contains("error")) {
      std::u32string cause = characters_of(read_string(*refusal, "error"));
      std::ranges::replace_if(cause, is_control, '?');
      if (reply.status == kConflict) throw Overtaken(to_utf8(cause));
      throw Error(to_utf8(cause));
    }
    if (std::exchange(lost_at_, std::nullopt)) guest_.tell(locale_("join.back"));
    return answer;
  }

  std::string origin() const { return link_.origin.text(); }
  std::string route(std::string_view rest) const {
    return "/api/games/" + link_.game + std::string(rest);
  }

  const Guest& guest_;
  const Locale& locale_;
  const Link link_;
  Client client_;
  CardSetPtr cards_;
  std::unique_ptr<Bot> bot_;
  std::string token_;
  std::int64_t seq_ = 0;
  bool seated_ = false;
  std::optional<std::chrono::steady_clock::time_point> lost_at_;
};

}  // namespace

void play_as(const Guest& guest, const Locale& locale) { Visit(guest, locale).run(); }

}  // namespace swdb::remote
