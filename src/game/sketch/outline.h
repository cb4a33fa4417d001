#pragma once

#include "game/sketch/sketch.h"

// The piles of a sketch, between reading them and filling them.

namespace swdb::sketch {

struct Listed {
  std::optional<Seat> owner;
  std::string_view key;
  std::vector<Card> cards{};  ///< Top first, with kUnknown for a null.
  bool given = false;
  bool open_ended = false;  ///< It goes on with whatever the box leaves for it.

  int nulls() const;
  int named() const { return static_cast<int>(cards.size()) - nulls(); }
  bool holds_bases() const { return key == "base" || key == "bases" || key == "lost"; }
};

/// Every list of cards in a sketch. A `base` is a list of one, and `unseen` is a pile of each seat
/// and of the galaxy.
class Outline {
 public:
  Outline(const json::object& sketch, const CardSet& cards, Gaps gaps);

  Listed& at(std::optional<Seat> owner, std::string_view key);
  std::vector<Listed>& all() { return piles_; }
  const std::vector<Listed>& all() const { return piles_; }

  /// How often the sketch names a card.
  int count(Card card) const;

 private:
  std::vector<Listed> piles_;
};

/// "Hand (Rebels)".
std::string pile_name(const Wording& words, std::optional<Seat> owner, std::string_view key);

[[noreturn]] void impossible(const Wording& words, std::string_view cause, Arguments arguments);

/// Refuses a card that is where it cannot be, that the box has too few of, or that its damage would
/// have destroyed.
void check_against_box(const Wording& words, const json::object& sketch, Outline& outline);

}  // namespace swdb::sketch
