#include "terminal/interpreter.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "base/error.h"
#include "base/words.h"
#include "engine/engine.h"
#include "game/advice.h"
#include "notation/move_text.h"
#include "terminal/vocabulary.h"
#include "text/card_names.h"
#include "text/decision_text.h"

namespace swdb::terminal {
namespace {

using Words = std::span<const std::string>;

/// Shorter than this, a name by itself is more likely a slip than a card to play.
constexpr std::size_t kShortestBareName = 3;

constexpr std::array<std::pair<std::string_view, Order::Kind>, 9> kLoneCommands{{
    {"back", Order::Kind::back},
    {"undo", Order::Kind::undo},
    {"nudge", Order::Kind::nudge},
    {"table", Order::Kind::table},
    {"log", Order::Kind::log},
    {"rules", Order::Kind::rules},
    {"help", Order::Kind::help},
    {"resign", Order::Kind::resign},
    {"quit", Order::Kind::quit},
}};

std::string joined(Words words) { return fmt::format("{}", fmt::join(words, " ")); }

std::vector<Card> cards_named_by(const std::vector<Move>& moves) {
  std::vector<Card> cards(moves.size());
  std::transform(moves.begin(), moves.end(), cards.begin(), [](Move move) { return move.card; });
  return cards;
}

class Interpreter {
 public:
  Interpreter(const Wording& words, const State& table, const Menu& menu)
      : words_(words), table_(table), menu_(menu) {}

  Order read(std::string_view line) const {
    const std::vector<std::string> all = typed_words(line);
    if (all.empty()) {
      return {.kind = line.find('?') == std::string_view::npos ? Order::Kind::table
                                                               : Order::Kind::help};
    }
    if (const auto move = protocol_move(line)) return {.moves = {*move}};
    if (const auto number = all.size() == 1 ? number_in(all[0]) : std::nullopt) {
      return numbered(line.starts_with('-') ? -*number : *number);
    }
    if (prompt_of(table_)) {
      if (const auto move = answer(all)) return {.moves = {*move}};
    }
    const auto order =
        starts_with_command(all) ? command(all.front(), Words(all).subspan(1)) : std::nullopt;
    return order ? *order : bare_name(all);
  }

 private:
  [[noreturn]] void refuse(std::string_view key, Arguments arguments = {}) const {
    throw Error(words_.sentence(key, arguments));
  }

  /// "b wing" is a card, and no order to buy the nearest wing.
  bool starts_with_command(Words typed) const {
    const std::vector<std::string> ids = table_.cards().ids();
    const bool names_card = typed.size() > 1 && typed[1].size() > 1 &&
                            std::any_of(ids.begin(), ids.end(), [&](const std::string& id) {
                              return id.starts_with(typed[0] + "-" + typed[1]);
                            });
    return !names_card && !commands_.meaning_of(typed.front()).empty();
  }

  std::optional<Move> protocol_move(std::string_view line) const {
    try {
      return parse_move(table_, fold(line));
    } catch (const Error&) {
      return std::nullopt;
    }
  }

  Order numbered(int number) const {
    if (number < 1 || number > std::ssize(menu_))
      refuse("typed.no_number", {{"count", menu_.size()}});
    return menu_[number - 1].order;
  }

  /// The one card among these that the words name. `absent` is the entry that refuses another.
  Card pick(Words name, const std::vector<Card>& among, std::string_view absent) const {
    if (name.empty()) refuse("typed.which_card");
    const std::string typed = joined(name);
    std::vector<Card> found = cards_named(words_, typed, among);
    if (found.size() == 1) return found.front();
    if (!found.empty()) {
      std::vector<RichText> names;
      names.reserve(found.size());
      for (const Card card : found) names.push_back(words_.card(card));
      constexpr std::size_t kMostNamed = 5;
      refuse(names.size() > kMostNamed ? "typed.too_short" : "typed.ambiguous",
             {{"cards", words_.locale().one_of(names)}});
    }
    found = cards_named(words_, typed, table_.cards().all());
    if (found.size() == 1) refuse(absent, {{"card", words_.card(found.front())}});
    auto nearest = nearest_card(words_, typed, among);
    if (!nearest && !found.empty()) refuse(absent, {{"card", quote(typed)}});
    if (!nearest) nearest = nearest_card(words_, typed, table_.cards().all());
    refuse(nearest ? "typed.card_slip" : "typed.no_card",
           {{"word", quote(typed)}, {"card", words_.card(nearest.value_or(Card::none))}});
  }

