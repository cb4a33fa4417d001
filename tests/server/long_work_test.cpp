#include "base/files.h"
#include "server/gzip.h"
#include "service_fixture.h"

namespace swdb::server {
namespace {

class LongWork : public ServiceTest {
 protected:
  Pass upload(std::string_view record, std::string_view opponent = "easy") {
    return pass_of(post("records", {{"record", record}, {"opponent", opponent}}));
  }

  json::object review_for(const std::string& address, const Pass& pass) {
    Request asked = request("GET", "/api/games/" + pass.id + "/review");
    asked.address = address;
    return send(asked).accepted();
  }

  /// As many jobs as there are threads to take them.
  static unsigned crowd() { return std::max(2U, std::thread::hardware_concurrency()); }
};

TEST_F(LongWork, AShortReviewPassesLongOnesWhichEndWithTheirGames) {
  std::vector<Pass> hogs;
  std::vector<std::weak_ptr<const service::Room>> held;
  for (unsigned count = 0; count < std::min(crowd(), 4U); ++count) {
    hogs.push_back(upload(idle_record(3000)));
    held.emplace_back(rooms().get(hogs.back().id));
    review_for("192.0.2.1", hogs.back());
  }
  const Pass brief = upload(idle_record(1));
  EXPECT_TRUE(eventually([&] { return !review_for("192.0.2.2", brief).at("report").is_null(); }));
  for (const Pass& hog : hogs) {
    EXPECT_LT(review_for("192.0.2.1", hog).at("progress").to_number<double>(), 0.5);
    call("DELETE", hog, "").accepted();
  }
  // A review holds its room for as long as it runs.
  for (const auto& room : held) EXPECT_TRUE(eventually([&] { return room.expired(); }));
}

/// A host whose jobs wait until the test runs them.
class ManualHost : public service::Host {
 public:
  explicit ManualHost(Host& real) : real_(real) {}

  service::Store& store() override { return real_.store(); }
  const service::Tokens& tokens() const override { return real_.tokens(); }
  const service::Network* network() const override { return nullptr; }
  void run_later(service::Work /*work*/, const std::string& /*lane*/,
                 std::function<void()> job) override {
    jobs.push_back(std::move(job));
  }
  service::Duration uptime() override { return real_.uptime(); }
  Seed new_seed() override { return real_.new_seed(); }
  bool admit_games(const std::string& /*client*/, int /*games*/) override { return true; }
  void log_problem(std::string_view message) override { ADD_FAILURE() << message; }

  void run_one() {
    const std::function<void()> job = std::move(jobs.front());
    jobs.pop_front();
    job();
  }

  std::deque<std::function<void()>> jobs;

 private:
  Host& real_;
};

TEST_F(LongWork, AReviewTakesNoFurtherTurnOnceItIsNotWanted) {
  ManualHost host(frontend->backend());
  service::Service manual(host, core_set());
  for (const bool deleted : {true, false}) {
    const Pass pass = upload(idle_record(3000));
    manual.handle(request("GET", "/api/games/" + pass.id + "/review"));
    host.run_one();
    ASSERT_EQ(host.jobs.size(), 1);
    if (deleted) {
      manual.rooms.discard(pass.id);
    } else {
      manual.tidy(std::chrono::seconds(-1));
    }
    host.run_one();
    EXPECT_TRUE(host.jobs.empty());
  }
}

TEST_F(LongWork, OtherBotsMoveWhileMasterFacesCardsThatChain) {
  std::vector<Pass> slow;
  slow.reserve(crowd());
  for (unsigned count = 0; count < crowd(); ++count) {
    slow.push_back(upload(read_file("game/chain.json", 1 << 20), "master"));
  }
  const Pass rebel = start("easy", "rebel");
  EXPECT_TRUE(eventually([&] { return get(rebel).accepted().at("to_move") == "rebel"; }));
  for (const Pass& pass : slow) EXPECT_EQ(get(pass).accepted().at("to_move"), "rebel");
}

TEST_F(LongWork, ARecordTooLongForTheFirstReleaseIsUploadedAgain) {
  const std::string record = get(upload(idle_record(5000)), "/record").body;
  ASSERT_GT(record.size(), 4 << 20);
  EXPECT_TRUE(get(upload(record), "/record").body == record);
  const std::size_t sent = to_text(json::object{{"record", record}}).size();
  EXPECT_GT(frontend->body_limit(request("POST", "/api/records")),
            kMaxWrittenBytes / record.size() * sent + sent);
}

TEST_F(LongWork, AReplayOfChangesAddsUpToTheSameViews) {
  const Pass pass = upload(read_file("released/v1-finished.json", 1 << 20));
  for (const std::string as : {"rebel", "all"}) {
    const Reply whole = get(pass, "/replay?as=" + as);
    const Reply brief = get(pass, "/replay?form=changes&as=" + as);
    EXPECT_LT(brief.body.size(), whole.body.size() / 4);
    const json::array frames = whole.accepted().at("frames").as_array();
    const json::array steps = brief.accepted().at("frames").as_array();
    ASSERT_EQ(steps.size(), frames.size());
    json::value view;
    for (std::size_t index = 0; index < steps.size(); ++index) {
      for (const auto& change : steps[index].at("changes").as_object()) {
        view.at_pointer(change.key()) = change.value();
      }
      ASSERT_EQ(view, frames[index].at("view")) << index;
      ASSERT_EQ(steps[index].at("log"), frames[index].at("log"));
    }
  }
  EXPECT_EQ(get(pass, "/replay?form=other").status, 400);
}

TEST_F(LongWork, ALongReplayComesInPartsThatMakeOneCompressedStream) {
  const Pass pass = upload(idle_record(2100));
  Request asked = request("GET", "/api/games/" + pass.id + "/replay?form=changes");
  const Reply whole = send(asked);
  EXPECT_EQ(whole.accepted().at("frames").as_array().size(), 2101);

  asked.takes_parts = true;
  asked.headers["accept-encoding"] = "gzip";
  Response part = frontend->handle(asked);
  std::string packed = part.body;
  int parts = 1;
  for (; part.rest; ++parts) {
    part = part.rest();
    packed += part.body;
  }
  EXPECT_EQ(parts, 3);
  EXPECT_TRUE(gunzip(packed) == whole.body);
}

TEST_F(LongWork, SlowRequestsThatStillWaitAreRefusedOnceTheServerIsStopping) {
  const Pass pass = upload(idle_record(1));
  frontend->wind_down();
  const auto status_of = [&](const std::string& route) {
    auto status = std::make_shared<std::promise<HttpStatus>>();
    frontend->submit(request("GET", "/api/games/" + pass.id + route),
                     [status](const Response& response) { status->set_value(response.status); });
    return status->get_future().get();
  };
  EXPECT_EQ(status_of("/replay"), HttpStatus::unavailable);
  EXPECT_EQ(status_of("/table"), HttpStatus::ok);
}

}  // namespace
}  // namespace swdb::server
