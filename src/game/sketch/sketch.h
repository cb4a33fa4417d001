#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "base/error.h"
#include "engine/view.h"
#include "notation/json.h"
#include "text/wording.h"

// A sketch is a view, or a position with null for the cards that nobody has looked at: what a bot
// is sent, and what somebody with the real box can tell of their table.

namespace swdb {

/// Its message is a whole sentence, which names the card and the cause.
class ImpossibleSketch : public Error {
 public:
  using Error::Error;
};

/// What a pile that a sketch leaves out holds.
enum class Gaps : std::uint8_t {
  empty,     ///< Nothing, as in a position.
  from_box,  ///< What the rest of the box leaves for it.
};

/// A card that was put in the place of a null.
struct Blank {
  std::optional<Seat> owner;
  std::string_view pile;
  Card card;
  /// Nothing in the sketch says that the seat owns such a card, or that it lies face up there.
  bool guessed = false;
};

struct Sketch {
  State world;  ///< One whole state that agrees with it.
  std::vector<Blank> blanks{};
  PerSeat<int> absent_starters{};
  /// A base whose ability was left out of `turn_start`, as it would show cards that are made up.
  Card passed_over = Card::none;
};

/// Throws Error for bad JSON, and ImpossibleSketch for a table that the box cannot make. A view
/// whose `unseen` accounts for every null takes nothing from the box, and with Gaps::empty is not
/// held against it.
Sketch read_sketch(const json::value& value, const Wording& words, Seed seed, Gaps gaps);

/// Whether a position has a null in the place of a card.
bool has_unknown_cards(const json::object& position);

/// The view of whoever must move. Throws Error after the end, or if a card that they would see was
/// made up: advice about it would be worth nothing.
View view_to_analyse(const Wording& words, const Sketch& sketch);

/// What a reader should know about how the gaps were filled.
std::vector<RichText> sketch_notes(const Wording& words, const Sketch& sketch);

/// The sketch after some moves, as the seat to move now would know it, with null for each card
/// that they turn up. Throws Error if they show one anywhere but in the hand or the row.
json::object sketch_after(const Wording& words, const Sketch& sketch,
                          std::span<const std::string> moves);

}  // namespace swdb