  /// The first legal one of the moves on the named card, or else why there is none.
  Move pick_move(Words name, const std::vector<Move>& moves, std::string_view absent) const {
    const Card card = pick(name, cards_named_by(moves), absent);
    std::optional<Move> barred;
    for (const Move move : moves) {
      if (plain(move.card) != card) continue;
      if (is_legal(table_, move)) return move;
      barred = move;
    }
    refuse_move(table_, *barred, why_not(table_, *barred));
  }

  [[noreturn]] void refuse_move(const State& table, Move move, Obstacle obstacle) const {
    const RichText reason = obstacle_text(words_, table, move, obstacle);
    if (move.card == Card::none) throw Error(reason);
    refuse("typed.refused", {{"card", words_.card(move.card)}, {"reason", reason}});
  }

  /// `verb` on each card of the places where it applies, legal or not.
  std::vector<Move> tries(Verb verb) const {
    const Player& player = table_.active();
    std::vector<Move> moves;
    if (verb == Verb::play) {
      for (const Card card : player.hand) moves.push_back(Move::play(card));
    } else if (verb == Verb::use || verb == Verb::commit) {
      for (int slot = 0; slot < player.play.size(); ++slot) {
        moves.push_back(Move::on(verb, Zone::play, player.play[slot].card, slot));
      }
      if (verb == Verb::use) moves.push_back(Move::on(verb, Zone::base, player.base));
    } else {
      for (int index = 0; index < table_.row.size(); ++index) {
        moves.push_back(Move::on(verb, Zone::row, table_.row[index], index));
      }
      if (verb != Verb::resolve)
        moves.push_back(Move::on(verb, Zone::pilots, table_.cards().pilot));
    }
    return moves;
  }

  bool is_only(Words words, std::string_view meaning) const {
    return !words.empty() && words.size() <= 2 && links_.meaning_of(words.back()) == meaning &&
           (words.size() == 1 || links_.meaning_of(words.front()) == "article");
  }

  /// The name among words such as "the ability of" and "from the row", which may be part of it.
  Words name_in(Words words) const {
    const auto is_filler = [&](const std::string& word) {
      const std::string meaning = links_.meaning_of(word);
      return meaning == "article" || meaning == "filler";
    };
    const std::size_t leading =
        std::find_if_not(words.begin(), words.end(), is_filler) - words.begin();
    const std::size_t trailing =
        std::find_if_not(words.rbegin(), words.rend(), is_filler) - words.rbegin();
    if (leading == words.size()) return words.last(std::min<std::size_t>(leading, 1));
    for (std::size_t first = 0; first <= leading; ++first) {
      for (std::size_t cut = 0; cut <= trailing && first + cut < words.size(); ++cut) {
        const Words name = words.subspan(first, words.size() - first - cut);
        if (!cards_named(words_, joined(name), table_.cards().all()).empty()) return name;
      }
    }
    return words.subspan(leading, words.size() - leading - trailing);
  }

  /// The cards of "stormtrooper and stormtrooper and at-st", each a different copy.
  Group named_group(Words names) const {
    Group group;
    while (!names.empty()) {
      std::vector<Move> left = tries(Verb::commit);
      std::erase_if(left, [&](Move move) { return group.contains(move.index); });
      const std::vector<Card> cards = cards_named_by(left);
      // Commas are gone by now, so a name is the longest run of words that fits a card.
      std::size_t length = names.size();
      while (length > 1 && (links_.meaning_of(names[length - 1]) == "and" ||
                            cards_named(words_, joined(names.first(length)), cards).empty())) {
        --length;
      }
      const std::string link = length == 1 ? links_.meaning_of(names.front()) : "";
      if (link != "and" && link != "article") {
        group.push_back(pick_move(names.first(length), left, "typed.no_attacker").index);
      }
      names = names.subspan(length);
    }
    return with_committed(table_, group);
  }

