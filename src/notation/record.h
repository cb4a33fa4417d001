#pragma once

#include <algorithm>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/shared_list.h"
#include "engine/event.h"
#include "engine/state.h"
#include "notation/brief.h"

// A game as it is stored. The readers throw Error with the cause.

namespace swdb {

inline constexpr std::string_view kRecordFormat = "swdb-record";
inline constexpr int kRecordVersion = 1;

// The longest game, in moves and in the bytes of its record.
inline constexpr std::size_t kMaxRecordMoves = 20'000;
inline constexpr std::size_t kMaxWrittenBytes = std::size_t{24} << 20;
/// The longest file that is read, which an editor may have saved less tightly.
inline constexpr std::size_t kMaxRecordBytes = std::size_t{32} << 20;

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
  SharedList<RecordedMove> moves{};
  State position{};  ///< After the last move.
  std::optional<Seat> resigned{};
  bool out_of_time = false;                  ///< The seat that counts as resigned has lost on time.
  bool assisted = false;                     ///< An undo went past something learnt.
  bool hinted = false;                       ///< A hint was given.
  std::shared_ptr<const Brief> challenge{};  ///< Null for an ordinary game.

  bool had_help() const { return assisted || hinted; }
  std::optional<Seat> winner() const {
    return resigned ? opponent(*resigned) : winner_at(position);
  }
  /// By the rules, or because a challenge's turns have run out.
  std::optional<Seat> winner_at(const State& state) const;
  /// Of those that a challenge's goal allows or asks for, counting one that is under way.
  std::optional<int> turns_left(const State& state) const;
};

/// The side of whoever opens the record, if it tells: the only person's, or the one called `name`.
std::optional<Seat> own_seat(const Record& record, std::string_view name = {});

/// The file: JSON with one move a line.
std::string record_text(const Record& record);
/// Also takes a file that an editor saved again.
Record parse_record(std::string_view bytes);

/// Errors start with the path.
Record load_record(const std::filesystem::path& path);
/// Replaces the file in one step.
void save_record(const std::filesystem::path& path, const Record& record);

/// No less than record_text takes, whatever position the game goes on to.
std::size_t written_size(const Record& record);
/// What a move adds to that.
std::size_t written_size(const CardSet& cards, const RecordedMove& move);
/// Throws Error for a game so long that its record would not open again.
void check_length(std::size_t moves, std::size_t written);

// A record in parts, for a store that adds moves one by one.

/// All but the moves and the card set: some 5 KB, which change with every move.
std::string record_head_text(const Record& record);
std::string recorded_move_text(const CardSet& cards, const RecordedMove& move);
Record parse_record_parts(const CardSetPtr& cards, std::string_view head,
                          const std::vector<std::string>& moves);

}  // namespace swdb
