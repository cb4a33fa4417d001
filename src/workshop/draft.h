#pragma once

#include "cards/matchup.h"
#include "notation/json.h"

// A draft is a set being edited: the keys of a card file as JSON, in their long form, mistakes and
// all. Unlike a file, it gives the whole of each card that it changes. Each function throws Error
// for what is no draft.

namespace swdb::workshop {

/// A draft that changes nothing yet.
json::object blank_draft(const Matchup& matchup);

/// The draft of a card file's bytes. It throws only if the file cannot be read as far as its cards.
json::object draft_of_file(std::string_view bytes, std::string_view file_name);

/// By id, the built-in cards that a draft starts from; none for a whole set.
json::object originals_of(const json::object& draft);

/// The draft with `false` for each key that it takes away from a built-in card, so that nothing of
/// the original shows through.
json::object with_removals(json::object draft, const json::object& originals);

/// The card file of a draft, which says only what differs from the `originals`.
std::string file_of(const json::object& draft, const json::object& originals);

}  // namespace swdb::workshop
