#include "terminal/completions.h"

#include <algorithm>

#include "base/error.h"
#include "base/unicode.h"
#include "engine/engine.h"
#include "terminal/interpreter.h"
#include "terminal/vocabulary.h"
#include "text/card_names.h"

namespace swdb::terminal {
namespace {

/// The first word of each meaning that `start` begins a word of, in the reader's language.
Lines words_begun(const Locale& locale, std::string_view prefix, std::string_view start) {
  Lines found;
  for (const auto& [key, list] : locale.with_prefix(prefix)) {
    const std::vector<std::string> spellings = typed_words(list);
    const auto word = std::find_if(spellings.begin(), spellings.end(), [&](const auto& spelling) {
      return spelling.size() > 1 && spelling.starts_with(fold(start));
    });
    if (word != spellings.end()) found.push_back(*word);
  }
  return found;
}

class Completions {
 public:
  Completions(const Wording& words, const State& table, const Menu& menu)
      : words_(words), table_(table), menu_(menu) {}

  Lines of(std::string_view typed) {
    if (typed.find(' ') == std::string_view::npos) add_words(typed);
    // A name may be of several words, so the longest end of the line that starts one is taken.
    for (std::size_t start = 0; start <= typed.size(); ++start) {
      if (start > 0 && (typed[start - 1] != ' ' || !lines_.empty())) continue;
      add_names(std::string(typed.substr(0, start)), typed.substr(start));
    }
    return std::move(lines_);
  }

 private:
  std::optional<Order> order_of(const std::string& line) const {
    try {
      return interpret(words_, table_, menu_, line);
    } catch (const Error&) {
      return std::nullopt;
    }
  }

  void add(std::string line) {
    if (std::find(lines_.begin(), lines_.end(), line) == lines_.end()) {
      lines_.push_back(std::move(line));
    }
  }

  void add_words(std::string_view start) {
    const Locale& locale = words_.locale();
    for (const std::string& word : words_begun(locale, "words.answer.", start)) {
      const auto order = order_of(word);
      if (prompt_of(table_) && order && !order->moves.empty()) add(word);
    }
    for (const std::string& word : words_begun(locale, "words.command.", start)) add(word + " ");
    for (const std::string& word : words_begun(locale, "words.pile.", start)) {
      if (const auto order = order_of(word); order && order->kind == Order::Kind::pile) add(word);
    }
  }

  /// Whether a name may follow `before`, though the line is no move yet: an attack's group may
  /// still be too weak.
  bool lists_attackers(const std::string& before) const {
    const Vocabulary links(words_.locale(), "words.link.");
    const std::vector<std::string> typed = typed_words(before);
    return std::any_of(typed.begin(), typed.end(),
                       [&](const std::string& word) { return links.meaning_of(word) == "with"; });
  }

  void add_names(const std::string& before, std::string_view start) {
    if (before.empty() && start.empty()) return;
    const bool attackers = lists_attackers(before);
    for (const Card card : attackers ? in_play() : table_.cards().all()) {
      if (!start.empty() && cards_named(words_, start, {&card, 1}).empty()) continue;
      const std::string line = before + words_.card_name(card);
      const auto order = attackers ? std::nullopt : order_of(line);
      // By itself any name would show its card: only those that make a move are worth a key.
      if (attackers || (order && (!before.empty() || !order->moves.empty()))) add(line);
    }
  }

  std::vector<Card> in_play() const {
    std::vector<Card> cards;
    for (const InPlay& entry : table_.active().play) {
      if (entry.status == Status::ready) cards.push_back(entry.card);
    }
    return cards;
  }

  const Wording& words_;
  const State& table_;
  const Menu& menu_;
  Lines lines_;
};

}  // namespace

Lines completions(const Wording& words, const State& table, const Menu& menu,
                  std::string_view typed) {
  return Completions(words, table, menu).of(typed);
}

}  // namespace swdb::terminal
