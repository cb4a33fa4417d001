#include "bots/net/loading.h"

#include <array>
#include <mutex>

#include "base/embedded.h"
#include "base/error.h"
#include "base/files.h"

namespace swdb::net {

Net read_net(const std::filesystem::path& path) {
  if (path.empty()) return parse_net(embedded_file("nets/core.net").value_or(""));
  const std::string bytes = read_file(path, kMaxNetBytes);
  try {
    return parse_net(bytes);
  } catch (const Error& error) {
    throw Error(tr("cannot use the net {}: {}", path.string(), error.what()));
  }
}

std::shared_ptr<const Net> fitted_net(const std::filesystem::path& path, const CardSetPtr& cards) {
  struct Entry {
    std::filesystem::path path;
    std::weak_ptr<const CardSet> cards;
    std::shared_ptr<const Net> net;
  };
  // A server may hold many games, each with a card set of its own.
  constexpr std::size_t kMostKept = 8;
  struct Shelf {
    std::mutex mutex;
    std::vector<Entry> kept;
  };
  // Anybody can bring a card file, which must not make the built-in sets wait or be fitted again.
  static std::array<Shelf, 2> shelves;
  auto& [mutex, kept] = shelves[cards->is_built_in() ? 0 : 1];

  const std::scoped_lock lock(mutex);
  for (const Entry& entry : kept) {
    if (entry.path == path && entry.cards.lock() == cards) return entry.net;
  }
  auto net = std::make_shared<const Net>(fit_to(read_net(path), *cards));
  if (kept.size() == kMostKept) kept.erase(kept.begin());
  kept.push_back({path, cards, net});
  return net;
}

}  // namespace swdb::net
