#include "lab/training/trainer.h"

#include <algorithm>
#include <atomic>
#include <future>

#include "base/random.h"
#include "lab/training/self_play.h"

namespace swdb::training {
namespace {

constexpr std::int64_t kRoundGames = 256;
/// So many games in a row are of one set, whose net thus stays in the cache.
constexpr std::size_t kRunGames = 4;
constexpr double kFinalShareOfRate = 0.01;
/// While the net knows little, its own opinions are poor targets.
constexpr double kFirstLambda = 0.95;
constexpr double kGamesToTrust = 20'000;

}  // namespace

Trainer::Trainer(SubjectPtr subject, const Recipe& recipe)
    : subject_(std::move(subject)), recipe_(recipe), learner_(subject_->wiring(recipe.seed)) {}

double Trainer::progress() const {
  return static_cast<double>(games_done_) / static_cast<double>(recipe_.games);
}

double Trainer::learn(const std::vector<Samples>& games) {
  const double left = 1 - progress();
  const double rate = recipe_.rate * (kFinalShareOfRate + (1 - kFinalShareOfRate) * left * left);
  return learner_.learn(games, rate, derive_seed(~recipe_.seed, games_done_));
}

double Trainer::advance_to(std::int64_t games, int threads, const std::function<void()>& tick) {
  std::vector<Samples> played;
  double error = 0;
  int rounds = 0;
  for (; games_done_ < games; ++rounds) {
    const Subject::Snapshot player = subject_->snapshot(learner_);
    const auto seen = static_cast<double>(subject_->games_before() + games_done_);
    const double doubt = kGamesToTrust / (kGamesToTrust + seen);
    const SelfPlaySettings settings{
        .lambda = recipe_.lambda + (kFirstLambda - recipe_.lambda) * doubt,
        .exploration = recipe_.exploration * (1 - progress() / 2)};
    std::vector<Samples> playing(std::min(kRoundGames, games - games_done_));
    std::atomic<std::size_t> next = 0;
    const auto play = [&] {
      for (std::size_t first = 0; (first = next.fetch_add(kRunGames)) < playing.size();) {
        const auto seed_of = [&](std::size_t game) {
          return derive_seed(recipe_.seed, games_done_ + game);
        };
        const std::size_t set = derive_seed(seed_of(first), 0) % subject_->sets().size();
        const CardSet& cards = *subject_->sets()[set];
        Planner planner(player(set), cards);
        for (std::size_t game = first; game < std::min(first + kRunGames, playing.size()); ++game) {
          playing[game] = play_for_samples(planner, cards, settings, seed_of(game));
          subject_->renumber(set, playing[game]);
        }
      }
    };

    std::vector<std::future<void>> others;
    for (int thread = 1; thread < threads; ++thread)
      others.push_back(std::async(std::launch::async, play));
    if (!played.empty()) error += learn(played);
    play();
    for (auto& other : others) other.get();

    games_done_ += static_cast<std::int64_t>(playing.size());
    played = std::move(playing);
    tick();
  }
  return rounds == 0 ? 0 : (error + learn(played)) / rounds;
}

net::Net Trainer::net() const { return subject_->result(learner_, games_done_); }

void Trainer::save(ByteWriter& writer) const {
  writer.put(games_done_);
  learner_.save(writer);
}

void Trainer::load(ByteReader& reader) {
  games_done_ = reader.get<std::int64_t>();
  learner_.load(reader);
}

}  // namespace swdb::training
