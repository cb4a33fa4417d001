#include "text/card_json.h"

#include "cards/catalogue.h"
#include "text/card_text.h"

namespace swdb {

json::object card_json(const Wording& words, Card card) {
  const CardType& type = words.cards()[card];
  const std::vector<std::string> aliases = words.card_aliases(card);
  json::array traits;
  for (int index = 0; index < std::ssize(words.cards().traits); ++index) {
    if ((type.traits >> index & 1) == 0) continue;
    traits.push_back(
        json::object{{"id", words.cards().traits[index].id}, {"name", words.trait_name(index)}});
  }
  return {{"id", type.id},
          {"name", words.card_name(card)},
          {"aliases", json::array(aliases.begin(), aliases.end())},
          {"faction", words.cards().faction_id(type.faction)},
          {"kind", name_of(type.kind)},
          {"pile", type.kind == Kind::base ? "base" : name_of(type.supply)},
          {"copies", type.copies},
          {"cost", type.cost},
          {"attack", type.attack},
          {"resources", type.resources},
          {"force", type.force},
          {"hit_points", type.hit_points},
          {"target", type.target},
          {"unique", type.unique},
          {"traits", std::move(traits)},
          {"text", ability_text(words, card)},
          {"reward", reward_text(words, card)},
          {"box", type.box},
          {"doubt", words.doubt(card)}};
}

json::object factions_json(const Wording& words) {
  json::object factions;
  for (const Seat seat : kSeats) {
    const Phrase subject = words.subject(seat);
    factions[words.cards().seat_id(seat)] =
        json::object{{"name", words.faction_name(faction_of(seat))},
                     {"subject", subject.text},
                     {"plural", subject.form == 1},
                     {"custom", words.is_renamed(seat)}};
  }
  return factions;
}

json::array boxes_json(const Locale& locale) {
  json::array list;
  for (const Box& box : boxes()) {
    json::array factions;
    for (const std::string& id : box.factions) {
      factions.push_back(json::object{{"id", id},
                                      {"name", locale("faction." + id + ".name")},
                                      {"style", locale("faction." + id + ".style")}});
    }
    list.push_back(json::object{{"id", box.id},
                                {"name", locale("box." + box.id)},
                                {"factions", std::move(factions)},
                                {"has_neutrals", box.has_neutrals},
                                {"doubt", translated(locale, box.doubt)}});
  }
  return list;
}

json::object catalogue_json(const Wording& words) {
  json::array cards;
  for (const Card card : words.cards().all()) cards.push_back(card_json(words, card));
  return {{"cards", std::move(cards)}, {"factions", factions_json(words)}};
}

}  // namespace swdb
