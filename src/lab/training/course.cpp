#include "lab/training/course.h"

#include <algorithm>
#include <bit>

#include "bots/net_bots.h"
#include "lab/match.h"

namespace swdb::training {
namespace {

constexpr std::string_view kKind = "swdb checkpoint";
constexpr std::uint32_t kVersion = 1;
constexpr std::int64_t kStages = 16;
constexpr std::int64_t kMostMatchGames = 1000;

void put_real(ByteWriter& writer, double value) { writer.put(std::bit_cast<std::uint64_t>(value)); }
double get_real(ByteReader& reader) { return std::bit_cast<double>(reader.get<std::uint64_t>()); }

template <class Stone>
auto counts_of(Stone& stone) {
  std::vector counts{&stone.games};
  for (auto* tally : {&stone.against_best, &stone.against_easy}) {
    counts.insert(counts.end(), {&tally->hits, &tally->tries, &tally->hits_squared,
                                 &tally->hits_by_tries, &tally->tries_squared});
  }
  return counts;
}

}  // namespace

Course::Course(CardSetPtr cards, const Recipe& recipe)
    : cards_(std::move(cards)),
      recipe_(recipe),
      trainer_(cards_, recipe),
      best_(std::make_shared<const net::Net>(trainer_.net())) {}

const Milestone& Course::run_stage(int threads, const std::function<void(std::int64_t)>& tick) {
  const std::int64_t stage = std::ssize(milestones_) + 1;
  Milestone stone;
  stone.games = recipe_.games * stage / kStages;
  stone.error = trainer_.advance_to(stone.games, threads, [&] { tick(trainer_.games_done()); });

  const auto latest = std::make_shared<const net::Net>(trainer_.net());
  const auto player_of = [&](const std::shared_ptr<const net::Net>& net) -> BotFactory {
    return [this, net] { return make_net_bot(NetLevel::hard, net, cards_); };
  };
  const MatchPlan plan{
      .cards = cards_,
      .games = std::clamp<std::int64_t>(recipe_.games / kStages / 20, 2, kMostMatchGames),
      .seed = derive_seed(recipe_.seed, stage),
      .threads = threads,
      .turn_limit = 100};
  stone.against_best = play_match(plan, player_of(latest), player_of(best_)).first_wins;
  stone.against_easy =
      play_match(plan, player_of(latest), [&] { return make_bot("easy", cards_); }).first_wins;
  // Late gains are too small for a short match to show, but they are nearly always there.
  stone.became_best = stage == 1 || stone.against_best.share().high >= 0.5;
  if (stone.became_best) best_ = latest;
  return milestones_.emplace_back(stone);
}

std::string Course::checkpoint() const {
  ByteWriter writer;
  writer.put_text(net::net_bytes(*best_));
  writer.put(recipe_.games);
  writer.put(recipe_.seed);
  for (const double value : {recipe_.rate, recipe_.lambda, recipe_.exploration})
    put_real(writer, value);
  trainer_.save(writer);
  for (const Milestone& stone : milestones_) {
    for (const std::int64_t* count : counts_of(stone)) writer.put(*count);
    put_real(writer, stone.error);
    writer.put(stone.became_best);
  }
  return sealed(kKind, kVersion, writer.bytes());
}

Course Course::resume(CardSetPtr cards, std::string_view checkpoint) {
  ByteReader reader(unsealed(kKind, kVersion, checkpoint));
  net::Net best = net::parse_net(reader.get_text());
  Recipe recipe{.games = reader.get<std::int64_t>(),
                .width = best.width,
                .seed = reader.get<std::uint64_t>()};
  for (double* value : {&recipe.rate, &recipe.lambda, &recipe.exploration})
    *value = get_real(reader);

  Course course(std::move(cards), recipe);
  if (course.best_->cards != best.cards) throw Error(tr("it was made with other cards"));
  course.best_ = std::make_shared<const net::Net>(std::move(best));
  course.trainer_.load(reader);
  while (!reader.done()) {
    Milestone& stone = course.milestones_.emplace_back();
    for (std::int64_t* count : counts_of(stone)) *count = reader.get<std::int64_t>();
    stone.error = get_real(reader);
    stone.became_best = reader.get<bool>();
  }
  return course;
}

}  // namespace swdb::training
