#pragma once

#include "base/random.h"
#include "engine/event.h"
#include "engine/state.h"

namespace swdb {

/// A position as one viewer may know it.
struct View {
  Viewer seat;
  /// Every pile at its true length, with kUnknown for each card that the viewer does not know, and
  /// no seed. Moves cannot be applied to it: sample a world first.
  State table;
  /// The cards behind the unknown ones of each seat's hand and deck together, in the set's order.
  PerSeat<Pile> unseen;
  GalaxyPile unseen_galaxy;

  bool operator==(const View&) const = default;
};

/// Builds the view up from what the viewer may know. A spectator sees no hand and remembers
/// nothing.
View view_of(const State& state, Viewer viewer);

/// A whole state that agrees with the view, with the unknown cards and the seed drawn at random.
State sample_world(const View& view, Random& random);

}  // namespace swdb
