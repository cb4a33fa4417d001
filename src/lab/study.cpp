#include "lab/study.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/embedded.h"
#include "base/error.h"
#include "base/files.h"
#include "notation/matchup_json.h"
#include "notation/move_text.h"
#include "notation/position.h"
#include "notation/record_parts.h"

namespace swdb {
namespace {

constexpr int kShardVersion = 1;
/// Far above any true count, yet kMaxShards of them add up without overflow.
constexpr std::int64_t kMaxCount = 90'000'000'000'000;

constexpr std::array kTallyParts{&Tally::hits, &Tally::tries, &Tally::hits_squared,
                                 &Tally::hits_by_tries, &Tally::tries_squared};

/// Calls `visit` on each count of a balance but its lengths, in the order in which shards store
/// them.
template <class AnyBalance, class Visit>
void for_each_count(AnyBalance& balance, Visit visit) {
  const auto visit_tally = [&](auto& tally) {
    for (const auto part : kTallyParts) visit(tally.*part);
  };
  visit(balance.match.games);
  visit(balance.match.moves);
  visit(balance.trials);
  visit_tally(balance.match.first_wins);
  visit_tally(balance.match.empire_wins);
  visit_tally(balance.match.turns);
  for (auto& card : balance.cards) {
    for (const auto tally : kCardTallies) visit_tally(card.*tally);
  }
}

void add_estimate(json::object& object, const std::string& key, const Tally& tally,
                  Estimate value) {
  const bool known = tally.tries > 0;
  object[key] = known ? json::value(value.value) : nullptr;
  object[key + "_interval"] = known ? json::value{value.low, value.high} : nullptr;
}

json::object summary_json(const Study& study) {
  const MatchResult& match = study.balance.match;
  json::object summary{{"games", match.games},
                       {"wins", match.wins()},
                       {"losses", match.losses()},
                       {"unfinished", match.unfinished()},
                       {"empire_wins", match.empire_wins.hits},
                       {"first_wins", match.empire_wins.hits},
                       {"moves", match.moves},
                       {"seconds", study.seconds}};
  add_estimate(summary, "win_rate", match.first_wins, match.win_rate());
  add_estimate(summary, "empire_win_rate", match.empire_wins, match.empire_wins.share());
  add_estimate(summary, "first_win_rate", match.empire_wins, match.empire_wins.share());
  add_estimate(summary, "mean_turns", match.turns, match.turns.mean());
  summary["bots"] = json::array{study.first, study.second};
  summary["seed"] = seed_text({.low = study.plan.seed});
  summary["rules"] = rules_json(study.plan.rules);
  add_matchup(summary, *study.plan.cards);
  if (const auto& test = study.test) {
    summary["sprt"] = json::object{{"low", test->hypotheses.low},
                                   {"high", test->hypotheses.high},
                                   {"llr", test->log_likelihood_ratio()},
                                   {"verdict", name_of(test->verdict())}};
  }
  return summary;
}

json::object plan_json(const Study& study) {
  const MatchPlan& plan = study.plan;
  return {{"program", program_version()},
          {"first", study.first},
          {"second", study.second},
          {"games", plan.games},
          {"seed", seed_text({.low = plan.seed})},
          {"rules", rules_json(plan.rules)},
          {"cards", card_set_json(*plan.cards)},
          {"turn_limit", plan.turn_limit},
          {"paired", plan.paired},
          {"experiment", study.experiment},
          {"shards", plan.shard.count}};
}

Study read_plan(const json::object& object) {
  const auto text = [&](const char* key) { return read_string(required(object, key), key); };
  const auto flag = [&](const char* key) { return read_bool(required(object, key), key); };
  const auto number = [&](const char* key, std::int64_t most) {
    return read_int(required(object, key), key, 1, most);
  };
  Study study;
  study.first = text("first");
  study.second = text("second");
  study.experiment = flag("experiment");
  study.plan = {.cards = read_card_set(required(object, "cards")),
                .rules = parse_rules(required(object, "rules")),
                .games = number("games", kMaxStudyGames),
                .seed = read_seed(required(object, "seed")).low,
                .turn_limit = static_cast<int>(number("turn_limit", kMaxTurnLimit)),
                .paired = flag("paired")};
  return study;
}

Balance read_balance(const json::object& shard, const MatchPlan& plan) {
  Balance balance;
  balance.cards.resize(plan.cards->types.size());
  const json::array& counts = read_array(required(shard, "counts"), "counts");
  std::size_t next = 0;
  for_each_count(balance, [&](std::int64_t& count) {
    if (next < counts.size()) count = read_int(counts[next], "counts[]", 0, kMaxCount);
    ++next;
  });
  if (next != counts.size()) throw Error(tr("its counts do not fit its card set"));
  const json::array& lengths = read_array(required(shard, "lengths"), "lengths");
  if (std::ssize(lengths) > plan.turn_limit + 1) throw Error(tr("its games pass its turn limit"));
  for (const json::value& games : lengths) {
    balance.lengths.push_back(read_int(games, "lengths[]", 0, plan.games));
  }
  if (balance.match.games != plan.games_in_shard())
    throw Error(tr("it does not hold all its games"));
  return balance;
}

}  // namespace

std::string summary_text(const Study& study) { return to_text(summary_json(study)); }

std::string shard_text(const Study& study) {
  json::array counts;
  for_each_count(study.balance, [&](std::int64_t count) { counts.emplace_back(count); });
  const std::vector<std::int64_t>& lengths = study.balance.lengths;
  json::object summary = summary_json(study);
  summary["shard"] = json::object{{"version", kShardVersion},
                                  {"number", study.plan.shard.index + 1},
                                  {"plan", plan_json(study)},
                                  {"lengths", json::array(lengths.begin(), lengths.end())},
                                  {"counts", std::move(counts)}};
  return to_text(summary);
}

void ShardMerger::add(std::string_view text, std::string_view source) {
  try {
    const std::string decoded = decode_text(text);
    // A new shard starts with a brace at the start of a line, which also suits indented JSON.
    for (std::size_t start = 0; start != std::string::npos;) {
      const std::size_t end = decoded.find("\n{", decoded.find('{', start));
      add_shard(std::string_view(decoded).substr(start, end - start));
      start = end;
    }
  } catch (const Error& error) {
    throw Error(fmt::format("{}: {}", source, error.what()));
  }
}

void ShardMerger::add_shard(std::string_view text) {
  const json::value document = parse_json(text);
  const json::object& summary = read_object(document, "shard");
  if (!summary.contains("shard")) throw Error(tr("this is not the output of swdb sim --shard"));
  const json::object& shard = read_object(summary.at("shard"), "shard");
  if (required(shard, "version") != kShardVersion) {
    throw Error(tr("the shard is from another version of swdb"));
  }

  const json::object& plan = read_object(required(shard, "plan"), "plan");
  if (identity_.empty()) {
    whole_ = read_plan(plan);
    seen_.assign(read_int(required(plan, "shards"), "shards", 1, kMaxShards), false);
    identity_ = to_text(plan);
  }
  const json::value identity = parse_json(identity_);
  for (const auto& entry : identity.as_object()) {
    if (required(plan, entry.key()) != entry.value()) {
      throw Error(tr("the shard is of another match: \"{}\" differs from the first one's",
                     std::string_view(entry.key())));
    }
  }

  const auto count = static_cast<int>(seen_.size());
  const auto index = static_cast<int>(read_int(required(shard, "number"), "number", 1, count)) - 1;
  if (seen_[index]) throw Error(tr("shard {}/{} is given twice", index + 1, count));
  MatchPlan part = whole_.plan;
  part.shard = {.index = index, .count = count};
  whole_.balance += read_balance(shard, part);
  seen_[index] = true;
  const json::value& seconds = required(summary, "seconds");
  if (seconds.is_number()) whole_.seconds += seconds.to_number<double>();
}

const Study& ShardMerger::whole() const {
  if (seen_.empty()) throw Error(tr("there is no shard to merge"));
  const auto missing = std::find(seen_.begin(), seen_.end(), false);
  if (missing != seen_.end()) {
    throw Error(tr("shard {}/{} is missing ({} missing in all)", missing - seen_.begin() + 1,
                   seen_.size(), std::count(missing, seen_.end(), false)));
  }
  return whole_;
}

}  // namespace swdb
