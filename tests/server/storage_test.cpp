#include <fstream>

#include "base/files.h"
#include "server/database.h"
#include "server/gzip.h"
#include "server/packing_dictionary.h"
#include "service_fixture.h"

namespace swdb::server {
namespace {

namespace fs = std::filesystem;

/// While it lasts, this process can write nothing to any file, as on a disk that is full or broken.
class FailingDisk {
 public:
  FailingDisk() {
    std::signal(SIGXFSZ, SIG_IGN);
    getrlimit(RLIMIT_FSIZE, &before_);
    const rlimit none{.rlim_cur = 0, .rlim_max = before_.rlim_max};
    setrlimit(RLIMIT_FSIZE, &none);
  }
  ~FailingDisk() { setrlimit(RLIMIT_FSIZE, &before_); }

 private:
  rlimit before_{};
};

class Storage : public ServiceTest {
 protected:
  void tamper(const std::string& sql) {
    frontend.reset();
    Database(database_path(folder.path)).connection().exec(sql);
  }

  std::int64_t ask(const std::string& sql) {
    return Database(database_path(folder.path)).connection().execAndGet(sql).getInt64();
  }

  /// Packs the games as the server does once they are idle.
  void pack() {
    frontend.reset();
    SqliteStore(folder.path).pack_some(std::chrono::system_clock::now() + std::chrono::hours(1));
    restart();
  }

  Pass after_four_moves() {
    Pass pass = start("hotseat");
    for (int turn = 0; turn < 4; ++turn) play(pass, {"end"}).accepted();
    return pass;
  }

