#include "lab/training/trainer.h"

#include <algorithm>
#include <atomic>
#include <future>

#include "lab/training/self_play.h"

namespace swdb::training {
namespace {

constexpr std::int64_t kRoundGames = 256;
constexpr double kFinalShareOfRate = 0.01;
/// While the net knows little, its own opinions are poor targets.
constexpr double kFirstLambda = 0.95;
constexpr double kGamesToTrust = 20'000;

}  // namespace

Trainer::Trainer(CardSetPtr cards, const Recipe& recipe)
    : cards_(std::move(cards)), recipe_(recipe), learner_(*cards_, recipe.width, recipe.seed) {}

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
    const auto player = std::make_shared<const net::Net>(net());
    const double doubt = kGamesToTrust / (kGamesToTrust + static_cast<double>(games_done_));
    const SelfPlaySettings settings{
        .lambda = recipe_.lambda + (kFirstLambda - recipe_.lambda) * doubt,
        .exploration = recipe_.exploration * (1 - progress() / 2)};
    std::vector<Samples> playing(std::min(kRoundGames, games - games_done_));
    std::atomic<std::size_t> next = 0;
    const auto play = [&] {
      Planner planner(player, *cards_);
      for (std::size_t game = next++; game < playing.size(); game = next++) {
        playing[game] = play_for_samples(planner, *cards_, settings,
                                         derive_seed(recipe_.seed, games_done_ + game));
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

net::Net Trainer::net() const {
  net::Net net = learner_.quantised();
  net.games = games_done_;
  return net;
}

void Trainer::save(ByteWriter& writer) const {
  writer.put(games_done_);
  learner_.save(writer);
}

void Trainer::load(ByteReader& reader) {
  games_done_ = reader.get<std::int64_t>();
  learner_.load(reader);
}

}  // namespace swdb::training
