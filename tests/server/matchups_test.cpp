#include <set>

#include "cards/catalogue.h"
#include "engine/engine.h"
#include "notation/matchup_json.h"
#include "notation/move_text.h"
#include "notation/position.h"
#include "service/replies/choices.h"
#include "service_fixture.h"

namespace swdb::server {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::IsSupersetOf;

const Matchup kCloneWars{{{"separatist", "republic"}}, "clone-wars"};

std::vector<std::string> keys_of(const json::value& value) {
  std::vector<std::string> keys;
  for (const auto& member : value.as_object()) keys.emplace_back(member.key());
  return keys;
}

class Matchups : public ServiceTest {
 protected:
  Pass start_matchup(const Matchup& matchup, json::object body) {
    body["matchup"] = matchup_json(matchup);
    return pass_of(post("games", body));
  }

  /// The Separatists' table, on their turn against the Republic.
  json::object table_at(std::string_view keys) {
    const std::string record = fmt::format(
        R"({{"version":1,"seed":"1","matchup":{0},"start":{{"matchup":{0},{1}}},"moves":[]}})",
        to_text(matchup_json(kCloneWars)), keys);
    pass = pass_of(post("records", {{"record", record}, {"opponent", "human"}}));
    return table(pass);
  }

  Pass pass;
};

/// What the client would find at a place of the view.
json::value card_at(const json::object& view, const json::object& place) {
  const json::value& zone =
      (place.contains("seat") ? view.at(text_at(place, "seat")).as_object() : view)
          .at(text_at(place, "zone"));
  if (!zone.is_array()) return zone;
  const json::value& entry = zone.at(place.at("index").to_number<std::size_t>());
  return entry.is_object() ? entry.at("card") : entry;
}

/// Checks that each legal answer is a button, or lies on the card that it names.
void expect_answers_in_place(const State& state) {
  const View view = view_of(state, to_move(state));
  const json::object shown = view_json(view);
  std::set<std::string> moves;
  for (const json::value& value :
       service::answers_json({Locale::of("en"), state.cards()}, view, shown)) {
    const json::object& answer = value.as_object();
    const std::string move = text_at(answer, "move");
    moves.insert(move);
    if (answer.contains("card")) {
      EXPECT_EQ(card_at(shown, answer.at("place").as_object()), answer.at("card")) << move;
    } else {
      EXPECT_LE(std::ranges::count(move, ' '), 1) << move << " has no place";
    }
  }
  for (const Move move : legal_moves(state)) {
    EXPECT_THAT(moves, testing::Contains(move_text(state, move)));
  }
}

TEST(EveryPrompt, HasAPlaceOnTheTableForEachAnswer) {
  Random random{11};
  std::set<std::string_view> zones;
  // Each card's question is checked once for each zone that it offers.
  std::set<std::pair<std::string, Zone>> seen;
  for (const Matchup& matchup : all_matchups()) {
    State state = new_game(*built_in_set(matchup), {.win = 5}, {random.next()});
    for (int made = 0; made < 1500 && !state.winner; ++made) {
      const MoveList legal = legal_moves(state);
      if (const auto prompt = prompt_of(state)) {
        for (const Move move : legal) {
          if (!seen.emplace(state.type(prompt->source).id, move.zone).second) continue;
          zones.insert(name_of(move.zone));
          expect_answers_in_place(state);
        }
      }
      Move move = Move::end();
      // Cards must come into the decks, and be used, for their questions to be asked.
      for (int draw = 0; draw < 5 && (move == Move::end() || move.verb == Verb::payoff); ++draw) {
        move = legal[random.below(legal.size())];
      }
      apply(state, move);
    }
  }
  EXPECT_THAT(zones, IsSupersetOf({"exile", "play", "deck", "enemy_discard", "galaxy_discard"}));
}

TEST_F(Matchups, SeatsGoByTheirFactionsOnEveryRouteAndAfterARestart) {
  const Pass republic = start_matchup(kCloneWars, {{"seat", "republic"}, {"opponent", "human"}});
  EXPECT_EQ(table(Pass{republic.id}).at("open_seat"), "separatist");
  const Pass separatist = join(republic);
  play(separatist, {"end"}).require_success();
  restart();

  const json::object shown = table(republic);
  EXPECT_EQ(shown.at("to_move"), "republic");
  EXPECT_THAT(keys_of(shown.at("players")), ElementsAre("separatist", "republic"));
  const json::value summary = summaries({separatist}).at("games").at(0);
  EXPECT_EQ(summary.at("seat"), "separatist");
  EXPECT_EQ(summary.at("factions").at("republic").at("name"), "Republic");
  EXPECT_THAT(get(republic, "?seat=rebel").body, HasSubstr("separatist"));

  gesture(republic, "resign").require_success();
  for (const std::string route : {"", "/table", "/table?since=0", "/cards", "/replay?as=republic",
                                  "/replay?form=changes", "/record"}) {
    const Reply reply = get(republic, route);
    EXPECT_EQ(reply.status, 200) << route;
    EXPECT_THAT(reply.body, HasSubstr("\"separatist\"")) << route;
    EXPECT_THAT(reply.body, Not(testing::ContainsRegex("\"(empire|rebel)\""))) << route;
  }
  ASSERT_TRUE(
      eventually([&] { return !get(republic, "/review").accepted().at("report").is_null(); }));
  EXPECT_THAT(keys_of(get(republic, "/review").accepted().at("report").at("luck")),
              ElementsAre("separatist", "republic"));

  const json::object rematch = table(pass_of(post(republic, "/rematch")));
  EXPECT_EQ(rematch.at("seat"), "separatist");
  EXPECT_EQ(rematch.at("view").at("matchup"), matchup_json(kCloneWars));
  EXPECT_EQ(table(separatist).at("rematch_by"), "republic");
  const json::object again{{"frame", 1}, {"seat", "republic"}, {"opponent", "easy"}};
  EXPECT_EQ(table(pass_of(post(republic, "/retry", again))).at("seat"), "republic");
}

TEST_F(Matchups, ASeatMustBeInTheGameUnlessItIsOnlyAPreference) {
  const Reply absent = post("games", {{"matchup", matchup_json(kCloneWars)}, {"seat", "rebel"}});
  EXPECT_EQ(absent.status, 400);
  EXPECT_THAT(absent.body, HasSubstr("republic"));
  EXPECT_THAT(post("games", {{"matchup", matchup_json({{{"rebel", "rebel"}}})}}).body,
              HasSubstr("two different factions"));

  pass = start_matchup(kCloneWars, {{"opponent", "hotseat"}});
  gesture(pass, "resign").require_success();
  json::object upload{{"record", get(pass, "/record").body}, {"seat", "rebel"}};
  EXPECT_EQ(post("records", upload).status, 400);
  upload["keep_side"] = true;
  EXPECT_EQ(table(pass_of(post("records", upload))).at("seat"), "separatist");
}

TEST_F(Matchups, TheViewTellsWhatIsNotAsPrinted) {
  table_at(R"("force": -1, "row": ["jar-jar-binks", "aat", "cad-bane"], "pilots": 0,
              "separatist": {"play": ["underworld-contact", "assassin-droid"], "kept": 2},
              "republic": {"base": "naboo", "play": ["acclamator"]})");
  const json::value view = play(pass, {"use underworld-contact"}).accepted().at("view");
  EXPECT_EQ(view.at("terms"), parse_json(R"({"jar-jar-binks": {"target": 1},
                                             "cad-bane": {"price": 4, "target": 6}})"));
  EXPECT_EQ(view.at("republic").at("play").at(0).at("hit_points"), 7);
  ASSERT_EQ(view.at("lasting").as_array().size(), 2);
  EXPECT_THAT(to_text(view.at("lasting").at(0)), HasSubstr("The Separatists keep 2"));
  EXPECT_THAT(to_text(view.at("lasting").at(1)), HasSubstr("[[card:underworld-contact]]"));
  EXPECT_FALSE(get(pass).accepted().at("view").as_object().contains("lasting"));
}

TEST_F(Matchups, TheRulesTellOnlyWhatTheirCardsUse) {
  const auto rules_of = [&](const Matchup& matchup) {
    return post("rules", {{"matchup", matchup_json(matchup)}}).body;
  };
  EXPECT_THAT(post("rules", {}).body, Not(HasSubstr("What these cards add")));
  EXPECT_THAT(rules_of(kCloneWars),
              AllOf(HasSubstr("the Separatists go first"), HasSubstr("exile pile"),
                    HasSubstr("shown from your deck"), Not(HasSubstr("capture"))));
  EXPECT_THAT(rules_of({{{"rebel", "mandalorian"}}}),
              AllOf(HasSubstr("capture"), HasSubstr("Discounts"), Not(HasSubstr("exile pile"))));
}

TEST_F(Matchups, TheGalleryHasEachCardOnceAndSetupStaysSmall) {
  const json::object gallery = get("catalogue").accepted();
  std::set<std::string> ids;
  for (const json::value& card : gallery.at("cards").as_array()) {
    EXPECT_TRUE(ids.insert(text_at(card.as_object(), "id")).second);
  }
  EXPECT_EQ(ids.size(), 195);
  EXPECT_EQ(keys_of(gallery.at("factions")), faction_ids());
  EXPECT_THAT(text_at(gallery.at("boxes").at(2).as_object(), "doubt"), HasSubstr("guesses"));
  EXPECT_EQ(get("setup").accepted().at("boxes"), gallery.at("boxes"));
  EXPECT_LT(get("setup?lang=es").body.size(), 8'000);

  options.cards = parse_card_set("format = 1\nname = 'mine'\nextends = 'clone-wars'", "mine.toml");
  restart();
  EXPECT_EQ(get("setup").accepted().at("boxes"), json::array());
  EXPECT_THAT(keys_of(get("catalogue").accepted().at("factions")),
              ElementsAre("separatist", "republic"));
  EXPECT_EQ(table(start("easy", "republic")).at("seat"), "republic");
}

}  // namespace
}  // namespace swdb::server