  /// Why a server will not start on a folder.
  static std::string objection(const fs::path& data) {
    try {
      const SqliteStore store(data);
      return "";
    } catch (const Error& error) {
      return error.what();
    }
  }
};

TEST_F(Storage, ARestartBringsBackThePromptAndTheUndo) {
  const Pass empire = start_from(kMidGame, "human");
  play(empire, {"play imperial-shuttle"}).accepted();
  gesture(empire, "undo").accepted();
  play(empire, {"play inquisitor"}).accepted();
  const json::object before = table(empire);
  ASSERT_FALSE(before.at("prompt").is_null());
  restart();
  EXPECT_EQ(table(empire), before);
  EXPECT_EQ(gesture(empire, "undo").accepted().at("prompt"), nullptr);
}

TEST_F(Storage, ABotTakesUpItsTurnAfterARestartUnasked) {
  const Pass pass = start("hotseat");
  play(pass, {"end"}).accepted();
  Record record = rooms().get(pass.id)->game.record();
  record.players[Seat::rebel].bot = "easy";
  tamper(fmt::format("UPDATE games SET awaits_bot = 1, head = '{}'", record_head_text(record)));
  restart();
  Backend& backend = frontend->backend();
  EXPECT_TRUE(eventually([&] { return backend.store().games_awaiting_bots().empty(); }));
  EXPECT_EQ(await_empire(pass).at("to_move"), "empire");  // The disk has a change before memory.
}

TEST_F(Storage, IdleGamesLeaveMemoryAndComeBack) {
  const Pass pass = start("hotseat");
  const json::object before = table(pass);
  rooms().evict(std::chrono::system_clock::now() - options.idle);
  EXPECT_EQ(rooms().in_memory(), 1);
  options.idle = {};
  restart();
  EXPECT_EQ(table(pass), before);
  EXPECT_TRUE(eventually([&] { return rooms().in_memory() == 0; }));
  EXPECT_EQ(table(pass), before);
}

TEST_F(Storage, AFailingDiskAcknowledgesNothingAndPlayGoesOnOnceItIsMended) {
  const Pass empire = start("easy");
  const json::object before = table(empire);
  std::optional<FailingDisk> failing(std::in_place);
  const Reply refused = play(empire, {"end"});
  const Reply not_made = post("games", {{"opponent", "easy"}});
  const Reply meanwhile = get(empire, "/table");
  failing.reset();

  EXPECT_EQ(refused.status, 507);
  EXPECT_THAT(refused.body, HasSubstr("not saved"));
  EXPECT_EQ(not_made.status, 507);
  EXPECT_EQ(meanwhile.accepted(), before);
  play(empire, {"end"}).accepted();
  const json::object after = await_empire(empire);
  restart();
  EXPECT_EQ(get(empire).accepted(), after);
}

TEST_F(Storage, NothingIsAcknowledgedWhileTheFolderIsGone) {
  const Pass pass = start("hotseat");
  const drill::ScratchFolder elsewhere;
  fs::rename(folder.path, elsewhere.path / "moved");
  EXPECT_EQ(play(pass, {"end"}).status, 507);
  fs::rename(elsewhere.path / "moved", folder.path);
  EXPECT_EQ(play(pass, {"end"}).status, 200);
  restart();
  EXPECT_EQ(seq(pass), 1);
}

TEST_F(Storage, ABotWhoseMoveCouldNotBeSavedTriesAgain) {
  const Pass empire = start("easy");
  Backend& backend = frontend->backend();
  std::promise<void> broken;
  const std::shared_future<void> gate = broken.get_future();
  for (unsigned count = 0; count < std::thread::hardware_concurrency() + 2; ++count) {
    backend.thinkers.post("bot easy", [gate] { gate.wait(); });
  }
  play(empire, {"end"}).accepted();
  std::weak_ptr<const service::Room> in_memory = rooms().get(empire.id);
  {
    const FailingDisk failing;
    broken.set_value();
    // A room whose save has failed is dropped.
    EXPECT_TRUE(eventually([&] { return in_memory.expired(); }));
  }
  EXPECT_EQ(await_empire(empire).at("to_move"), "empire");
}

TEST_F(Storage, OneDamagedGameLeavesTheOthersAlone) {
  const Pass bad_head = start("hotseat");
  const Pass bad_move = start("hotseat");
  const Pass sound = start("hotseat");
  play(bad_move, {"end"}).accepted();
  tamper(
      fmt::format("UPDATE moves SET move = '{{'; "
                  "UPDATE games SET head = x'00ff', awaits_bot = 1 WHERE id = '{}'",
                  bad_head.id));
  restart();
  for (const Pass& pass : {bad_head, bad_move}) {
    EXPECT_EQ(get(pass).status, 500);
    EXPECT_THAT(get(pass).body, HasSubstr("damaged"));
  }
  EXPECT_EQ(play(sound, {"end"}).status, 200);
  EXPECT_EQ(call("DELETE", Pass{bad_move.id}, "").status, 401);
  call("DELETE", bad_move, "").accepted();
  EXPECT_EQ(get(bad_move).status, 404);
}

TEST_F(Storage, EveryKindOfDamageIsReportedAndOnlyItsPlayerCanDeleteTheGame) {
  for (const std::string damage :
       {"UPDATE games SET head = '{'", "UPDATE games SET seating = substr(seating, 1, 100)",
        "DELETE FROM moves WHERE number > 2", "DELETE FROM moves WHERE number = 1",
        "UPDATE moves SET number = 9 WHERE number = 1", "DELETE FROM moves",
        "UPDATE games SET seating = json_remove(seating, '$.moves'); DELETE FROM moves",
        "UPDATE games SET packed = substr(packed, 1, length(packed) - 9)"}) {
    SCOPED_TRACE(damage);
    const Pass pass = after_four_moves();
    if (damage.find("packed") != std::string::npos) pack();
    tamper(damage);
    pack();
    EXPECT_THAT(get(pass).body, HasSubstr("damaged"));
    EXPECT_THAT(to_text(summaries({pass})), HasSubstr(pass.id));
    EXPECT_THAT(to_text(summaries({{pass.id, "guess"}})), Not(HasSubstr(pass.id)));
    EXPECT_EQ(call("DELETE", {pass.id, "guess"}, "").status, 401);
    EXPECT_EQ(call("DELETE", pass, "").status, 200);
    EXPECT_EQ(ask("SELECT (SELECT count(*) FROM games) + (SELECT count(*) FROM moves)"), 0);
  }
}

TEST_F(Storage, AFinishedGameIsPackedWithAllItsEvents) {
  const Pass pass =
      pass_of(post("records", {{"record", read_file("released/v1-finished.json", 1 << 20)}}));
  const std::string record = get(pass, "/record").body;
  post(pass, "/devices").accepted();
  EXPECT_EQ(ask("SELECT count(*) FROM moves"), 0);
  EXPECT_LT(ask("SELECT length(head) + length(packed) FROM games"), record.size() / 10);
  restart();
  EXPECT_EQ(summaries({pass}).at("games").at(0).at("winner"), "empire");
  EXPECT_EQ(get(pass, "/record").body, record);
}

TEST_F(Storage, GamesPackedWithThePinnedDictionaryOrWithNoneOpen) {
  const Pass pass = after_four_moves();
  const json::object before = table(pass);
  pack();
  // A zlib stream names its dictionary by a checksum, after two bytes of header.
  EXPECT_EQ(ask("SELECT hex(substr(packed, 3, 4)) = '20851895' FROM games"), 1);

  frontend.reset();
  {
    Database database(database_path(folder.path));
    const std::string packed = database.connection().execAndGet("SELECT packed FROM games");
    EXPECT_EQ(gunzip(packed, "another dictionary"), std::nullopt);
    database.run("UPDATE games SET packed = ?",
                 Blob{Gzip(1).add(gunzip(packed, kPackingDictionary).value(), true)});
  }
  restart();
  EXPECT_EQ(table(pass), before);
}

TEST_F(Storage, AnIdleGameIsPackedAndPlaysOn) {
  const Pass pass = after_four_moves();
  const json::object before = table(pass);
  frontend.reset();
  SqliteStore(folder.path).pack_some(std::chrono::system_clock::now() - std::chrono::hours(1));
  EXPECT_EQ(ask("SELECT count(*) FROM moves"), 4);
  options.idle = {};
  restart();
  EXPECT_TRUE(eventually([&] { return ask("SELECT count(*) FROM moves") == 0; }));
  EXPECT_EQ(table(pass), before);

  post(pass, "/gestures?seat=rebel", {{"kind", "undo"}, {"seq", 4}}).accepted();
  play(pass, {"end"}).accepted();
  restart();
  EXPECT_EQ(table(pass).at("log"), before.at("log"));
}

TEST_F(Storage, ALockedDatabaseIsNotBlamedOnTheDisk) {
  const Pass pass = start("hotseat");
  Database other(database_path(folder.path));
  other.run("BEGIN IMMEDIATE");
  const Reply refused = play(pass, {"end"});
  EXPECT_EQ(refused.status, 503);
  EXPECT_THAT(refused.body, HasSubstr("locked by another program"));
  other.run("ROLLBACK");
  EXPECT_EQ(play(pass, {"end"}).status, 200);
}

TEST_F(Storage, AGameGoesOnFromItsPositionAfterACardIsCorrected) {
  const std::string source = "extends = \"core\"\n[cards.imperial-shuttle]\nresources = ";
  options.cards = parse_card_set(source + "2\n", "before.toml");
  restart();
  Pass empire = start("hotseat");
  gesture(empire, "play_all").accepted();
  const json::value resources = table(empire).at("view").at("resources");
  tamper(fmt::format("UPDATE card_sets SET source = '{}1'", source));
  restart();
  EXPECT_EQ(table(empire).at("view").at("resources"), resources);

  const std::string move(get(empire, "?seat=empire").accepted().at("legal").at(0).as_string());
  play(empire, {move}).accepted();
  const json::object before = get(empire, "/table?seat=empire").accepted();
  restart();
  EXPECT_EQ(get(empire, "/table?seat=empire").accepted(), before);
}

TEST_F(Storage, ADatabaseOfTheFirstVersionStillOpens) {
  frontend.reset();
  fs::remove(database_path(folder.path));
  std::ofstream(database_path(folder.path)).flush();
  tamper(read_file("server/version1.sql", 1 << 20));
  restart();
  const Pass rebel{"version-1", "the-rebels-token"};
  EXPECT_EQ(table(rebel).at("players").at("rebel").at("name"), "Leia");
  EXPECT_EQ(gesture(rebel, "play_all").status, 200);
}

TEST_F(Storage, AFolderThatCannotBeUsedIsNamedAndLeftUntouched) {
  const fs::path path = database_path(folder.path);
  EXPECT_THAT(objection(folder.path), HasSubstr("another swdb server is using"));
  EXPECT_THAT(objection(path / "below"), HasSubstr("cannot make"));

  tamper("PRAGMA user_version = 999");
  const std::string newer = read_file(path, 1 << 20);
  EXPECT_THAT(objection(folder.path), HasSubstr("a newer swdb wrote it"));
  EXPECT_TRUE(read_file(path, 1 << 20) == newer);
  tamper("PRAGMA application_id = 7");
  EXPECT_THAT(objection(folder.path), HasSubstr("another program"));
  write_file(path, "a shopping list");
  EXPECT_THAT(objection(folder.path), HasSubstr("not a database"));
  EXPECT_EQ(read_file(path, 100), "a shopping list");
}

TEST_F(Storage, ABackupOfARunningServerCanBeServed) {
  const Pass pass = start("hotseat");
  play(pass, {"end"}).accepted();
  const json::object saved = table(pass);
  const drill::ScratchFolder other;
  back_up(folder.path, database_path(other.path));
  EXPECT_THROW(back_up(folder.path, database_path(other.path)), Error);
  EXPECT_THROW(back_up(other.path / "nothing", other.path / "copy"), Error);
  EXPECT_FALSE(fs::exists(other.path / "copy"));
  play(pass, {"end"}).accepted();

  options.data = other.path;
  restart();
  EXPECT_EQ(table(pass), saved);
  frontend.reset();
}

}  // namespace
}  // namespace swdb::server
