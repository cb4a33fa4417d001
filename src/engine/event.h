#pragma once

#include <optional>
#include <vector>

#include "engine/move.h"

namespace swdb {

/// Who looks at the table: a seat, or nobody for a spectator.
using Viewer = std::optional<Seat>;

/// A set of viewers.
enum class Audience : std::uint8_t { nobody = 0, empire = 1, rebel = 2, players = 3, everyone = 7 };

constexpr Audience only(Seat seat) {
  return seat == Seat::empire ? Audience::empire : Audience::rebel;
}
constexpr bool includes(Audience audience, Viewer viewer) {
  return viewer ? (static_cast<int>(audience) & static_cast<int>(only(*viewer))) != 0
                : audience == Audience::everyone;
}

/// `seat` is the one who acts, unless a comment says whose.
enum class EventType : std::uint8_t {
  turn_started,  ///< `amount` is the turn's number.
  turn_ended,
  played,            ///< `card`.
  purchased,         ///< `card`, `from` and `to`, for `amount` resources.
  paid_off,          ///< `card`, for `amount` resources.
  used,              ///< `card`.
  committed,         ///< `card`.
  attacked_base,     ///< With `amount` in all.
  defeated,          ///< The row's `card`, with `amount` in all.
  gained_resources,  ///< `amount`; `other` is the card that gave it, here and in the next four.
  gained_force,      ///< The marker moved `amount` spaces.
  gained_attack,     ///< `card` gained `amount`.
  repaired,          ///< `amount` on the base `card`.
  spent_resources,   ///< `amount`, for an ability.
  drew,              ///< `card`, secret unless both knew it.
  shuffled,          ///< The seat's discard pile became their deck of `amount` cards.
  discarded,         ///< The seat's `card` left their hand; `amount` is 1 if it was at random.
  exiled,            ///< `card`, `from`.
  moved,             ///< The seat's `card`, `from` and `to`, by the text of `other`.
  borrowed,          ///< `card`, `from`, into hand.
  next_purchase_to_deck,
  base_damaged,      ///< The seat's base `card` took `amount`.
  damage_cancelled,  ///< The seat's base `card` cancelled `amount`.
  ship_damaged,      ///< The seat's ship `card` took `amount`.
  ship_destroyed,    ///< The seat's ship `card`.
  base_lost,         ///< The seat's `card`.
  base_revealed,     ///< `card`.
  base_reserved,     ///< `card`, secret.
  row_refilled,      ///< With `card`.
  galaxy_discarded,  ///< `card` went `from` a zone to the galaxy discard pile.
  galaxy_shuffled,   ///< The galaxy discard pile became a deck of `amount` cards.
  exchanged,         ///< `card` came into the row `from` a pile, and `other` went there.
  galaxy_shown,      ///< `card` was shown from the galaxy deck.
  galaxy_seen,       ///< `card` was seen there in secret.
  hand_seen,         ///< The seat saw `card` in the opponent's hand: one event for each card.
  won,
  deck_shown,          ///< `card` was shown from the seat's deck: one event for each card.
  put_back,            ///< `card`, secret, went from the seat's hand onto their deck.
  took_top,            ///< `card` came into hand for it; secret unless both knew it.
  slot_filled,         ///< With `card`, `from` a pile, in place of the refill.
  balanced,            ///< The marker moved `amount` spaces towards the middle, by `other`.
  kept_resources,      ///< `amount`, for the seat's next turn, by `other`.
  regained_resources,  ///< The `amount` that was kept.
  marked,              ///< The row ship `card` became a target for the turn.
  held,                ///< `card`, out of the opponent's discard pile.
  released,            ///< `card` went back there.
};
template <>
inline constexpr auto kNames<EventType> = spellings(
    "turn_started", "turn_ended", "played", "purchased", "paid_off", "used", "committed",
    "attacked_base", "defeated", "gained_resources", "gained_force", "gained_attack", "repaired",
    "spent_resources", "drew", "shuffled", "discarded", "exiled", "moved", "borrowed",
    "next_purchase_to_deck", "base_damaged", "damage_cancelled", "ship_damaged", "ship_destroyed",
    "base_lost", "base_revealed", "base_reserved", "row_refilled", "galaxy_discarded",
    "galaxy_shuffled", "exchanged", "galaxy_shown", "galaxy_seen", "hand_seen", "won", "deck_shown",
    "put_back", "took_top", "slot_filled", "balanced", "kept_resources", "regained_resources",
    "marked", "held", "released");

/// Something that happened. That it happened is public; only `card` can be secret.
struct Event {
  EventType type = EventType::turn_started;
  Seat seat = Seat::empire;
  Card card = Card::none;
  Card other = Card::none;
  Zone from = Zone::none;  ///< As `seat` sees the table.
  Zone to = Zone::none;
  int amount = 0;
  Audience audience = Audience::everyone;  ///< Who may know `card`.
  Audience news = Audience::nobody;        ///< Who learnt something by it, which bars a free undo.

  bool operator==(const Event&) const = default;
};

using Events = std::vector<Event>;

/// The event as `viewer` may know it.
constexpr Event seen_by(Event event, Viewer viewer) {
  if (!includes(event.audience, viewer)) event.card = kUnknown;
  return event;
}

}  // namespace swdb
