#pragma once

#include "cards/document.h"

// What is wrong with a file that is not TOML, in the reader's language and terms.

namespace swdb::card_file {

/// What to do about a mistake that the TOML library describes, in English, in terms of its grammar.
std::string plain_cause(std::string_view description);

/// As parse_document, but it notes the mistake and returns an empty table. It also notes each
/// line that pasting has spoilt, with curly quotes for instance.
Node parse_or_explain(std::string_view text, Mistakes& mistakes);

}  // namespace swdb::card_file
