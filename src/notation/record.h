#pragma once

#include <algorithm>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/event.h"
#include "engine/state.h"

// A game as it is stored. The readers throw Error with the cause.

namespace swdb {

inline constexpr std::string_view kRecordFormat = "swdb-record";
inline constexpr int kRecordVersion = 1;
inline constexpr std::size_t kMaxRecordBytes = std::size_t{16} << 20;
inline constexpr std::size_t kMaxRecordMoves = 20'000;

struct Participant {
  std::string name{};  ///< As a person typed it; may be empty.
  std::string bot{};   ///< Empty for a person. Check it with is_built_in_bot before making one.

  bool is_person() const { return bot.empty(); }
  bool operator==(const Participant&) const = default;
};

struct RecordedMove {
  Seat seat = Seat::empire;
  bool joined = false;  ///< It belongs to the gesture before it.
  std::string text{};   ///< In the protocol's spelling.
  Events events{};
  /// The position that play went on from, where the moves up to this one no longer led to it.
  std::shared_ptr<const State> checkpoint{};

  /// Whether `player` learnt something by it.
  bool tells(Seat player) const {
    return std::any_of(events.begin(), events.end(),
                       [&](const Event& event) { return includes(event.news, player); });
  }
};

struct Record {
  CardSetPtr cards{};
  Rules rules{};
  Seed seed{};
  std::shared_ptr<const State> start{};  ///< Null for a game dealt from the seed.
  PerSeat<Participant> players{};
  std::uint64_t bot_seed = 0;  ///< Independent of `seed`.
  std::int64_t started = 0;    ///< Seconds since 1970.
  Events opening{};            ///< What happened before the first move.
  std::vector<RecordedMove> moves{};
  State position{};  ///< After the last move.
  std::optional<Seat> resigned{};
  bool assisted = false;  ///< An undo went past something learnt.

  std::optional<Seat> winner() const { return resigned ? opponent(*resigned) : position.winner; }
};

/// The file: JSON with one move a line.
std::string record_text(const Record& record);
/// Also takes a file that an editor saved again.
Record parse_record(std::string_view bytes);

/// Errors start with the path.
Record load_record(const std::filesystem::path& path);
/// Replaces the file in one step.
void save_record(const std::filesystem::path& path, const Record& record);

// A record in parts, for a store that adds moves one by one.

/// All but the moves and the card set: some 3 KB, which change with every move.
std::string record_head_text(const Record& record);
std::string recorded_move_text(const CardSet& cards, const RecordedMove& move);
Record parse_record_parts(const CardSetPtr& cards, std::string_view head,
                          const std::vector<std::string>& moves);

}  // namespace swdb
