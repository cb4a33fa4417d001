#include "game/figures.h"

namespace swdb {
namespace {

void count(const Event& event, Figures& figures) {
  const auto add = [&](Figure figure, Seat seat, int amount) {
    figures[static_cast<std::size_t>(figure)][seat] += amount;
  };
  const Seat foe = opponent(event.seat);
  switch (event.type) {
    case EventType::base_lost: add(Figure::bases_destroyed, foe, 1); break;
    case EventType::base_damaged:
    case EventType::ship_damaged: add(Figure::damage_dealt, foe, event.amount); break;
    case EventType::ship_destroyed: add(Figure::ships_destroyed, foe, 1); break;
    case EventType::purchased: add(Figure::cards_purchased, event.seat, 1); [[fallthrough]];
    case EventType::paid_off:
    case EventType::spent_resources: add(Figure::resources_spent, event.seat, event.amount); break;
    case EventType::defeated: add(Figure::row_cards_defeated, event.seat, 1); break;
    case EventType::exiled:
      if (!is_borrowed(event.card)) add(Figure::cards_exiled, event.seat, 1);
      break;
    default: break;
  }
}

}  // namespace

Figures figures_of(const Record& record) {
  Figures figures{};
  for (const RecordedMove& move : record.moves) {
    for (const Event& event : move.events) count(event, figures);
  }
  return figures;
}

}  // namespace swdb
