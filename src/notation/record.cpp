#include "notation/record.h"

#include <fmt/format.h>

#include "base/embedded.h"
#include "base/error.h"
#include "base/files.h"
#include "notation/brief_json.h"
#include "notation/matchup_json.h"
#include "notation/move_text.h"
#include "notation/position.h"
#include "notation/record_parts.h"

// Writing records. record_reader.cpp reads them.

namespace swdb {
namespace {

json::value result_json(const Record& record) {
  const std::optional<Seat> winner = record.winner();
  if (!winner) return nullptr;
  json::object result{{"winner", record.cards->seat_id(*winner)},
                      {"resigned", record.resigned.has_value()}};
  if (record.out_of_time) result["on_time"] = true;
  return result;
}

json::object head_json(const Record& record) {
  json::object players;
  for (const Seat seat : kSeats) {
    const Participant& player = record.players[seat];
    players[record.cards->seat_id(seat)] = json::object{
        {"name", player.name}, {"bot", player.is_person() ? nullptr : json::value(player.bot)}};
  }
  json::object head{{"format", kRecordFormat},
                    {"version", kRecordVersion},
                    {"written_by", fmt::format("swdb {}", program_version())},
                    {"started", record.started},
                    {"players", std::move(players)},
                    {"result", result_json(record)},
                    {"assisted", record.assisted},
                    {"rules", rules_json(record.rules)},
                    {"seed", seed_text(record.seed)},
                    {"bot_seed", seed_text({.low = record.bot_seed})}};
  if (record.hinted) head["hinted"] = true;
  add_matchup(head, *record.cards);
  if (record.challenge) head["challenge"] = brief_json(*record.challenge, *record.cards);
  if (record.start) head["start"] = position_json(*record.start);
  head["opening"] = events_json(*record.cards, record.opening);
  head["position"] = position_json(record.position);
  return head;
}

/// Whose turns a challenge counts, and who loses when they run out.
Seat hurried_seat(const Brief& brief) {
  return brief.goal.aim == Aim::win ? brief.seat : opponent(brief.seat);
}

}  // namespace

std::optional<Seat> Record::winner_at(const State& state) const {
  return !state.winner && turns_left(state) == 0 ? opponent(hurried_seat(*challenge))
                                                 : state.winner;
}

std::optional<int> Record::turns_left(const State& state) const {
  if (!challenge || challenge->goal.turns == 0) return std::nullopt;
  const bool opens = hurried_seat(*challenge) == (start ? start->turn : Seat::first);
  const int ended = state.turn_number - (start ? start->turn_number : 1);
  return std::max(0, challenge->goal.turns - (ended + (opens ? 1 : 0)) / 2);
}

std::optional<Seat> own_seat(const Record& record, std::string_view name) {
  for (const Seat seat : kSeats) {
    const Participant& player = record.players[seat];
    const Participant& other = record.players[opponent(seat)];
    const bool named = !name.empty() && player.name == name && other.name != name;
    if (player.is_person() && (!other.is_person() || named)) return seat;
  }
  return std::nullopt;
}

std::string record_head_text(const Record& record) { return to_text(head_json(record)); }

std::string recorded_move_text(const CardSet& cards, const RecordedMove& move) {
  json::object entry{{"seat", cards.seat_id(move.seat)}, {"move", move.text}};
  if (move.joined) entry["joined"] = true;
  entry["events"] = events_json(cards, move.events);
  if (move.checkpoint) entry["checkpoint"] = position_json(*move.checkpoint);
  return to_text(entry);
}

std::string record_text(const Record& record) {
  json::object head = head_json(record);
  head["cards"] = card_set_json(*record.cards);

  std::string text = "{\n";
  for (const auto& entry : head) {
    text += fmt::format(" \"{}\": {},\n", std::string_view(entry.key()), to_text(entry.value()));
  }
  text += " \"moves\": [";
  for (const RecordedMove& move : record.moves) {
    text += &move == record.moves.begin() ? "\n  " : ",\n  ";
    text += recorded_move_text(*record.cards, move);
  }
  return text + "\n ]\n}\n";
}

std::size_t written_size(const Record& record) {
  constexpr std::size_t kRoomForPositions = 256 << 10;  // The last one, and a checkpoint.
  Record head = record;
  head.moves = {};
  std::size_t size = record_text(head).size() + kRoomForPositions;
  for (const RecordedMove& move : record.moves) size += written_size(*record.cards, move);
  return size;
}

std::size_t written_size(const CardSet& cards, const RecordedMove& move) {
  return recorded_move_text(cards, move).size() + std::string_view(",\n  ").size();
}

void check_length(std::size_t moves, std::size_t written) {
  if (moves > kMaxRecordMoves) throw Error(tr("a game cannot go past {} moves", kMaxRecordMoves));
  if (written > kMaxWrittenBytes) {
    throw Error(tr("a game's record cannot grow past {} MB", kMaxWrittenBytes >> 20));
  }
}

void save_record(const std::filesystem::path& path, const Record& record) {
  write_file(path, record_text(record));
}

}  // namespace swdb
