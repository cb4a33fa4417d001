#pragma once

#include "terminal/layout.h"
#include "text/wording.h"

namespace swdb::terminal {

enum class Look : std::uint8_t {
  plain,
  colour,
  table,  ///< Colour, and symbols for the icons.
};

/// For text that is printed once: colour, if standard output welcomes it and `plain` is not asked.
Look page_look(bool plain);

enum class Ink : std::uint8_t {
  empire,
  rebel,
  separatist,
  republic,
  mandalorian,
  neutral,
  attack,
  resources,
  force,
  damage,
  strong,
  faint,
  number,
  warning,
};

/// Puts text and cards into a terminal's characters. Inks do not nest.
class Painter {
 public:
  Painter(const Wording& words, Look look) : words_(words), look_(look) {}

  const Wording& words() const { return words_; }
  const Locale& locale() const { return words_.locale(); }
  const CardSet& cards() const { return words_.cards(); }
  bool draws_table() const { return look_ == Look::table; }

  std::string ink(std::string_view text, Ink ink) const;
  /// Rich text, with its tokens drawn.
  std::string text(std::string_view rich) const;
  /// A locale entry, drawn.
  std::string operator()(std::string_view key, Arguments arguments = {}) const;

  /// A title, with a rule across the table.
  std::string heading(std::string_view title, int width) const;
  /// Short facts on one line.
  std::string facts(const Lines& items) const;

  Ink ink_of(Faction faction) const;
  std::string faction(Faction faction) const;
  /// The fewest letters of its name that tell it from the game's other factions.
  std::string initial(Faction faction) const;
  /// With a mark if it is borrowed.
  std::string name(Card card) const;
  std::string hit_points(int left, int whole) const;
  /// Its printed attack, resources, Force and hit points.
  std::string figures(Card card) const;
  /// Its abilities, on one line.
  std::string abilities(Card card) const;
  /// All that is printed on it.
  Lines card_face(Card card, int width) const;

 private:
  Wording words_;
  Look look_;
};

}  // namespace swdb::terminal
