#include "notation/move_text.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>

#include "base/error.h"
#include "base/words.h"
#include "engine/engine.h"
#include "engine/queries.h"

namespace swdb {
namespace {

std::string cause_text(Obstacle obstacle) {
  using enum Obstacle;
  switch (obstacle) {
    case none: break;
    case game_over: return tr("the game is over");
    case prompt_pending: return tr("a question must be answered first");
    case not_offered: return tr("it is not on offer");
    case play_area_full: return tr("no more cards fit in play");
    case enemy_card: return tr("it is an enemy card");
    case pay_off_forbidden: return tr("the pay_off rule does not allow it");
    case too_few_resources: return tr("there are too few resources");
    case no_pilots_left: return tr("no pilots are left");
    case no_ability: return tr("the card has no ability to use");
    case already_used: return tr("the ability was already used this turn");
    case ships_act_at_start: return tr("ships use their abilities at the start of the turn");
    case condition_unmet: return tr("what the ability needs does not hold");
    case too_few_cards: return tr("the hand cannot pay the ability's cost");
    case no_effect: return tr("the ability would do nothing");
    case no_attack: return tr("the card has no attack");
    case already_committed: return tr("the card is already committed");
    case already_attacked: return tr("the card has already attacked");
    case empty_group: return tr("no card is committed");
    case not_a_target: return tr("the card is not a target");
    case ship_in_group: return tr("ships cannot attack the row");
    case too_little_attack: return tr("the group's attack is too low");
    case no_card_for_cost: return tr("there is no card with which to pay the ability's cost");
    case closed_to_group: return tr("the unit that makes the card a target is not in the group");
    case free_pay_off: return tr("a free card cannot be paid off while the galaxy deck is empty");
  }
  return "";
}

constexpr std::array kAnswerZones{Zone::hand,       Zone::discard,        Zone::bases,
                                  Zone::row,        Zone::galaxy_discard, Zone::galaxy_deck,
                                  Zone::enemy_hand, Zone::enemy_play,     Zone::exile,
                                  Zone::play,       Zone::deck,           Zone::enemy_discard};

/// The cards of a zone as the seat that must move sees it, in the order of a position.
std::vector<Card> cards_in(const State& state, Zone zone) {
  const Seat mover = to_move(state).value_or(state.turn);
  const Player& own = state.players[mover];
  const Player& other = state.players[opponent(mover)];
  const auto copy = [](const auto& pile) { return std::vector<Card>(pile.begin(), pile.end()); };
  const auto in_play = [](const Player& player) {
    std::vector<Card> cards;
    for (const InPlay& entry : player.play) cards.push_back(entry.card);
    return cards;
  };
  switch (zone) {
    case Zone::hand: return copy(own.hand);
    case Zone::discard: return copy(own.discard);
    case Zone::exile: return copy(own.exile);
    case Zone::deck: return {own.deck.end() - own.known_on_deck, own.deck.end()};
    case Zone::enemy_discard: return copy(other.discard);
    case Zone::play: return in_play(own);
    case Zone::row: return copy(state.row);
    case Zone::galaxy_discard: return copy(state.galaxy_discard);
    case Zone::enemy_play: return in_play(other);
    case Zone::pilots: {
      std::vector<Card> pilots(state.pilots, state.cards().pilot);
      return pilots;
    }
    case Zone::enemy_hand: return copy(other.hand);
    case Zone::galaxy_deck: {
      const int seen = std::min<int>(2, own.known_on_galaxy);
      return {state.galaxy_deck.end() - seen, state.galaxy_deck.end()};
    }
    default: return {};
  }
}

/// Whether moves say which copy of a card in this zone they mean.
bool tells_copies_apart(Zone zone) {
  return zone == Zone::row || zone == Zone::play || zone == Zone::enemy_play;
}

/// `move` on each copy of its card, in order. There is always one, to be refused if it is absent.
std::vector<Move> on_each_copy(const State& state, Move move) {
  // A set position may have Pilots in the row too: their pile then counts as the last copy.
  const bool from_pile = move.verb == Verb::buy && move.card == state.cards().pilot;
  if (from_pile) move.zone = Zone::row;
  std::vector<Move> moves;
  const std::vector<Card> cards = cards_in(state, move.zone);
  for (std::size_t place = 0; place < cards.size(); ++place) {
    if (cards[place] != move.card) continue;
    moves.push_back(Move::on(move.verb, move.zone, move.card,
                             tells_copies_apart(move.zone) ? static_cast<int>(place) : 0));
  }
  if (from_pile) moves.push_back(Move::on(Verb::buy, Zone::pilots, move.card));
  if (moves.empty()) moves.push_back(Move::on(move.verb, move.zone, move.card));
  return moves;
}

std::vector<std::string_view> split_words(std::string_view text) {
  constexpr std::string_view kSpace = " \t\r\n";
  std::vector<std::string_view> words;
  for (auto start = text.find_first_not_of(kSpace);
       start != std::string_view::npos && words.size() < 4;) {
    const auto end = text.find_first_of(kSpace, start);
    words.push_back(text.substr(start, end - start));
    start = text.find_first_not_of(kSpace, end);
  }
  return words;
}

template <class Enum>
Enum word_as(std::string_view word, std::string_view what) {
  if (const auto value = named<Enum>(word)) return *value;
  throw Error(tr("unknown {} {}{}", what, quote(word), did_you_mean(word, all_names<Enum>())));
}

Zone zone_for(const State& state, Verb verb, Card card) {
  switch (verb) {
    case Verb::play: return Zone::hand;
    case Verb::use: return state.type(card).kind == Kind::base ? Zone::base : Zone::play;
    case Verb::commit: return Zone::play;
    case Verb::chip: return Zone::enemy_play;
    default: return Zone::row;
  }
}

/// The moves that `name`, CARD or CARD#N, could mean.
std::vector<Move> moves_on(const State& state, Verb verb, std::optional<Zone> zone,
                           std::string_view name) {
  const auto mark = name.find('#');
  const Card card = parse_card(state.cards(), name.substr(0, mark));
  const Zone place = zone.value_or(zone_for(state, verb, card));
  std::vector<Move> copies = on_each_copy(state, Move::on(verb, place, card));
  if (mark == std::string_view::npos) return copies;

  const std::string_view digits = name.substr(mark + 1);
  std::size_t number = 0;
  const auto read = std::from_chars(digits.data(), digits.data() + digits.size(), number);
  if (read.ptr != digits.data() + digits.size() || number < 1 || number > copies.size()) {
    throw Error(tr("there is no copy {} in {}", quote(name), name_of(place)));
  }
  return {copies[number - 1]};
}

std::vector<Move> readings_of(const State& state, std::string_view text) {
  const std::vector<std::string_view> words = split_words(text);
  if (words.empty()) throw Error(tr("the move is empty"));
  const auto verb = word_as<Verb>(words[0], tr("move"));
  if (verb == Verb::end || verb == Verb::skip) {
    if (words.size() == 1) return {verb == Verb::end ? Move::end() : Move::skip()};
    throw Error(tr("nothing may follow \"{}\"", words[0]));
  }
  if (verb == Verb::choose) {
    if (words.size() == 2) return {Move::choose(word_as<Word>(words[1], tr("answer")))};
    if (words.size() != 3) throw Error(tr(R"("choose" takes a word, or a zone and a card)"));
    const auto zone = word_as<Zone>(words[1], tr("zone"));
    if (std::ranges::find(kAnswerZones, zone) == kAnswerZones.end()) {
      throw Error(tr("cards are never chosen from \"{}\"", words[1]));
    }
    return moves_on(state, verb, zone, words[2]);
  }
  if (words.size() != 2) throw Error(tr("\"{}\" takes one card", words[0]));
  if (verb == Verb::resolve && words[1] == "base") return {Move::resolve_base()};
  return moves_on(state, verb, std::nullopt, words[1]);
}

std::string cause_of_refusal(const State& state, Move move) {
  const Obstacle obstacle = why_not(state, move);
  const bool listed_zone = move.zone == Zone::hand || tells_copies_apart(move.zone);
  if (obstacle == Obstacle::not_offered && listed_zone) {
    const std::vector<Card> cards = cards_in(state, move.zone);
    if (std::ranges::find(cards, move.card) == cards.end()) {
      return tr("there is no such card in {}", name_of(move.zone));
    }
  }
  return cause_text(obstacle);
}

}  // namespace

std::string card_text(const CardSet& cards, Card card) {
  return cards[card].id + (is_borrowed(card) ? "*" : "");
}

Card parse_card(const CardSet& cards, std::string_view text) {
  if (!text.ends_with('*')) return cards.at(text);
  return borrowed(cards.at(text.substr(0, text.size() - 1)));
}

std::string move_text(const State& state, Move move) {
  std::string text(name_of(move.verb));
  if (move.verb == Verb::end || move.verb == Verb::skip) return text;
  if (move == Move::resolve_base()) return text + " base";
  if (move.is_word()) return fmt::format("{} {}", text, name_of(move.word()));
  if (move.verb == Verb::choose) text += fmt::format(" {}", name_of(move.zone));
  text += " " + card_text(state.cards(), move.card);
  if (!tells_copies_apart(move.zone) && move.zone != Zone::pilots) return text;

  const std::vector<Move> copies = on_each_copy(state, move);
  const auto meant = std::ranges::find(copies, move);
  if (std::none_of(copies.begin(), meant, [&](Move other) { return is_legal(state, other); })) {
    return text;
  }
  return fmt::format("{}#{}", text, meant - copies.begin() + 1);
}

std::vector<std::string> legal_move_texts(const State& state) {
  std::vector<std::string> texts;
  for (const Move move : legal_moves(state)) texts.push_back(move_text(state, move));
  return texts;
}

Move parse_move(const State& state, std::string_view text) {
  const std::vector<Move> readings = readings_of(state, text);
  for (const Move move : readings) {
    if (is_legal(state, move)) return move;
  }
  throw Error(tr("{} is not legal: {}", quote(text), cause_of_refusal(state, readings.front())));
}

}  // namespace swdb
