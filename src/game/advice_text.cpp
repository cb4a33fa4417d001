#include "game/advice_text.h"

#include <fmt/format.h>

#include "text/card_text.h"
#include "text/decision_text.h"

namespace swdb {
namespace {

RichText row_outcome(const Wording& words, const State& state, const AttackPreview& preview,
                     Card target) {
  const CardType& type = state.type(target);
  const RichText reward =
      type.faction == Faction::neutral
          ? words.sentence("effect.resources",
                           {{"mood", ""}, {"what", with_icon(preview.needed, "resources")}}) +
                "."
          : reward_text(words, target);
  RichText text = words("outcome.defeats", {{"card", words.card(target)}});
  return reward.empty() ? text : text + " " + words("outcome.reward", {{"reward", reward}});
}

std::vector<RichText> base_outcome(const Wording& words, const State& state,
                                   const AttackPreview& preview) {
  std::vector<RichText> parts;
  const Argument base{"card", words.the_card(state.passive().base)};
  if (!preview.ships_destroyed.empty()) {
    parts.push_back(
        words("outcome.destroys_ships", {{"cards", words.some_cards(preview.ships_destroyed)}}));
  } else if (preview.ship_damage > 0) {
    parts.push_back(words(preview.picks_ships ? "outcome.picks_ships" : "outcome.damages_ship",
                          {{"count", preview.ship_damage}}));
  }
  if (preview.cancelled > 0) {
    parts.push_back(words.sentence("outcome.cancelled", {base, {"count", preview.cancelled}}));
  }
  if (preview.destroys_base) {
    parts.push_back(words(preview.wins ? "outcome.wins" : "outcome.destroys_base", {base}));
  } else if (preview.base_damage > 0) {
    parts.push_back(words("outcome.damages_base",
                          {base, {"count", preview.base_damage}, {"left", preview.base_left}}));
  }
  if (parts.empty()) parts.push_back(words("outcome.nothing"));
  return parts;
}

}  // namespace

RichText attack_outcome(const Wording& words, const State& state, const AttackPreview& preview,
                        Card target) {
  if (preview.obstacle == Obstacle::too_little_attack) {
    return words("obstacle.too_little_attack",
                 {{"count", preview.needed}, {"present", preview.total}});
  }
  if (preview.obstacle != Obstacle::none) {
    return obstacle_text(words, state, Move::on(Verb::resolve, Zone::row, target),
                         preview.obstacle);
  }
  std::vector<RichText> parts = target == Card::none
                                    ? base_outcome(words, state, preview)
                                    : std::vector{row_outcome(words, state, preview, target)};
  if (preview.wasted > 0 && preview.wasted < preview.total && !preview.wins) {
    parts.push_back(words("outcome.wasted", {{"count", preview.wasted}}));
  }
  return fmt::format("{}", fmt::join(parts, " "));
}

std::vector<RichText> end_warning_texts(const Wording& words, const EndWarnings& warnings) {
  std::vector<RichText> texts;
  const auto warn = [&](std::string_view key, const std::vector<Card>& cards) {
    if (cards.empty()) return;
    texts.push_back(words(
        key,
        {{"cards", words.card_list(cards)}, {"count", cards.size()}, {"attack", warnings.attack}}));
  };
  warn("warning.unplayed", warnings.unplayed);
  warn("warning.attack", warnings.attackers);
  warn("warning.affordable", warnings.affordable);
  warn("warning.abilities", warnings.abilities);
  return texts;
}

std::string figure_name(const Locale& locale, Figure figure) {
  return locale("figure." + std::string(name_of(figure)));
}

}  // namespace swdb
