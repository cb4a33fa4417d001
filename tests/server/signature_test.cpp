#include "signature.h"

#include "service_fixture.h"

namespace swdb::server {
namespace {

/// The replies through one whole game against `easy`.
class ReplySignature : public ServiceTest {
 protected:
  json::object sign(const Reply& reply) {
    json::object body = reply.accepted();
    body.erase("id");  // The one thing that is not seeded.
    replies.add(to_text(body));
    return body;
  }

  Signature replies;
  Random random{1};
};

TEST_F(ReplySignature, OfTheRoutesForProgramsIsPinned) {
  const Pass pass = start("easy");
  while (await_empire(pass).at("winner").is_null()) {
    const json::object game = sign(get(pass));
    sign(get(Pass{pass.id}));
    sign(post(pass, "/moves", {{"seq", game.at("seq")}, {"move", drill::pick_move(game, random)}}));
  }
  sign(get(pass));
  EXPECT_EQ(replies.text(), "391 7fd44f5e8970f21f");
}

TEST_F(ReplySignature, OfTheRoutesForTheTableIsPinned) {
  const Pass pass = start("easy");
  std::int64_t seen = 0;
  while (await_empire(pass).at("winner").is_null()) {
    const json::object game = sign(get(pass, fmt::format("/table?lang=es&since={}", seen)));
    seen = sign(post(pass, "/gestures", drill::pick_gesture(game, random))).at("seq").as_int64();
  }
  sign(get(pass, "/table"));
  sign(get(pass, "/replay"));
  EXPECT_EQ(replies.text(), "262 fe0bf1ad98bfa115");
}

}  // namespace
}  // namespace swdb::server
