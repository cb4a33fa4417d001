#include "game/sketch/filling.h"

#include <algorithm>

namespace swdb::sketch {
namespace {

using Cards = std::vector<Card>;

int size_of(const Cards& cards) { return static_cast<int>(cards.size()); }

void add_nulls(Listed& pile, int count) {
  pile.cards.resize(pile.cards.size() + std::max(0, count), kUnknown);
  pile.given = true;
}

/// The copies from one supply that the outline names nowhere.
Cards spare(const Outline& outline, const CardSet& cards, Supply supply,
            std::optional<Seat> seat = {}) {
  Cards found;
  for (const Card card : cards.all()) {
    const CardType& type = cards[card];
    if (type.supply != supply || (seat && type.faction != faction_of(*seat))) continue;
    const int copies = type.kind == Kind::base ? 1 : type.copies;
    found.insert(found.end(), std::max(0, copies - outline.count(card)), card);
  }
  return found;
}

void append(Cards& cards, const Cards& more) {
  cards.insert(cards.end(), more.begin(), more.end());
}

Cards spare_bases(const Outline& outline, const CardSet& cards, Seat seat) {
  Cards bases = spare(outline, cards, Supply::beginner_base, seat);
  append(bases, spare(outline, cards, Supply::base, seat));
  return bases;
}

void add_missing_bases(Outline& outline, const CardSet& cards, const Rules& rules, Seat seat) {
  Listed& base = outline.at(seat, "base");
  Listed& lost = outline.at(seat, "lost");
  Listed& reserve = outline.at(seat, "bases");
  // The game opens with the starting base, so it is lost if another is in play.
  if (!lost.given) lost.cards = spare(outline, cards, Supply::starting_base, seat);
  lost.given = true;
  if (reserve.given) return;
  if (rules.hides_reserves()) {
    const int left = kReserveSize + 1 - size_of(base.cards) - size_of(lost.cards);
    return add_nulls(reserve, std::min(left, size_of(spare_bases(outline, cards, seat))));
  }
  reserve.given = true;
  reserve.cards = rules.bases == BaseDeal::all ? spare_bases(outline, cards, seat)
                                               : spare(outline, cards, Supply::beginner_base, seat);
  reserve.cards.resize(std::max(0, size_of(reserve.cards) - std::max(0, lost.nulls() - 1)));
}

bool takes_unseen(const Listed& pile, std::optional<Seat> owner) {
  return pile.owner == owner && !pile.holds_bases() && pile.key != "unseen";
}

class Filler {
 public:
  Filler(const Wording& words, Outline& outline, int pilots, Random& random)
      : words_(words),
        cards_(words.cards()),
        outline_(outline),
        random_(random),
        box_(spare(outline, cards_, Supply::galaxy)) {
    shuffle(box_, random_);
    // Pilots that have left their pile are somebody's, so they are the first guess.
    const Cards unnamed = spare(outline, cards_, Supply::pilots);
    box_.insert(box_.begin(), std::max(0, size_of(unnamed) - pilots), cards_.pilot);
  }

  std::vector<Blank> fill() && {
    PerSeat<Cards> owned;
    PerSeat<int> to_guess;
    for (const Seat seat : kSeats) {
      fill_bases(seat);
      owned[seat] = behind_nulls(seat);
      Cards starters = spare_starters(outline_, cards_, seat);
      shuffle(starters, random_);
      const int nulls = nulls_of(outline_, seat);
      const int bought = outline_.at(seat, "unseen").nulls();
      append(owned[seat], starters);
      owned[seat].resize(std::min(size_of(owned[seat]), nulls - bought));
      to_guess[seat] = nulls - size_of(owned[seat]);
    }
    for (const Seat seat : kSeats) {
      std::vector<Blank> found = blanks_for(seat, owned[seat]);
      for (; to_guess[seat] > 0; --to_guess[seat])
        found.push_back({seat, {}, guess(seat, to_guess[opponent(seat)]), true});
      deal(seat, std::move(found));
    }
    fill_galaxy();
    return std::move(blanks_);
  }

 private:
  static std::vector<Blank> blanks_for(std::optional<Seat> owner, const Cards& cards) {
    std::vector<Blank> blanks;
    blanks.reserve(cards.size());
    for (const Card card : cards) blanks.push_back({owner, {}, card});
    return blanks;
  }

  /// What `unseen` names.
  Cards behind_nulls(std::optional<Seat> owner) {
    Cards cards = outline_.at(owner, "unseen").cards;
    if (const int nulls = nulls_of(outline_, owner); size_of(cards) > nulls) {
      impossible(words_, "too_many_unseen",
                 {{"card", cards.back() == kUnknown ? "?" : words_.card(cards.back())},
                  {"place", pile_name(words_, owner, "unseen")},
                  {"count", size_of(cards)},
                  {"nulls", nulls}});
    }
    std::erase(cards, kUnknown);
    return cards;
  }

