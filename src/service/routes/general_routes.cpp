// The routes that are about no game in particular.

#include <algorithm>

#include "bots/bot.h"
#include "notation/matchup_json.h"
#include "notation/position.h"
#include "service/replies/catalogue.h"
#include "service/routes/call.h"
#include "text/card_json.h"
#include "text/rules_text.h"

namespace swdb::service {
namespace {

json::array strings_json(const std::vector<std::string>& strings) {
  return json::array(strings.begin(), strings.end());
}

/// The cards of the game that the route names, or else the server's.
CardSetPtr cards_of(const Call& call) {
  return call.id.empty() ? call.service.cards : call.room()->game.cards();
}

Response catalogue(const Call& call) {
  const CardSetPtr set = cards_of(call);
  return json_reply(catalogue_json({call.locale, *set}));
}

Response gallery(const Call& call) {
  return json_reply(gallery_json({call.locale, *call.service.cards}));
}

Response health(const Call& /*call*/) { return json_reply({{"ok", true}}); }

/// The tables that the client fetches with their screens, so that its first load stays light.
constexpr std::array<std::string_view, 2> kLaterTables{"mine", "backup"};

/// Those of the table that the route names, or else all but the later ones.
Response strings(const Call& call) {
  json::object entries;
  for (const auto& [key, text] : call.locale.with_prefix("web.")) {
    const std::string_view table = split(key, '.').at(1);
    const bool is_later = std::ranges::find(kLaterTables, table) != kLaterTables.end();
    if (call.id.empty() ? !is_later : table == call.id) entries[key] = text;
  }
  return json_reply(std::move(entries));
}

json::object choice_json(const Choice& choice) {
  return {{"id", choice.id}, {"name", choice.name}, {"help", choice.help}};
}

json::object option_json(const RuleOption& option) {
  const bool is_word = rules_json({}).at(option.id).is_string();
  json::array values;
  for (const Choice& choice : option.values) {
    values.push_back(
        json::object{{"value", is_word ? json::value(choice.id) : parse_json(choice.id)},
                     {"name", choice.name},
                     {"help", choice.help}});
  }
  return {{"id", option.id}, {"name", option.name}, {"values", std::move(values)}};
}

Response setup(const Call& call) {
  json::array presets;
  for (const Preset preset : {Preset::house, Preset::official}) {
    json::object values = rules_json(rules_of(preset));
    values.erase("preset");
    json::object entry = choice_json(describe_preset(call.locale, preset));
    entry["values"] = std::move(values);
    presets.push_back(std::move(entry));
  }
  json::array options;
  for (const RuleOption& option : rule_options(call.locale)) options.push_back(option_json(option));
  json::array bots;
  for (const std::string& level : bot_levels()) {
    bots.push_back(choice_json(describe_bot(call.locale, level)));
  }
  json::object reply{{"presets", std::move(presets)},
                     {"options", std::move(options)},
                     {"bots", std::move(bots)},
                     {"default_bot", kDefaultLevel}};
  add_matchups(reply, {call.locale, *call.service.cards});
  return json_reply(std::move(reply));
}

Response rules_page(const Call& call) {
  const CardSetPtr set = cards_for(call.body(), cards_of(call));
  const json::value* rules = call.given("rules");
  json::array sections;
  for (const auto& section :
       explain_rules({call.locale, *set}, rules ? parse_rules(*rules) : Rules{})) {
    sections.push_back(
        json::object{{"title", section.title}, {"paragraphs", strings_json(section.paragraphs)}});
  }
  return json_reply({{"sections", std::move(sections)}});
}

Response sharing(const Call& call) {
  const Network& network = call.network();
  return json_reply({{"origin", network.shared_origin()}, {"loopback", !network.is_shared()}});
}

Response qr_code(const Call& call) {
  return json_reply({{"rows", strings_json(call.network().qr_code(call.text("text")))}});
}

constexpr std::array kGeneralRoutes{
    Route{"GET", "health", health},
    Route{"GET", "strings", strings},
    Route{"GET", "strings/ID", strings},
    Route{"GET", "cards", catalogue},
    Route{"GET", "games/ID/cards", catalogue},
    Route{"GET", "setup", setup},
    Route{"POST", "rules", rules_page},
    Route{"POST", "games/ID/rules", rules_page},
    Route{"GET", "catalogue", gallery},
    Route{"GET", "sharing", sharing},
    Route{"POST", "qr", qr_code},
};

}  // namespace

std::span<const Route> general_routes() { return kGeneralRoutes; }

}  // namespace swdb::service
