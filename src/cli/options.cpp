#include "cli/options.h"

#include "cards/card_file.h"

namespace swdb::cli {

void RulesOptions::declare(Parameters& parameters) {
  parameters.choice("--rules", all_names<Preset>(), preset_).default_value = name_of(Preset::house);
  parameters.choice("--bases", all_names<BaseDeal>(), bases_);
  parameters.number("--win", win_, kMinWin, kMaxWin);
  parameters.choice("--ship-abilities", all_names<ShipAbilities>(), ship_abilities_);
  parameters.choice("--pay-off", all_names<PayOff>(), pay_off_);
  parameters.truth("--split-damage", split_damage_);
  parameters.truth("--keep-hand", keep_hand_);
}

Rules RulesOptions::rules() const {
  Rules rules = rules_of(named<Preset>(preset_).value_or(Preset::house));
  rules.bases = named<BaseDeal>(bases_).value_or(rules.bases);
  if (win_ != 0) rules.win = static_cast<std::uint8_t>(win_);
  rules.ship_abilities = named<ShipAbilities>(ship_abilities_).value_or(rules.ship_abilities);
  rules.pay_off = named<PayOff>(pay_off_).value_or(rules.pay_off);
  rules.split_damage = split_damage_.value_or(rules.split_damage);
  rules.keep_hand = keep_hand_.value_or(rules.keep_hand);
  return rules;
}

bool RulesOptions::given() const {
  return !(preset_ + bases_ + ship_abilities_ + pay_off_).empty() || win_ != 0 ||
         split_damage_.has_value() || keep_hand_.has_value();
}

void CardsOption::declare(Parameters& parameters) { parameters.text("--cards", "FILE", path_); }

CardSetPtr CardsOption::load() const { return load_card_set(path_); }

}  // namespace swdb::cli
