#pragma once

#include <map>

#include "notation/json.h"
#include "service/store.h"

namespace swdb::wasm {

/// The page must read a game's moves before the work can be done. It is no std::exception, so that
/// it passes through the service to the host.
struct MovesNotRead {
  std::string id;
};

/// A copy of what the page keeps in IndexedDB, which C++ cannot wait for. It has every game's head,
/// and the moves of those that have been opened.
class MirrorStore final : public service::Store {
 public:
  void save(const service::StoredGame& game) override;
  void erase(const std::string& id) override;
  /// Throws MovesNotRead.
  std::optional<service::StoredGame> load(const std::string& id, Parts parts) override;

  /// Takes a game as the page has read it, with its `moves` or without.
  void mirror(const json::object& stored);
  void forget(const std::string& id) { games_.erase(id); }

  /// What the page has yet to write, oldest first.
  json::array take_changes() { return std::exchange(changes_, {}); }

 private:
  struct Copy {
    service::StoredGame game;  ///< Without its moves.
    std::optional<std::vector<std::string>> moves;
  };

  std::map<std::string, Copy> games_;
  json::array changes_;
};

}  // namespace swdb::wasm