  /// "attack [TARGET] [with CARDS]", where the target is the base unless a row card is named.
  Order attack(Words rest, bool committed_only) const {
    const auto with = std::find_if(rest.begin(), rest.end(), [&](const std::string& word) {
      return links_.meaning_of(word) == "with";
    });
    const Words target = name_in({rest.begin(), with});
    const Words attackers(with == rest.end() ? with : with + 1, rest.end());
    const bool everything = is_only(attackers, "all");
    std::optional<Group> group;
    if (committed_only) group.emplace();
    if (!attackers.empty() && !everything) group = named_group(attackers);

    AttackPreview preview;
    std::vector<Card> targets(table_.row.begin(), table_.row.end());
    targets.push_back(table_.passive().base);
    const bool at_base = target.empty() || is_only(target, "base") || is_only(target, "all") ||
                         is_only(target, "filler");
    const int index = at_base ? -1 : table_.row.find(pick(target, targets, "typed.no_target"));
    if (index < 0) {
      preview = preview_base_attack(table_, group.value_or(suggest_base_group(table_)));
    } else {
      if (everything) group = ready_attackers(table_, true);
      preview = preview_row_attack(table_, group.value_or(suggest_row_group(table_, index)), index);
    }
    if (preview.obstacle != Obstacle::none) {
      refuse_move(preview.table, preview.resolve, preview.obstacle);
    }
    return {.moves = preview.moves};
  }

  Order play_all() const {
    if (table_.active().hand.empty()) refuse("typed.empty_hand");
    const Move first = Move::play(table_.active().hand[0]);
    if (!is_legal(table_, first)) refuse_move(table_, first, why_not(table_, first));
    return {.kind = Order::Kind::play_all};
  }

  Order action(const std::string& meaning, Words rest) const {
    if (prompt_of(table_)) refuse("obstacle.prompt_pending");
    if (meaning == "all" || (meaning == "play" && (rest.empty() || is_only(rest, "all")))) {
      return play_all();
    }
    if (meaning == "defeat" && (rest.empty() || links_.meaning_of(rest.front()) == "with" ||
                                is_only(name_in(rest), "filler"))) {
      refuse("typed.which_card");
    }
    if (meaning == "attack" || meaning == "defeat") return attack(rest, false);
    if (meaning == "resolve") return attack(rest, true);
    if (meaning == "end") return {.moves = {Move::end()}};
    const Verb verb = *named<Verb>(meaning);
    if (verb == Verb::skip || verb == Verb::choose) refuse("typed.no_question");
    if (verb == Verb::commit && rest.empty()) return {.kind = Order::Kind::pick_attackers};
    // "Pagar y descartar", as the menu has it.
    if (rest.size() > 1 && links_.meaning_of(rest[0]) == "and" &&
        commands_.meaning_of(rest[1]) == meaning) {
      rest = rest.subspan(2);
    }
    if (verb == Verb::use && is_only(name_in(rest), "base")) {
      const Move move = tries(verb).back();
      if (!is_legal(table_, move)) refuse_move(table_, move, why_not(table_, move));
      return {.moves = {move}};
    }
    const auto* absent = verb == Verb::play                          ? "typed.not_in_hand"
                         : verb == Verb::use || verb == Verb::commit ? "typed.not_in_play"
                                                                     : "typed.not_in_row";
    return {.moves = {pick_move(name_in(rest), tries(verb), absent)}};
  }

  /// By its faction's name or id, with or without a plural's "s".
  bool names_side(const std::string& word) const {
    return std::ranges::any_of(kSeats, [&](Seat seat) {
      const std::string name = fold(words_.faction_name(faction_of(seat)));
      const std::string& id = table_.cards().seat_id(seat);
      return word == name || word + "s" == name || word == id || word == id + "s";
    });
  }

  /// A pile, if every word is about piles: "discard", "opponent's discard pile".
  std::optional<Order> pile(Words name) const {
    std::optional<Order> order;
    for (const std::string& word : name) {
      const std::string meaning = piles_.meaning_of(word);
      if (meaning.empty() && links_.meaning_of(word) != "article" && !names_side(word)) {
        return std::nullopt;
      }
      if (const auto zone = named<Zone>(meaning); zone && !order) {
        order = Order{.kind = Order::Kind::pile, .zone = *zone};
      }
    }
    return order;
  }

