#include "lab/training/course.h"

#include <algorithm>
#include <bit>

#include "bots/net_bots.h"
#include "lab/match.h"

namespace swdb::training {
namespace {

constexpr std::string_view kKind = "swdb checkpoint";
constexpr std::uint32_t kVersion = 2;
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

/// Tells apart what a checkpoint cannot be carried over between.
std::uint64_t identity_of(const Subject& subject) {
  ByteWriter writer;
  if (subject.origin() != nullptr) writer.put_text(net::net_bytes(*subject.origin()));
  for (const CardSetPtr& cards : subject.sets()) {
    for (const Card card : cards->all()) {
      writer.put_text((*cards)[card].id);
      writer.put(net::fingerprint(*cards, card));
    }
  }
  return checksum(writer.bytes());
}

}  // namespace

Course::Course(SubjectPtr subject, const Recipe& recipe)
    : subject_(std::move(subject)),
      recipe_(recipe),
      trainer_(subject_, recipe),
      best_(std::make_shared<const net::Net>(trainer_.net())) {}

const Milestone& Course::run_stage(int threads, const std::function<void(std::int64_t)>& tick) {
  const std::int64_t stage = std::ssize(milestones_) + 1;
  Milestone stone;
  stone.games = recipe_.games * stage / kStages;
  stone.error = trainer_.advance_to(stone.games, threads, [&] { tick(trainer_.games_done()); });

  const auto latest = std::make_shared<const net::Net>(trainer_.net());
  const std::int64_t games = std::min(recipe_.games / kStages / 40, kMostMatchGames);
  const std::vector<CardSetPtr>& sets = subject_->sets();
  for (const CardSetPtr& cards : sets) {
    const auto player_of = [&](const net::Net& net) -> BotFactory {
      return [&cards, fitted = std::make_shared<const net::Net>(net::fit_to(net, *cards))] {
        return make_net_bot(NetLevel::hard, fitted, cards, SearchLimits{.plays = 1, .proof = 100});
      };
    };
    const MatchPlan plan{
        .cards = cards,
        .games = 2 * std::max<std::int64_t>(1, games / std::ssize(sets) / 2),
        .seed = derive_seed(recipe_.seed, stage * std::ssize(sets) + (&cards - sets.data())),
        .threads = threads,
        .turn_limit = 100};
    const BotFactory player = player_of(*latest);
    stone.against_best += play_match(plan, player, player_of(*best_)).first_wins;
    stone.against_easy +=
        play_match(plan, player, [&] { return make_bot("easy", cards); }).first_wins;
  }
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
  writer.put(identity_of(*subject_));
  trainer_.save(writer);
  for (const Milestone& stone : milestones_) {
    for (const std::int64_t* count : counts_of(stone)) writer.put(*count);
    put_real(writer, stone.error);
    writer.put(stone.became_best);
  }
  return sealed(kKind, kVersion, writer.bytes());
}

Course Course::resume(const std::function<SubjectPtr(int width)>& subject,
                      std::string_view checkpoint) {
  ByteReader reader(unsealed(kKind, kVersion, checkpoint));
  if (ByteReader(checkpoint.substr(kKind.size())).get<std::uint32_t>() < kVersion)
    throw Error(tr("it is of an older swdb"));
  net::Net best = net::parse_net(reader.get_text());
  Recipe recipe{.games = reader.get<std::int64_t>(), .seed = reader.get<std::uint64_t>()};
  for (double* value : {&recipe.rate, &recipe.lambda, &recipe.exploration})
    *value = get_real(reader);

  Course course(subject(best.width), recipe);
  if (reader.get<std::uint64_t>() != identity_of(*course.subject_))
    throw Error(tr("it was made with other cards, or from another net"));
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
