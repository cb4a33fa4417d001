#include "base/files.h"
#include "server/database.h"
#include "service_fixture.h"

namespace swdb::server {
namespace {

/// A later release may add keys, at any depth.
bool holds(const json::value& now, const json::value& then) {
  if (now.is_object() && then.is_object()) {
    return std::ranges::all_of(then.get_object(), [&](const auto& member) {
      const json::value* kept = now.get_object().if_contains(member.key());
      return kept && holds(*kept, member.value());
    });
  }
  if (now.is_array() && then.is_array()) {
    return std::ranges::equal(now.get_array(), then.get_array(), holds);
  }
  return now == then;
}

class ReleasedDatabase : public ServiceTest {
 protected:
  void SetUp() override {
    std::filesystem::copy_file("released/v1.db", database_path(folder.path));
    restart();
  }

  static Pass pass_in(const json::object& seat) {
    return {text_at(seat, "id"), text_at(seat, "token")};
  }

  const json::array seats = parse_json(read_file("released/v1-seats.json", 1 << 20)).as_array();
};

TEST_F(ReleasedDatabase, OpensWhole) {
  ASSERT_EQ(seats.size(), 5);
  for (const json::value& entry : seats) {
    const json::object& seat = entry.as_object();
    SCOPED_TRACE(text_at(seat, "what"));
    const Pass pass = pass_in(seat);
    EXPECT_TRUE(holds(get(pass, "?seat=" + text_at(seat, "seat")).accepted(), seat.at("game")));
    const Game game = rooms().get(pass.id)->game;
    EXPECT_EQ(game.move_count(), seat.at("game").at("seq").to_number<std::size_t>());
    EXPECT_FALSE(game.resumed_from_position());
  }
}

TEST_F(ReleasedDatabase, IsPackedWithNothingLost) {
  const auto records = [&] {
    std::vector<std::string> texts;
    for (const json::value& seat : seats) {
      texts.push_back(record_text(rooms().get(pass_in(seat.as_object()).id)->game.record()));
    }
    return texts;
  };
  frontend.reset();
  Database database(database_path(folder.path));
  const auto ask = [&](const char* sql) { return database.connection().execAndGet(sql).getInt(); };
  EXPECT_EQ(ask("PRAGMA user_version"), 2);
  restart();
  const std::vector<std::string> before = records();
  frontend.reset();
  SqliteStore(folder.path).pack_some(service::Time::max());
  EXPECT_EQ(ask("SELECT count(*) FROM moves"), 0);
  restart();
  EXPECT_EQ(records(), before);
}

TEST_F(ReleasedDatabase, PlaysOn) {
  const json::object& waiting = seats.at(3).as_object();
  Pass host = pass_in(waiting);
  host.invite = text_at(waiting, "invite");
  const Pass guest = join(host);
  play(host, {"end"}).accepted();
  restart();
  EXPECT_EQ(get(guest).accepted().at("to_move"), "rebel");
  EXPECT_EQ(table(pass_in(seats.at(0).as_object())).at("players").at("rebel").at("name"), "Íñigo");
}

}  // namespace
}  // namespace swdb::server
