#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "base/embedded.h"
#include "base/error.h"
#include "base/words.h"
#include "cards/card_file.h"
#include "cards/catalogue.h"
#include "cli/options.h"
#include "terminal/console.h"
#include "terminal/painter.h"
#include "text/card_json.h"
#include "text/card_names.h"
#include "text/card_text.h"

namespace swdb::cli {
namespace {

using namespace terminal;

/// Everything that a search looks at.
std::string searched_text(const Wording& words, Card card) {
  const CardType& type = words.cards()[card];
  Lines parts{type.id,
              words.card_name(card),
              words.faction_name(type.faction),
              words.kind_name(type.kind),
              type.unique ? words("face.unique") : "",
              words.flatten(ability_text(words, card)),
              words.flatten(reward_text(words, card))};
  append(parts, words.card_aliases(card));
  append(parts, words.trait_names(card));
  return join_lines(parts);
}

/// The cards that the query names, then those with a word that starts with each of its words.
std::vector<Card> search(const Wording& words, const std::string& query) {
  const std::vector<Card> all = words.cards().all();
  const Lines wanted = typed_words(query);
  std::vector<Card> found = cards_named(words, query, all);
  for (const Card card : all) {
    const Lines present = typed_words(searched_text(words, card));
    const bool fits = std::all_of(wanted.begin(), wanted.end(), [&](const std::string& start) {
      return std::any_of(present.begin(), present.end(),
                         [&](const std::string& word) { return word.starts_with(start); });
    });
    if (fits && std::find(found.begin(), found.end(), card) == found.end()) found.push_back(card);
  }
  return found;
}

/// The built-in cards that `search` finds.
std::vector<CatalogueCard> search_catalogue(const Locale& locale, const std::string& query) {
  std::vector<CatalogueCard> found;
  std::map<const CardSet*, std::vector<Card>> in_set;
  for (const CatalogueCard& entry : catalogue_cards()) {
    if (!in_set.contains(entry.set)) in_set[entry.set] = search({locale, *entry.set}, query);
    if (std::ranges::count(in_set[entry.set], entry.card) > 0) found.push_back(entry);
  }
  return found;
}

class ListCards : public Command {
 public:
  void declare(Parameters& parameters) override {
    parameters.texts("WORD", "WORD", query_);
    cards_.declare(parameters);
    matchup_.declare(parameters);
    parameters.flag("--json", json_);
    parameters.flag("--plain", plain_);
    parameters.flag("--export", export_);
    parameters.text("--check", "FILE", check_);
  }

  int run(const Locale& locale) override {
    const bool lists = !query_.empty() || cards_.given() || matchup_.given() || json_;
    if (lists + export_ + !check_.empty() > 1) throw Error(locale("cards.one_job"));
    if (export_) {
      fmt::print("{}", *embedded_file("cards/core.toml"));
    } else if (!check_.empty()) {
      check(locale);
    } else {
      list(locale, matchup_.apply_to(cards_.load()));
    }
    return 0;
  }

 private:
  void check(const Locale& locale) const {
    const CardSetPtr cards = load_card_set(check_);
    const auto bases = std::count_if(cards->types.begin(), cards->types.end(),
                                     [](const CardType& type) { return type.kind == Kind::base; });
    fmt::print("{}\n", locale("cards.good", {{"file", check_},
                                             {"cards", std::ssize(cards->all()) - bases},
                                             {"bases", bases}}));
  }

  void list(const Locale& locale, const CardSetPtr& cards) const {
    const Wording words(locale, *cards);
    const std::string query = fmt::format("{}", fmt::join(query_, " "));
    std::vector<CatalogueCard> found;
    for (const Card card : search(words, query)) found.push_back({cards.get(), card});
    // What the core game lacks may be in another box.
    if (found.empty() && !cards_.given() && !matchup_.given())
      found = search_catalogue(locale, query);
    if (json_) return print_json(locale, found);
    if (found.empty()) {
      std::string message = words("cards.none", {{"words", quote(query)}});
      if (const auto nearest = nearest_card(words, query, words.cards().all())) {
        message += " " + words("cli.did_you_mean", {{"word", words.card_name(*nearest)}});
      }
      throw Error(message);
    }
    const Look look = page_look(plain_);
    const int width = look == Look::plain ? kUnlimitedWidth : output_width();
    for (const CatalogueCard& entry : found) {
      fmt::print("{}{}", &entry == found.data() ? "" : "\n",
                 join_lines(Painter({locale, *entry.set}, look).card_face(entry.card, width)));
    }
    for (const Box& box : boxes()) {
      const auto is_in = [&](const auto& entry) { return (*entry.set)[entry.card].box == box.id; };
      if (box.doubt.empty() || std::ranges::none_of(found, is_in)) continue;
      const std::string note = locale("box." + box.id) + ": " + translated(locale, box.doubt);
      fmt::print("\n{}", join_lines(wrap(note, width)));
    }
  }

  static void print_json(const Locale& locale, const std::vector<CatalogueCard>& found) {
    json::array cards;
    for (const auto& [set, card] : found) {
      const Wording words(locale, *set);
      json::object entry = card_json(words, card);
      for (const char* key : {"text", "reward"}) entry[key] = words.flatten(entry[key].as_string());
      cards.push_back(std::move(entry));
    }
    fmt::print("{}\n", to_text(json::object{{"cards", std::move(cards)}}));
  }

  std::vector<std::string> query_;
  CardsOption cards_;
  MatchupOptions matchup_;
  bool json_ = false;
  bool plain_ = false;
  bool export_ = false;
  std::string check_;
};

}  // namespace

std::unique_ptr<Command> cards_command() { return std::make_unique<ListCards>(); }

}  // namespace swdb::cli
