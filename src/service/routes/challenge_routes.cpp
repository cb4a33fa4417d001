// Challenges. A built-in one is begun by `POST games`; once begun, each is a game like any other.

#include "bots/bot.h"
#include "challenge/catalogue.h"
#include "challenge/challenge_file.h"
#include "challenge/telling.h"
#include "service/routes/new_game.h"

namespace swdb::service {
namespace {

/// Room for the largest file as a JSON string.
constexpr std::size_t kMaxChallengeBodyBytes = 4 * kMaxChallengeBytes;

Response list_campaign(const Call& call) {
  json::array missions;
  for (const Challenge& mission : listed_challenges(ChallengeKind::mission, {})) {
    missions.push_back(challenge_json(call.locale, mission));
  }
  return json_reply({{"missions", std::move(missions)}});
}

Response show_challenge(const Call& call) {
  return json_reply(challenge_json(call.locale, known_challenge(call, call.id)));
}

Challenge challenge_in_body(const Call& call) {
  refuse_unknown_keys(call.body(), "body", {"file", "name"});
  const std::string_view text = call.text("file");
  try {
    return parse_challenge(text, "challenge", call.locale);
  } catch (const Error& error) {
    throw Refusal(HttpStatus::bad_request, "bad_challenge", error.what());
  }
}

Response check_challenge_file(const Call& call) {
  return json_reply(challenge_json(call.locale, challenge_in_body(call)));
}

Response begin_challenge_file(const Call& call) {
  return open_challenge(call, challenge_in_body(call));
}

Response try_again(const Call& call) {
  const RoomPtr room = call.room();
  call.actor(*room);
  const Challenge challenge = challenge_of(room->game.record(), call.locale);
  if (!is_built_in_bot(challenge.opponent)) throw Error(tr("this game is not a challenge"));
  return open_challenge(call, challenge);
}

Response show_pace(const Call& call) {
  const RoomPtr room = call.room();
  room->require_finished();
  const Record& record = room->game.record();
  const auto day = record.challenge ? day_of_daily(record.challenge->id) : std::nullopt;
  if (!day) throw Error(tr("this game is not a daily deal"));
  const std::shared_ptr<const Record> pace = call.service.paces.ask(*day, call.request.client);
  if (!pace) return json_reply({{"pace", nullptr}});
  const auto describe = [&](const Record& game) {
    return json::object{{"text", score_text(call.locale, game)},
                        {"squares", turn_squares(game)},
                        {"purchases", purchases_text(call.locale, game)}};
  };
  return json_reply({{"pace", describe(*pace)},
                     {"own", describe(record)},
                     {"share", share_text(call.locale, record, pace.get())}});
}

constexpr std::array kChallengeRoutes{
    Route{"GET", "campaign", list_campaign},
    Route{"GET", "challenges/ID", show_challenge},
    Route{"POST", "challenge-files/check", check_challenge_file, Pace::slow,
          kMaxChallengeBodyBytes},
    Route{"POST", "challenge-files/games", begin_challenge_file, Pace::slow,
          kMaxChallengeBodyBytes},
    Route{"POST", "games/ID/again", try_again, Pace::slow},
    Route{"GET", "games/ID/pace", show_pace},
};

}  // namespace

std::span<const Route> challenge_routes() { return kChallengeRoutes; }

}  // namespace swdb::service
