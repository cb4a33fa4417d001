// The workshop: editing a set of one's own, and checking its balance. The client keeps the draft.

#include "base/unicode.h"
#include "base/words.h"
#include "cards/card_file.h"
#include "cards/catalogue.h"
#include "cards/document.h"
#include "notation/matchup_json.h"
#include "notation/position.h"
#include "service/routes/new_game.h"
#include "text/card_json.h"
#include "text/rules_text.h"
#include "workshop/check.h"
#include "workshop/draft.h"
#include "workshop/vocabulary.h"

namespace swdb::service {
namespace {

Response vocabulary(const Call& call) {
  json::object reply = workshop::vocabulary_json(call.locale);
  reply["boxes"] = boxes_json(call.locale);
  return json_reply(std::move(reply));
}

/// A match-up that has this built-in card. Of a neutral card that comes in several boxes, it is
/// the copy in doubt that needs correcting.
Matchup matchup_with(std::string_view id) {
  for (const std::string& box : neutral_box_ids()) {
    const CardSet& set = *built_in_set({.neutrals = box});
    if (set[set.pilot].id == id && !set[set.pilot].doubt.empty()) return set.matchup;
  }
  for (const auto& [set, card] : catalogue_cards()) {
    if ((*set)[card].id == id) return set->matchup;
  }
  throw Refusal(HttpStatus::not_found, "no_card", quote(id));
}

/// A file comes as its bytes, each as the character of that number, since it may be in any
/// encoding.
std::string bytes_in(std::string_view text) {
  std::string bytes;
  for (const char32_t character : characters_of(text)) bytes += static_cast<char>(character);
  return bytes;
}

json::object draft_in(const Call& call) {
  refuse_unknown_keys(call.body(), "body", {"matchup", "card", "file_name", "bytes"});
  if (const json::value* wish = call.given("matchup"))
    return workshop::blank_draft(parse_matchup(*wish));
  if (call.given("card")) return workshop::blank_draft(matchup_with(call.text("card")));
  try {
    return workshop::draft_of_file(bytes_in(call.text("bytes")), call.text("file_name"));
  } catch (const Error& error) {
    throw Refusal(HttpStatus::bad_request, "bad_card_file", error.what());
  }
}

Response open_draft(const Call& call) {
  const json::object draft = draft_in(call);
  return json_reply({{"draft", draft}, {"originals", workshop::originals_of(draft)}});
}

Response check(const Call& call) {
  return json_reply(
      workshop::check_draft(call.locale, read_object(required(call.body(), "draft"), "draft")));
}

/// What a guest is told of a game's card file before they sit down.
Response describe_set(const Call& call) {
  const CardSetPtr cards = call.room()->game.cards();
  if (cards->is_built_in()) return json_reply({});
  json::array given;
  card_file::Node file = card_file::parse_document(cards->source);
  for (const card_file::Node& entry : file.section("cards").children) {
    const std::string id = card_file::as_id(entry.key);
    if (cards->find(id)) given.emplace_back(id);
  }
  json::array removed;
  const Wording usual(call.locale, *built_in_set(cards->matchup));
  for (const Card card : usual.cards().all()) {
    const bool gone = file.find("extends") != nullptr && !cards->find(usual.cards()[card].id);
    if (gone) removed.emplace_back(usual.card_name(card));
  }
  return json_reply(
      {{"name", cards->name}, {"cards", std::move(given)}, {"removed", std::move(removed)}});
}

Response start_balance_check(const Call& call) {
  refuse_unknown_keys(call.body(), "body", {"cards", "rules"});
  const Rules rules = call.given("rules") ? parse_rules(*call.given("rules")) : Rules{};
  return json_reply({{"id", call.service.balance_checks.start(read_card_file(call), rules,
                                                              call.request.client)}});
}

json::object estimate_json(const Estimate& estimate) {
  return {{"value", estimate.value}, {"low", estimate.low}, {"high", estimate.high}};
}

json::value share_json(const Tally& tally) {
  return tally.tries == 0 ? json::value() : estimate_json(tally.share());
}

json::object outcomes_json(const workshop::Outcomes& outcomes) {
  json::object cards;
  for (const Card card : outcomes.cards->all()) {
    const CardType& type = (*outcomes.cards)[card];
    if (type.supply != Supply::galaxy && type.supply != Supply::pilots) continue;
    const workshop::Outcomes::Purchases& purchases = outcomes.purchases[index_of(card)];
    cards[type.id] = json::object{{"purchased", share_json(purchases.games)},
                                  {"wins", share_json(purchases.wins)}};
  }
  const bool any = outcomes.turns.tries > 0;
  return {{"games", outcomes.games},
          {"unfinished", outcomes.games - outcomes.turns.tries},
          {"first_wins", share_json(outcomes.first_wins)},
          {"turns", any ? json::value(estimate_json(outcomes.turns.mean())) : json::value()},
          {"cards", std::move(cards)}};
}

Response show_balance_check(const Call& call) {
  const auto [share, finished] = call.service.balance_checks.ask(call.id);
  json::value report;
  if (finished) {
    const auto& [custom, original] = *finished;
    report = json::object{{"bot", describe_bot(call.locale, workshop::kTrialBot).name},
                          {"custom", outcomes_json(custom)},
                          {"original", outcomes_json(original)},
                          {"shift", estimate_json(workshop::difference(
                                        custom.first_wins.share(), original.first_wins.share()))}};
  }
  return json_reply({{"progress", share}, {"report", std::move(report)}});
}

Response drop_balance_check(const Call& call) {
  call.service.balance_checks.drop(call.id);
  return json_reply({});
}

constexpr std::array kWorkshopRoutes{
    Route{"GET", "workshop/vocabulary", vocabulary},
    Route{"POST", "workshop/open", open_draft, Pace::slow, kMaxCardFileBodyBytes},
    Route{"POST", "workshop/check", check, Pace::slow, kMaxCardFileBodyBytes},
    Route{"GET", "games/ID/set", describe_set, Pace::slow},
    Route{"POST", "workshop/balance", start_balance_check, Pace::slow, kMaxCardFileBodyBytes},
    Route{"GET", "workshop/balance/ID", show_balance_check},
    Route{"DELETE", "workshop/balance/ID", drop_balance_check},
};

}  // namespace

std::span<const Route> workshop_routes() { return kWorkshopRoutes; }

}  // namespace swdb::service
