#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "base/embedded.h"
#include "base/error.h"
#include "base/words.h"
#include "cards/card_file.h"
#include "cli/options.h"
#include "terminal/card_names.h"
#include "terminal/console.h"
#include "terminal/painter.h"
#include "text/card_json.h"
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

class ListCards : public Command {
 public:
  void declare(Parameters& parameters) override {
    parameters.texts("WORD", "WORD", query_);
    cards_.declare(parameters);
    parameters.flag("--json", json_);
    parameters.flag("--plain", plain_);
    parameters.flag("--export", export_);
    parameters.text("--check", "FILE", check_);
  }

  int run(const Locale& locale) override {
    const bool lists = !query_.empty() || cards_.given() || json_;
    if (lists + export_ + !check_.empty() > 1) throw Error(locale("cards.one_job"));
    if (export_) {
      fmt::print("{}", *embedded_file("cards/core.toml"));
    } else if (!check_.empty()) {
      check(locale);
    } else {
      const CardSetPtr cards = cards_.load();
      list({locale, *cards});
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

  void list(const Wording& words) const {
    const std::string query = fmt::format("{}", fmt::join(query_, " "));
    const std::vector<Card> found = search(words, query);
    if (json_) return print_json(words, found);
    if (found.empty()) {
      std::string message = words("cards.none", {{"words", quote(query)}});
      if (const auto nearest = nearest_card(words, query, words.cards().all())) {
        message += " " + words("cli.did_you_mean", {{"word", words.card_name(*nearest)}});
      }
      throw Error(message);
    }
    const Look look = page_look(plain_);
    const int width = look == Look::plain ? kUnlimitedWidth : output_width();
    for (const Card card : found) {
      fmt::print("{}{}", card == found.front() ? "" : "\n",
                 join_lines(Painter(words, look).card_face(card, width)));
    }
  }

  static void print_json(const Wording& words, const std::vector<Card>& found) {
    json::array cards;
    for (const Card card : found) {
      json::object entry = card_json(words, card);
      for (const char* key : {"text", "reward"}) entry[key] = words.flatten(entry[key].as_string());
      cards.push_back(std::move(entry));
    }
    fmt::print("{}\n", to_text(json::object{{"cards", std::move(cards)}}));
  }

  std::vector<std::string> query_;
  CardsOption cards_;
  bool json_ = false;
  bool plain_ = false;
  bool export_ = false;
  std::string check_;
};

}  // namespace

std::unique_ptr<Command> cards_command() { return std::make_unique<ListCards>(); }

}  // namespace swdb::cli
