#include "game/advice.h"

#include "engine/engine.h"

namespace swdb {
namespace {

AttackPreview preview_attack(const State& state, const Group& group, Move resolve) {
  AttackPreview preview{.table = state, .resolve = resolve};
  const auto& play = preview.table.active().play;
  for (const int slot : group) {
    if (slot < play.size() && play[slot].status == Status::committed) continue;
    const Card card = slot < play.size() ? play[slot].card : Card::none;
    const Move commit = Move::on(Verb::commit, Zone::play, card, slot);
    preview.obstacle = why_not(preview.table, commit);
    if (preview.obstacle != Obstacle::none) break;
    apply_blind(preview.table, commit);
    preview.moves.push_back(commit);
  }
  preview.total = group_attack(preview.table, resolve.zone == Zone::row);
  preview.moves.push_back(resolve);
  if (preview.obstacle == Obstacle::none) preview.obstacle = why_not(preview.table, resolve);
  if (preview.obstacle != Obstacle::none) preview.moves.clear();
  return preview;
}

Card row_card(const State& state, int row_index) {
  return row_index >= 0 && row_index < state.row.size() ? state.row[row_index] : Card::none;
}

}  // namespace

AttackPreview preview_base_attack(const State& state, const Group& group) {
  return preview_attack(state, group, Move::resolve_base());
}

AttackPreview preview_row_attack(const State& state, const Group& group, int row_index) {
  return preview_attack(state, group,
                        Move::on(Verb::resolve, Zone::row, row_card(state, row_index), row_index));
}

Group with_committed(const State& state, const Group& group) {
  Group all;
  for (int place = 0; place < state.active().play.size(); ++place) {
    const auto slot = static_cast<std::uint8_t>(place);
    if (group.contains(slot) || state.active().play[slot].status == Status::committed) {
      all.push_back(slot);
    }
  }
  return all;
}

Group suggest_base_group(const State& state) {
  return with_committed(state, ready_attackers(state, false));
}

Group suggest_row_group(const State& state, int row_index) {
  const auto cheapest = cheapest_group(state, row_card(state, row_index));
  return with_committed(state, cheapest ? *cheapest : ready_attackers(state, true));
}

int available_attack(const State& state) {
  int total = 0;
  for (const int slot : suggest_base_group(state)) total += attack_of(state, state.turn, slot);
  return total;
}

}  // namespace swdb
