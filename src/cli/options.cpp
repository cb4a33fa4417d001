#include "cli/options.h"

#include <algorithm>

#include "base/error.h"
#include "cards/card_file.h"
#include "cards/catalogue.h"

namespace swdb::cli {

void RulesOptions::declare(Parameters& parameters) {
  parameters.choice("--rules", all_names<Preset>(), preset_).default_value = name_of(Preset::house);
  parameters.choice("--bases", all_names<BaseDeal>(), bases_);
  parameters.number("--win", win_, kMinWin, kMaxWin);
  parameters.choice("--ship-abilities", all_names<ShipAbilities>(), ship_abilities_);
  parameters.choice("--pay-off", all_names<PayOff>(), pay_off_);
  parameters.truth("--split-damage", split_damage_);
  parameters.truth("--keep-hand", keep_hand_);
  parameters.truth("--may-decline", may_decline_);
}

Rules RulesOptions::rules() const {
  Rules rules = rules_of(named<Preset>(preset_).value_or(Preset::house));
  rules.bases = named<BaseDeal>(bases_).value_or(rules.bases);
  if (win_ != 0) rules.win = static_cast<std::uint8_t>(win_);
  rules.ship_abilities = named<ShipAbilities>(ship_abilities_).value_or(rules.ship_abilities);
  rules.pay_off = named<PayOff>(pay_off_).value_or(rules.pay_off);
  rules.split_damage = split_damage_.value_or(rules.split_damage);
  rules.keep_hand = keep_hand_.value_or(rules.keep_hand);
  rules.may_decline = may_decline_.value_or(rules.may_decline);
  return rules;
}

bool RulesOptions::given() const {
  return !(preset_ + bases_ + ship_abilities_ + pay_off_).empty() || win_ != 0 ||
         split_damage_.has_value() || keep_hand_.has_value() || may_decline_.has_value();
}

void MatchupOptions::declare(Parameters& parameters) {
  Parameter& factions = parameters.text("--factions", "A,B", factions_);
  for (const std::string& first : faction_ids()) {
    for (const std::string& second : faction_ids()) {
      if (first != second) factions.suggestions.push_back(fmt::format("{},{}", first, second));
    }
  }
  parameters.choice("--neutrals", neutral_box_ids(), neutrals_);
}

CardSetPtr MatchupOptions::apply_to(const CardSetPtr& cards) const {
  if (!given()) return cards;
  Matchup matchup = cards->matchup;
  if (!factions_.empty()) {
    const std::size_t comma = factions_.find(',');
    if (comma == std::string::npos)
      throw Error(tr("{} must be a list of two factions", "--factions A,B"));
    matchup.factions = {{factions_.substr(0, comma), factions_.substr(comma + 1)}};
  }
  return with_matchup(cards,
                      matchup_of(matchup.factions[Seat::first], matchup.factions[Seat::second],
                                 neutrals_.empty() ? matchup.neutrals : neutrals_));
}

void SideOption::declare(Parameters& parameters, std::string name, const std::string& other) {
  std::vector<std::string> choices = faction_ids();
  choices.push_back(other);
  parameters.choice(std::move(name), std::move(choices), value_).value_name = "FACTION|" + other;
  other_ = other;
}

std::optional<Seat> SideOption::seat(const Locale& locale, const CardSet& cards) const {
  if (!given() || is_other()) return std::nullopt;
  if (const auto found = cards.find_seat(value_)) return found;
  throw Error(locale("cli.side_absent", {{"side", value_},
                                         {"first", cards.seat_id(Seat::first)},
                                         {"second", cards.seat_id(Seat::second)}}));
}

CardSetPtr SideOption::bring_to(const CardSetPtr& cards) const {
  if (!cards->is_built_in() || cards->find_seat(value_)) return cards;
  for (const Box& box : boxes()) {
    if (std::ranges::count(box.factions, value_) == 0) continue;
    Matchup matchup = cards->matchup;
    if (box.factions.size() > 1) matchup.factions[Seat::first] = box.factions.front();
    matchup.factions[Seat::second] = box.factions.back();
    if (box.has_neutrals) matchup.neutrals = box.id;
    return built_in_set(matchup);
  }
  return cards;
}

void CardsOption::declare(Parameters& parameters) { parameters.text("--cards", "FILE", path_); }

CardSetPtr CardsOption::load() const { return load_card_set(path_); }

}  // namespace swdb::cli