  /// A card that the seat could have bought, leaving enough for the `others` that its rival needs.
  Card guess(Seat seat, int others) {
    const auto open_to = [&](Seat buyer) {
      return
          [this, buyer](Card card) { return cards_[card].faction != faction_of(opponent(buyer)); };
    };
    const bool plenty = std::ranges::count_if(box_, open_to(opponent(seat))) > others;
    auto found = std::ranges::find_if(box_, [&](Card card) {
      return open_to(seat)(card) && (plenty || !open_to(opponent(seat))(card));
    });
    if (found == box_.end() && cards_.features.mixes_factions) found = box_.begin();
    if (found == box_.end())
      impossible(words_, "box_empty", {{"place", pile_name(words_, seat, "unseen")}});
    const Card card = *found;
    box_.erase(found);
    return card;
  }

  void deal(std::optional<Seat> owner, std::vector<Blank> found) {
    shuffle(found, random_);
    for (Listed& pile : outline_.all()) {
      if (!takes_unseen(pile, owner)) continue;
      for (Card& card : pile.cards) {
        if (card != kUnknown) continue;
        Blank blank = found.back();
        found.pop_back();
        card = blank.card;
        blank.pile = pile.key;
        blank.guessed |= pile.key != "hand" && !pile.key.ends_with("deck");
        blanks_.push_back(blank);
      }
    }
    outline_.at(owner, "unseen").cards.clear();
  }

  void fill_bases(Seat seat) {
    Cards bases = spare_bases(outline_, cards_, seat);
    shuffle(bases, random_);
    if (outline_.at(seat, "lost").nulls() > 0)
      append(bases, spare(outline_, cards_, Supply::starting_base, seat));
    for (const std::string_view key : {"lost", "bases"}) {
      for (Card& base : outline_.at(seat, key).cards) {
        if (base != kUnknown) continue;
        if (bases.empty())
          impossible(words_, "box_empty", {{"place", pile_name(words_, seat, key)}});
        base = bases.back();
        bases.pop_back();
        blanks_.push_back({seat, key, base});
      }
    }
  }

  void fill_galaxy() {
    std::erase(box_, cards_.pilot);
    if (Listed& deck = outline_.at({}, "galaxy_deck"); deck.open_ended)
      add_nulls(deck, outline_.at({}, "unseen").named() + size_of(box_) - nulls_of(outline_, {}));
    Cards cards = behind_nulls({});
    append(cards, box_);
    const int nulls = nulls_of(outline_, {});
    if (size_of(cards) < nulls)
      impossible(words_, "box_empty", {{"place", pile_name(words_, {}, "galaxy_deck")}});
    cards.resize(nulls);
    deal({}, blanks_for({}, cards));
  }

  const Wording& words_;
  const CardSet& cards_;
  Outline& outline_;
  Random& random_;
  Cards box_;  ///< What is still to be had, in the order in which it is taken.
  std::vector<Blank> blanks_;
};

}  // namespace

int nulls_of(const Outline& outline, std::optional<Seat> owner) {
  int nulls = 0;
  for (const Listed& pile : outline.all()) nulls += takes_unseen(pile, owner) ? pile.nulls() : 0;
  return nulls;
}

Cards spare_starters(const Outline& outline, const CardSet& cards, Seat seat) {
  return spare(outline, cards, Supply::starter, seat);
}

void add_missing_piles(Outline& outline, const CardSet& cards, const Rules& rules, Seat turn) {
  for (const Seat seat : kSeats) {
    add_missing_bases(outline, cards, rules, seat);
    const auto unplaced = [&] {
      return size_of(outline.at(seat, "unseen").cards) +
             size_of(spare_starters(outline, cards, seat)) - nulls_of(outline, seat);
    };
    if (Listed& hand = outline.at(seat, "hand"); !hand.given && seat != turn)
      add_nulls(hand, std::min(kHandSize, unplaced()));
    if (Listed& deck = outline.at(seat, "deck"); !deck.given || deck.open_ended)
      add_nulls(deck, unplaced());
  }
  Listed& galaxy = outline.at({}, "galaxy_deck");
  galaxy.open_ended |= !galaxy.given;
}

std::vector<Blank> fill_nulls(const Wording& words, Outline& outline, int pilots, Random& random) {
  return Filler(words, outline, pilots, random).fill();
}

}  // namespace swdb::sketch
