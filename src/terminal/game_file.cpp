#include "terminal/game_file.h"

#include <fmt/format.h>

#include <algorithm>

#include "notation/record_parts.h"
#include "terminal/saved_games.h"

namespace swdb::terminal {
namespace {

std::string member_text(std::string_view key, const json::value& value) {
  return fmt::format("\n \"{}\": {}", key, to_text(value));
}

}  // namespace

GameFile::GameFile(std::filesystem::path path) : path_(std::move(path)), file_(path_) {}

std::optional<Record> GameFile::open() {
  return file_->take() ? std::optional(load_record(path_)) : std::nullopt;
}

void GameFile::save(const Record& record) {
  while (!write(record)) {
    path_ = new_game_path();
    file_.emplace(path_);
    ends_.clear();
  }
}

bool GameFile::write(const Record& record) {
  json::object head = parse_json(record_head_text(record)).as_object();
  head["cards"] = card_set_json(*record.cards);
  std::string opening = "{";
  for (const char* key : {"format", "version", "cards"}) {
    opening += member_text(key, head[key]) + ",";
    head.erase(key);
  }

  ends_.resize(std::min(ends_.size(), record.moves.size() + 1));
  const std::size_t kept = ends_.empty() ? 0 : ends_.back();
  std::string text;
  if (ends_.empty()) {
    text = opening + "\n \"moves\": [";
    ends_.push_back(text.size());
  }
  for (const RecordedMove& move : std::span(record.moves).subspan(ends_.size() - 1)) {
    text += ends_.size() == 1 ? "\n  " : ",\n  ";
    text += recorded_move_text(*record.cards, move);
    ends_.push_back(kept + text.size());
  }
  text += "\n ]";
  for (const auto& member : head) text += "," + member_text(member.key(), member.value());
  return file_->replace_from(kept, text + "\n}\n");
}

}  // namespace swdb::terminal
