#pragma once

#include <vector>

#include "game/advice.h"
#include "game/figures.h"
#include "text/wording.h"

namespace swdb {

/// What the attack would do, or why it cannot be made. `target` is the row card, or none for the
/// base.
RichText attack_outcome(const Wording& words, const State& state, const AttackPreview& preview,
                        Card target = Card::none);

/// A sentence for each kind of thing that ending the turn would waste.
std::vector<RichText> end_warning_texts(const Wording& words, const EndWarnings& warnings);

std::string figure_name(const Locale& locale, Figure figure);

}  // namespace swdb
