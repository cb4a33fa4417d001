#include "service/rooms.h"

#include <fmt/format.h>

#include <algorithm>

#include "cards/card_file.h"
#include "service/message.h"

namespace swdb::service {
namespace {

// Memory is reckoned in moves, of some 150 bytes each.
constexpr std::size_t kMemoryBudget = 1'000'000;
constexpr std::size_t kEmptyRoomWeight = 50;
/// For the tables of a card file, and then for the two copies of its text.
constexpr std::size_t kCardFileWeight = 1'000;
constexpr std::size_t kCardFileBytesPerMove = 75;

std::size_t weight_of(const Game& game) {
  const std::size_t file = game.cards()->source.size();
  return kEmptyRoomWeight + game.move_count() +
         (file == 0 ? 0 : kCardFileWeight + file / kCardFileBytesPerMove);
}

RoomPtr found(RoomPtr room) {
  if (!room) throw Refusal(HttpStatus::not_found, "no_game");
  return room;
}

/// What must be written to turn the stored `before`, or nothing, into `room`.
StoredGame difference(const Room& room, const Room* before) {
  const Record& record = room.game.record();
  StoredGame stored{.id = room.id,
                    .cards = before ? "" : record.cards->source,
                    .seating = seating_text(room.seating),
                    .head = record_head_text(record),
                    .awaits_bot = room.game.bot_to_move(),
                    .clock_runs = room.seating.clock_runs(),
                    .at_rest = record.winner().has_value()};
  if (before && !stored.at_rest) {
    stored.first_move = std::min(before->game.move_count(), record.moves.size());
    if (room.game.resumed_from_position() && stored.first_move > 0) --stored.first_move;
  }
  for (std::size_t index = stored.first_move; index < record.moves.size(); ++index) {
    stored.moves.push_back(recorded_move_text(*record.cards, record.moves[index]));
  }
  return stored;
}

void require_all_moves(const Seating& seating, const std::vector<std::string>& moves) {
  const std::int64_t expected = seating.moves.value_or(seating.seq - seating.only_moves_since);
  const auto found = std::ranges::find(moves, "") - moves.begin();
  if (found < std::max<std::int64_t>(expected, std::ssize(moves))) {
    throw Error(fmt::format("move {} is missing", found + 1));
  }
}

}  // namespace

DamagedGame::DamagedGame(const StoredGame& stored, std::string_view cause)
    : Error(fmt::format("Game {} is damaged: {}", stored.id, cause)), seating_(stored.seating) {}

bool DamagedGame::has_seat(const Tokens& tokens, std::string_view token) const {
  if (token.empty()) return false;
  try {
    return parse_seating(seating_).seats_of(tokens, token) != PerSeat<bool>{};
  } catch (const Error&) {
    return seating_.find(tokens.hash(token)) != std::string::npos;
  }
}

void Rooms::create(Room room) {
  const SlotPtr slot = slot_of(room.id);
  const std::lock_guard lock(slot->changing);
  room.keep_time(room.game, host_.uptime());
  save(*slot, std::move(room), nullptr);
}

bool Rooms::create_if_free(const Room& room) {
  const SlotPtr slot = slot_of(room.id);
  const std::lock_guard lock(slot->changing);
  if (host_.store().load(room.id, Store::Parts::without_moves)) return false;
  save(*slot, room, nullptr);
  return true;
}

RoomPtr Rooms::get(const std::string& id) {
  const SlotPtr slot = slot_of(id);
  if (RoomPtr room = room_in(*slot)) return room;
  const std::lock_guard lock(slot->changing);
  return found(fill(*slot, id));
}

std::optional<Glimpse> Rooms::glimpse(const std::string& id) {
  const auto stored = host_.store().load(id, Store::Parts::without_moves);
  return stored ? std::optional(parse(*stored, Store::Parts::without_moves)) : std::nullopt;
}

RoomPtr Rooms::change(const std::string& id, const std::function<void(Room&)>& edit) {
  const SlotPtr slot = slot_of(id);
  const std::lock_guard lock(slot->changing);
  const Duration now = host_.uptime();
  RoomPtr before = catch_up(*slot, found(fill(*slot, id)), now);
  Room room = *before;
  edit(room);
  if (room.seating.is_deserted()) {
    erase(*slot, id);
    return nullptr;
  }
  room.count_changes(before->game);
  if (room.seating == before->seating && room.game.record().hinted == before->game.record().hinted)
    return before;
  room.keep_time(before->game, now);
  return save(*slot, std::move(room), before.get());
}

void Rooms::hold(const std::string& id, const std::function<void(const Room*)>& look) {
  const SlotPtr slot = slot_of(id);
  const std::lock_guard lock(slot->changing);
  look(fill(*slot, id).get());
}

void Rooms::discard(const std::string& id) {
  const SlotPtr slot = slot_of(id);
  const std::lock_guard lock(slot->changing);
  erase(*slot, id);
}

void Rooms::reload(const std::string& id) {
  const SlotPtr slot = slot_of(id);
  const std::lock_guard lock(slot->changing);
  put(*slot, nullptr);
  observer_(id, fill(*slot, id).get());
}

bool Rooms::evict(Time cutoff) {
  std::vector<RoomPtr> evicted;  // Freed once the lock is let go.
  {
    const std::lock_guard lock(mutex_);
    std::vector<decltype(slots_)::iterator> idle;
    for (auto entry = slots_.begin(); entry != slots_.end(); ++entry) {
      if (entry->second.use_count() == 1) idle.push_back(entry);
    }
    std::sort(idle.begin(), idle.end(),
              [](auto left, auto right) { return left->second->used > right->second->used; });
    std::size_t weight = 0;
    for (const auto entry : idle) {
      const Slot& slot = *entry->second;
      if (slot.room) {
        weight += weight_of(slot.room->game);
        if (slot.used >= cutoff && weight <= kMemoryBudget) continue;
        evicted.push_back(slot.room);
      }
      slots_.erase(entry);
    }
    std::erase_if(card_sets_, [](const auto& entry) { return entry.second.expired(); });
  }
  return !evicted.empty();
}

std::size_t Rooms::in_memory() {
  const std::lock_guard lock(mutex_);
  return slots_.size();
}

Rooms::SlotPtr Rooms::slot_of(const std::string& id) {
  const std::lock_guard lock(mutex_);
  SlotPtr& slot = slots_[id];
  if (!slot) slot = std::make_shared<Slot>();
  slot->used = host_.now();
  return slot;
}

RoomPtr Rooms::room_in(const Slot& slot) {
  const std::lock_guard lock(mutex_);
  return slot.room;
}

void Rooms::put(Slot& slot, RoomPtr room) {
  const std::lock_guard lock(mutex_);
  slot.room.swap(room);
}

RoomPtr Rooms::fill(Slot& slot, const std::string& id) {
  if (RoomPtr room = room_in(slot)) return room;
  const auto stored = host_.store().load(id, Store::Parts::all);
  if (!stored) return nullptr;
  Glimpse whole = parse(*stored, Store::Parts::all);
  auto room = std::make_shared<const Room>(
      Room{id, std::move(whole.seating), Game(std::move(whole.record))});
  put(slot, room);
  return room;
}

RoomPtr Rooms::catch_up(Slot& slot, RoomPtr room, Duration now) {
  const std::optional<GameClock>& clock = room->seating.clock;
  if (!clock || !clock->needs_attention(now)) return room;
  Room later = *room;
  if (now >= clock->deadline() && !later.game.winner()) later.game.lose_on_time(*clock->running);
  later.count_changes(room->game);
  later.keep_time(room->game, now);
  return save(slot, std::move(later), room.get());
}

RoomPtr Rooms::save(Slot& slot, Room room, const Room* before) {
  // A game from a backup keeps its date.
  if (before || room.seating.updated == 0)
    room.seating.updated = std::chrono::system_clock::to_time_t(host_.now());
  room.seating.moves = std::ssize(room.game.record().moves);
  try {
    host_.store().save(difference(room, before));
  } catch (const StorageError&) {
    put(slot, nullptr);  // After a failed sync, only the disk knows which of the two it holds.
    throw;
  }
  auto saved = std::make_shared<const Room>(std::move(room));
  put(slot, saved);
  observer_(saved->id, saved.get());
  return saved;
}

void Rooms::erase(Slot& slot, const std::string& id) {
  put(slot, nullptr);
  host_.store().erase(id);
  observer_(id, nullptr);
}

Glimpse Rooms::parse(const StoredGame& stored, Store::Parts parts) {
  try {
    Seating seating = parse_seating(stored.seating);
    if (parts == Store::Parts::all) require_all_moves(seating, stored.moves);
    return {std::move(seating),
            parse_record_parts(card_set(stored.cards), stored.head, stored.moves)};
  } catch (const Error& error) {
    throw DamagedGame(stored, error.what());
  }
}

CardSetPtr Rooms::card_set(const std::string& source) {
  if (source.empty()) return core_set();
  {
    const std::lock_guard lock(mutex_);
    if (CardSetPtr cards = card_sets_[source].lock()) return cards;
  }
  CardSetPtr cards = parse_card_set(source, "its card set");
  const std::lock_guard lock(mutex_);
  card_sets_[source] = cards;
  return cards;
}

}  // namespace swdb::service
