// Drills for `swdb serve`, on loopback and in a scratch folder. docs/hosting.md has the figures.

#include <fmt/format.h>

#include <map>

#include "bots/bot.h"
#include "cards/card_file.h"
#include "server/crash.h"
#include "server/length.h"
#include "server/load.h"
#include "server/sqlite_store.h"
#include "server/tokens.h"
#include "service/seating.h"

namespace swdb::drill {
namespace {

constexpr std::string_view kUsage = R"(Usage:
  bench_server SWDB load [games=1000] [seconds=20] [bots=0] [reviews=0] [stored=0]
  bench_server SWDB move [moves=2000] [stored=0]
  bench_server SWDB crash [rounds=100] [games=32]
  bench_server SWDB length [moves=300]
)";

using Settings = std::map<std::string, int>;

/// A game of `easy` against itself, to its end or to `moves` moves.
Game played_game(std::uint64_t seed, std::size_t moves = SIZE_MAX) {
  Game game(GameSetup{.cards = core_set(), .seed = {seed, 1}, .bot_seed = 1});
  const auto bot = make_bot("easy", game.cards());
  while (!game.winner() && game.move_count() < moves) game.play_bot(*bot);
  return game;
}

/// Records of games at every stage.
std::vector<std::string> games_under_way() {
  constexpr std::size_t kStages = 40;
  std::vector<std::string> records;
  records.reserve(kStages);
  for (std::size_t stage = 0; stage < kStages; ++stage) {
    const std::size_t length = played_game(stage).move_count();
    records.push_back(record_text(played_game(stage, length * stage / kStages).record()));
  }
  return records;
}

/// Fills the database with copies of some whole games.
void store_games(const std::filesystem::path& folder, int count) {
  constexpr int kThreads = 64;
  std::atomic<std::size_t> moves = 0;
  std::optional<server::SqliteStore> store(folder);
  const auto failures = in_parallel(kThreads, [&](int thread) {
    const server::SecretTokens tokens;
    const Record record = played_game(thread).record();
    const std::string hash = tokens.hash(tokens.new_token());
    server::StoredGame stored{.seating = service::seating_text({.tokens = {{{hash, hash}}}}),
                              .head = record_head_text(record),
                              .at_rest = true};
    for (const RecordedMove& move : record.moves) {
      stored.moves.push_back(recorded_move_text(*record.cards, move));
    }
    for (int index = thread; index < count; index += kThreads) {
      stored.id = tokens.new_game_id();
      store->save(stored);
      moves += stored.moves.size();
    }
  });
  if (!failures.empty()) throw std::runtime_error(failures.front());
  store.reset();
  fmt::print("stored: {} games of {} moves on average, {} bytes each\n", count, moves / count,
             std::filesystem::file_size(server::database_path(folder)) / count);
}

int report(const std::vector<std::string>& failures) {
  fmt::print("errors: {}\n", failures.size());
  if (!failures.empty()) fmt::print("the first: {}\n", failures.front());
  return failures.empty() ? 0 : 1;
}

int run_load(const std::string& program, int stored, const Load::Plan& plan) {
  const ScratchFolder folder;
  if (stored > 0) store_games(folder.path, stored);
  const auto start = Clock::now();
  ServerProcess server(program, folder.path);
  Http(server.port).get("health").accepted();
  fmt::print("start-up: {:.0f} ms\n", milliseconds_since(start));

  Load load(server.port, plan);
  if (!server.stop(SIGTERM)) load.failures.emplace_back("the server did not stop cleanly");
  fmt::print("moves: {}\nopponent's table: {}\nturns of {}: {}\nreviews: {}\n",
             load.moves.summary(), load.updates.summary(), plan.bot, load.bot_turns.summary(),
             load.reviews.summary());
  fmt::print("peak memory: {:.0f} MB\n", server.peak_megabytes());
  return report(load.failures);
}

int run_crashes(const std::string& program, const Crashes::Plan& plan) {
  const Crashes crashes(program, plan);
  fmt::print("moves acknowledged: {}\nmoves saved whose reply was cut off: {}\n",
             crashes.acknowledged.load(), crashes.kept_unacknowledged.load());
  return report(crashes.failures);
}

Settings read_settings(Settings settings, std::span<const std::string> words) {
  for (const std::string& word : words) {
    const std::size_t mark = word.find('=');
    if (mark == std::string::npos || !settings.contains(word.substr(0, mark))) {
      throw std::runtime_error(std::string(kUsage));
    }
    settings[word.substr(0, mark)] = std::stoi(word.substr(mark + 1));
  }
  return settings;
}

int run(const std::vector<std::string>& words) {
  const std::string drill = words.size() < 2 ? "" : words[1];
  const auto settings = [&](Settings defaults) {
    return read_settings(std::move(defaults), std::span(words).subspan(2));
  };
  if (drill == "load") {
    Settings set =
        settings({{"games", 1000}, {"seconds", 20}, {"bots", 0}, {"reviews", 0}, {"stored", 0}});
    return run_load(words[0], set["stored"],
                    {.games = set["games"],
                     .moves_each = set["seconds"],
                     .bot_games = set["bots"],
                     .reviewers = set["reviews"],
                     .under_way = games_under_way()});
  }
  if (drill == "move") {
    Settings set = settings({{"moves", 2000}, {"stored", 0}});
    return run_load(words[0], set["stored"],
                    {.games = 1, .moves_each = set["moves"], .interval = {}});
  }
  if (drill == "length") {
    const Length cost(words[0], settings({{"moves", 300}})["moves"]);
    fmt::print("a move: {:.0f} µs of the server's processor time\n", 1e6 * cost.seconds_per_move);
    fmt::print("the replay: {} KB of views, {} KB of changes\n", cost.views_bytes / 1000,
               cost.changes_bytes / 1000);
    return 0;
  }
  if (drill == "crash") {
    Settings set = settings({{"rounds", 100}, {"games", 32}});
    return run_crashes(words[0], {.rounds = set["rounds"], .games = set["games"]});
  }
  throw std::runtime_error(std::string(kUsage));
}

}  // namespace
}  // namespace swdb::drill

int main(int argc, char** argv) {
  // Each game takes four sockets.
  rlimit files{};
  getrlimit(RLIMIT_NOFILE, &files);
  files.rlim_cur = std::min<rlim_t>(files.rlim_max, 10'000);
  setrlimit(RLIMIT_NOFILE, &files);
  try {
    return swdb::drill::run({argv + 1, argv + argc});
  } catch (const std::exception& error) {
    fmt::print(stderr, "{}\n", error.what());
    return 2;
  }
}
