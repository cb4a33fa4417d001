#include <fmt/format.h>

#include <limits>

#include "base/error.h"
#include "base/files.h"
#include "base/words.h"
#include "cards/card_file.h"
#include "engine/engine.h"
#include "notation/brief_json.h"
#include "notation/matchup_json.h"
#include "notation/move_text.h"
#include "notation/position.h"
#include "notation/record.h"
#include "notation/record_parts.h"
#include "notation/seat_json.h"

namespace swdb {
namespace {

/// Runs `read`, and puts `place` before any error's message.
template <class Read>
auto within(std::string_view place, Read read) {
  try {
    return read();
  } catch (const Error& error) {
    throw Error(fmt::format("{}: {}", place, error.what()));
  }
}

/// The value of a key that may be left out or null.
const json::value* given(const json::object& object, std::string_view key) {
  const json::value* value = object.if_contains(key);
  return value != nullptr && !value->is_null() ? value : nullptr;
}

bool read_flag(const json::object& object, std::string_view key) {
  const json::value* value = given(object, key);
  return value != nullptr && read_bool(*value, key);
}

std::string read_text(const json::object& object, std::string_view key) {
  const json::value* value = given(object, key);
  return value != nullptr ? std::string(read_string(*value, key)) : "";
}

Events read_events(const json::object& object, std::string_view key, const CardSet& cards) {
  Events events;
  if (const json::value* value = given(object, key)) {
    const json::array& list = read_array(*value, key);
    events.reserve(list.size());
    for (const json::value& event : list) events.push_back(parse_event(event, cards));
  }
  return events;
}

/// A corrected rule can make a stored move illegal, but only damage makes it no move at all.
void check_spelling(std::string_view text, const CardSet& cards) {
  const std::size_t space = text.find(' ');
  const std::optional<Verb> verb = named<Verb>(text.substr(0, space));
  const bool stands_alone = verb == Verb::end || verb == Verb::skip;
  const bool has_controls = std::any_of(text.begin(), text.end(), [](char letter) {
    return static_cast<unsigned char>(letter) < ' ';
  });
  if (!verb || stands_alone != (space == std::string_view::npos) || has_controls) {
    throw Error(tr("{} is not a move", quote(text)));
  }
  const std::string_view object = text.substr(text.rfind(' ') + 1);
  if (stands_alone || object == "base" || named<Word>(object)) return;
  parse_card(cards, object.substr(0, object.find('#')));
}

const json::object& check_version(const json::value& document) {
  const json::object* head = document.if_object();
  const json::value* format = head != nullptr ? head->if_contains("format") : nullptr;
  if (head == nullptr ||
      (format != nullptr ? *format != json::value(kRecordFormat) : !head->contains("seed"))) {
    throw Error(tr("this is not a game record"));
  }
  const std::int64_t version =
      read_int(required(*head, "version"), "version", 1, std::numeric_limits<std::int64_t>::max());
  if (version > kRecordVersion) {
    throw Error(
        tr("the record is of version {}, from a newer swdb; this one reads up to version {}",
           version, kRecordVersion));
  }
  return *head;
}

class RecordReader {
 public:
  RecordReader(const json::object& head, const CardSetPtr& usual_cards) : head_(head) {
    const json::value* const first = given(head, "start");
    const CardSetPtr cards =
        cards_for(first != nullptr && !given(head, "matchup") ? read_object(*first, "start") : head,
                  usual_cards);
    record_.cards = cards;
    record_.seed = read_seed(required(head, "seed"));
    if (const json::value* rules = given(head, "rules")) record_.rules = parse_rules(*rules);
    if (const json::value* start = given(head, "start")) {
      record_.start = std::make_shared<const State>(read_position(*start, "start"));
      record_.rules = record_.start->rules;
    }
    if (const json::value* seed = given(head, "bot_seed")) record_.bot_seed = read_seed(*seed).low;
    if (const json::value* started = given(head, "started")) {
      record_.started = read_int(*started, "started", 0, kLastTime);
    }
    if (const json::value* players = given(head, "players")) read_players(*players);
    record_.assisted = read_flag(head, "assisted");
    record_.hinted = read_flag(head, "hinted");
    if (const json::value* brief = given(head, "challenge")) {
      record_.challenge = std::make_shared<const Brief>(
          within("challenge", [&] { return parse_brief(*brief, *cards); }));
    }

    if (const json::value* position = given(head, "position")) {
      record_.opening = read_events(head, "opening", *cards);
      record_.position = read_position(*position, "position");
    } else {
      must_play_ = true;
      record_.position = record_.start
                             ? *record_.start
                             : new_game(*cards, record_.rules, record_.seed, &record_.opening);
    }
  }

