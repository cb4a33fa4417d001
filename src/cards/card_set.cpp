#include "cards/card_set.h"

#include "base/error.h"
#include "base/words.h"

namespace swdb {

std::vector<Card> CardSet::all() const {
  std::vector<Card> cards;
  for (int index = 1; index < static_cast<int>(types.size()); ++index) {
    cards.push_back(card_at(index));
  }
  return cards;
}

std::vector<std::string> CardSet::ids() const {
  std::vector<std::string> ids;
  for (const Card card : all()) ids.push_back((*this)[card].id);
  return ids;
}

std::optional<Card> CardSet::find(std::string_view id) const {
  for (int index = 1; index < static_cast<int>(types.size()); ++index) {
    if (types[index].id == id) return card_at(index);
  }
  return std::nullopt;
}

Card CardSet::at(std::string_view id) const {
  if (const auto card = find(id)) return *card;
  throw Error(tr("unknown card {}{}", quote(id), did_you_mean(id, ids())));
}

}  // namespace swdb