  Order look(Words name) const {
    if (const auto order = pile(name)) return *order;
    // "tie" means the TIE that is in sight, if there is only one.
    std::vector<Card> near(table_.row.begin(), table_.row.end());
    for (const Player& player : table_.players.values) {
      near.insert(near.end(), player.hand.begin(), player.hand.end());
      for (const InPlay& entry : player.play) near.push_back(entry.card);
    }
    name = name_in(name);
    if (cards_named(words_, joined(name), near).empty()) near = table_.cards().all();
    return {.kind = Order::Kind::card, .card = pick(name, near, "typed.no_card")};
  }

  std::optional<Order> command(const std::string& word, Words rest) const {
    const std::string meaning = commands_.meaning_of(word);
    for (const auto& [name, kind] : kLoneCommands) {
      if (meaning == name) return rest.empty() ? std::optional(Order{.kind = kind}) : std::nullopt;
    }
    if (meaning == "look") return look(rest);
    if (meaning == "hint") {
      if (rest.empty()) return Order{.kind = Order::Kind::hint};
      return Order{.kind = Order::Kind::follow_hint, .number = number_in(joined(rest)).value_or(0)};
    }
    const bool stray_words =
        !rest.empty() && (meaning == "end" || meaning == "all") && !is_only(rest, "turn");
    return stray_words ? std::nullopt : std::optional(action(meaning, rest));
  }

  /// An answer to the question: a word, or a card with or without a verb before it.
  std::optional<Move> answer(Words typed) const {
    const bool led = typed.size() > 1 && answers_.meaning_of(typed.front()) == "verb";
    const Words name = name_in(typed.subspan(led ? 1 : 0));
    const std::string meaning = name.size() == 1 ? answers_.meaning_of(name.front()) : "";
    const MoveList legal = legal_moves(table_);
    const bool yes_or_no = legal.size() == 2 && legal.contains(Move::skip());
    std::vector<Card> cards;
    for (const Move move : legal) {
      if ((move.is_word() &&
           (name_of(move.word()) == meaning || (yes_or_no && meaning == "yes"))) ||
          (move.verb == Verb::skip && meaning == "skip")) {
        return move;
      }
      cards.push_back(move.card);
    }
    if (meaning == "skip") refuse("typed.no_skip");
    if (!led &&
        (starts_with_command(typed) || pile(typed) || joined(name).size() < kShortestBareName ||
         cards_named(words_, joined(name), cards).empty())) {
      return std::nullopt;
    }
    const Card card = pick(name, cards, "typed.not_offered");
    const auto fits = [card](Move move) { return plain(move.card) == card; };
    if (std::count_if(legal.begin(), legal.end(), fits) > 1) {
      refuse("typed.by_number", {{"card", words_.card(card)}});
    }
    return *std::find_if(legal.begin(), legal.end(), fits);
  }

  /// A card in hand is played; any other card, or a pile, is shown.
  Order bare_name(Words typed) const {
    if (const auto order = pile(typed)) return *order;
    const std::string name = joined(typed);
    const Pile& hand = table_.players[*to_move(table_)].hand;
    const std::vector<Card> all = table_.cards().all();
    if (name.size() >= kShortestBareName) {
      if (!prompt_of(table_) && !cards_named(words_, name, {hand.begin(), hand.end()}).empty()) {
        return action("play", typed);
      }
      if (!cards_named(words_, name, all).empty()) return look(typed);
    }
    const auto word = commands_.nearest(typed.front());
    if (word && *word != typed.front()) {
      refuse("typed.command_slip", {{"word", quote(typed.front())}, {"command", quote(*word)}});
    }
    if (const auto card = nearest_card(words_, name, all)) {
      refuse("typed.card_slip", {{"word", quote(name)}, {"card", words_.card(*card)}});
    }
    refuse("typed.unknown", {{"word", quote(name)}});
  }

  const Wording& words_;
  const State& table_;
  const Menu& menu_;
  Vocabulary commands_{words_.locale(), "words.command."};
  Vocabulary answers_{words_.locale(), "words.answer."};
  Vocabulary piles_{words_.locale(), "words.pile."};
  Vocabulary links_{words_.locale(), "words.link."};
};

}  // namespace

Order interpret(const Wording& words, const State& table, const Menu& menu, std::string_view line) {
  return Interpreter(words, table, menu).read(line);
}

}  // namespace swdb::terminal