  void add_move(const json::value& entry) {
    record_.moves.push_back(within(tr("move {}", record_.moves.size() + 1), [&] {
      return must_play_ ? play_move(entry) : read_move(entry);
    }));
  }

  const Record& so_far() const { return record_; }

  Record finish() {
    if (const json::value* value = given(head_, "result")) {
      const json::object& result = read_object(*value, "result");
      const Seat winner = read_seat(*record_.cards, required(result, "winner"), "result.winner");
      const bool on_time = read_flag(result, "on_time");
      if ((on_time || read_flag(result, "resigned")) && !record_.position.winner) {
        record_.resigned = opponent(winner);
        record_.out_of_time = on_time;
      }
      if (record_.winner() != winner) throw Error(tr("the result contradicts the last position"));
    }
    return std::move(record_);
  }

 private:
  static constexpr std::int64_t kLastTime = 253'402'300'799;  // The end of the year 9999.

  void read_players(const json::value& players) {
    for (const Seat seat : kSeats) {
      if (const json::value* value =
              given(read_object(players, "players"), record_.cards->seat_id(seat))) {
        const json::object& player = read_object(*value, "player");
        record_.players[seat] = {.name = read_text(player, "name"),
                                 .bot = read_text(player, "bot")};
      }
    }
  }

  State read_position(const json::value& value, std::string_view key) const {
    return within(key, [&] { return parse_stored_position(value, *record_.cards, record_.seed); });
  }

  RecordedMove read_move(const json::value& value) const {
    const json::object& entry = read_object(value, "move");
    RecordedMove move{.seat = read_seat(*record_.cards, required(entry, "seat"), "seat"),
                      .joined = read_flag(entry, "joined"),
                      .text = std::string(read_string(required(entry, "move"), "move")),
                      .events = read_events(entry, "events", *record_.cards)};
    check_spelling(move.text, *record_.cards);
    if (const json::value* checkpoint = given(entry, "checkpoint")) {
      move.checkpoint = std::make_shared<const State>(read_position(*checkpoint, "checkpoint"));
    }
    return move;
  }

  RecordedMove play_move(const json::value& value) {
    const json::object* entry = value.if_object();
    State& state = record_.position;
    const Move move =
        parse_move(state, read_string(entry != nullptr ? required(*entry, "move") : value, "move"));
    RecordedMove made{.seat = *to_move(state),
                      .joined = entry != nullptr && read_flag(*entry, "joined"),
                      .text = move_text(state, move)};
    apply(state, move, &made.events);
    return made;
  }

  const json::object& head_;
  Record record_;
  bool must_play_ = false;  ///< It has no last position, so its moves are played to find one.
};

}  // namespace

Record parse_record(std::string_view bytes) {
  if (bytes.size() > kMaxRecordBytes) {
    throw Error(tr("a record is at most {} bytes long", kMaxRecordBytes));
  }
  const std::string damaged = tr("the record is damaged");
  const json::value document = within(damaged, [&] { return parse_json(decode_text(bytes)); });
  const json::object& head = check_version(document);
  return within(damaged, [&] {
    const json::value* cards = given(head, "cards");
    RecordReader reader(head, cards != nullptr ? read_card_set(*cards) : core_set());
    const Record& record = reader.so_far();
    const json::array& moves = read_array(required(head, "moves"), "moves");
    std::size_t written = written_size(record);
    check_length(moves.size(), written);
    for (const json::value& move : moves) {
      reader.add_move(move);
      written += written_size(*record.cards, record.moves.back());
      check_length(moves.size(), written);
    }
    return reader.finish();
  });
}

Record parse_record_parts(const CardSetPtr& cards, std::string_view head,
                          const std::vector<std::string>& moves) {
  const json::value document = parse_json(head);
  RecordReader reader(check_version(document), cards);
  for (const std::string& move : moves) reader.add_move(parse_json(move));
  return reader.finish();
}

Record load_record(const std::filesystem::path& path) {
  const std::string bytes = read_file(path, kMaxRecordBytes);
  return within(path.string(), [&] { return parse_record(bytes); });
}

}  // namespace swdb
