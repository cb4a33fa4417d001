#include "wasm/mirror_store.h"

namespace swdb::wasm {

void MirrorStore::save(const service::StoredGame& game) {
  const auto [place, is_new] = games_.try_emplace(game.id);
  Copy& copy = place->second;
  if (is_new) copy = {{.id = game.id, .cards = game.cards}, std::vector<std::string>()};
  copy.game.seating = game.seating;
  copy.game.head = game.head;
  copy.moves->resize(game.first_move);
  copy.moves->insert(copy.moves->end(), game.moves.begin(), game.moves.end());

  changes_.push_back(json::object{{"id", game.id},
                                  {"cards", game.cards},
                                  {"seating", game.seating},
                                  {"head", game.head},
                                  {"awaits_bot", game.awaits_bot},
                                  {"first_move", game.first_move},
                                  {"moves", json::array(game.moves.begin(), game.moves.end())}});
}

void MirrorStore::erase(const std::string& id) {
  forget(id);
  changes_.push_back(json::object{{"id", id}, {"erased", true}});
}

std::optional<service::StoredGame> MirrorStore::load(const std::string& id, Parts parts) {
  const auto found = games_.find(id);
  if (found == games_.end()) return std::nullopt;
  const Copy& copy = found->second;
  service::StoredGame game = copy.game;
  if (parts == Parts::without_moves) return game;
  if (!copy.moves) throw MovesNotRead{id};
  game.moves = *copy.moves;
  return game;
}

void MirrorStore::mirror(const json::object& stored) {
  // What is not text is left for the service to report as damage to that one game.
  const auto text = [](const json::value* value) {
    return value && value->is_string() ? std::string(value->get_string()) : std::string();
  };
  Copy copy{{.id = text(stored.if_contains("id")),
             .cards = text(stored.if_contains("cards")),
             .seating = text(stored.if_contains("seating")),
             .head = text(stored.if_contains("head"))},
            std::nullopt};
  if (const json::value* moves = stored.if_contains("moves")) {
    copy.moves.emplace();
    for (const json::value& move : moves->as_array()) copy.moves->push_back(text(&move));
  }
  const std::string id = copy.game.id;
  games_[id] = std::move(copy);
}

}  // namespace swdb::wasm
