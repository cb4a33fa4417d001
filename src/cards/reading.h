#pragma once

#include <algorithm>

#include "cards/card_set.h"
#include "cards/document.h"

namespace swdb::card_file {

/// One card of a set while it is being read. A mistake in one part does not hide those in others.
struct Reading {
  CardSet& set;
  Card card;
  Mistakes& mistakes;
  /// The keys whose values could not be read. What hangs on them is not checked.
  std::vector<std::string> broken{};

  CardType& type() const { return set.types[index_of(card)]; }

  template <class Read>
  bool attempt(Read read) const {
    return mistakes.attempt(type().id, read);
  }
  /// Notes a mistake at `node`, and goes on.
  void complain(const Node& node, std::string_view text) const {
    mistakes.add(node.line, type().id, text);
  }

  bool knows(std::initializer_list<std::string_view> keys) const {
    return std::ranges::find_first_of(broken, keys) == broken.end();
  }

  /// Calls `read` for each entry of a table whose key is `valid`. Returns whether all were sound.
  template <class Read>
  bool each_entry(const Node& table, const std::vector<std::string>& valid, Read read) const {
    bool well = true;
    for (const Node& entry : table.entries()) {
      well &= attempt([&] {
        entry.expect_key(valid);
        read(entry);
      });
    }
    return well;
  }
};

inline std::uint8_t read_amount(const Node& node) { return node.number(1, kMaxFigure); }

}  // namespace swdb::card_file
