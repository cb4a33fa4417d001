#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/names.h"
#include "base/translation.h"

// A card file as a tree of values that know their lines, and the mistakes found in one.

namespace swdb::card_file {

/// Thrown by whatever reads a part of the file.
struct Mistake {
  int line;
  std::string text;
};

/// Gathers mistakes, so that one reading reports them all.
class Mistakes {
 public:
  explicit Mistakes(std::string_view file_name) : file_name_(file_name) {}

  void add(int line, std::string_view subject, std::string_view text);

  /// Runs `read`, and notes the Mistake that it may throw as one about `subject`. Returns whether
  /// there was none.
  template <class Read>
  bool attempt(std::string_view subject, Read read) {
    try {
      read();
      return true;
    } catch (const Mistake& mistake) {
      add(mistake.line, subject, mistake.text);
      return false;
    }
  }

  /// Throws Error, with a line for each mistake, if there are any.
  void throw_if_any();

  const std::vector<Mistake>& all() const { return found_; }

 private:
  std::string file_name_;
  std::vector<Mistake> found_;
};

/// `text` as keys and keywords are compared: "On Play" is on_play.
std::string as_keyword(std::string_view text);
/// `text` as ids are compared: "X_Wing" is x-wing.
std::string as_id(std::string_view text);

/// The valid word that `word` is, or most likely stands for: a slip, a synonym or its Spanish.
std::optional<std::string> likely_word(std::string_view word, std::span<const std::string> valid);
/// ` (did you mean "x"?)` with that word, or nothing.
std::string suggestion(std::string_view word, std::span<const std::string> valid);
/// The end of a message about an unknown word: the nearest valid one or, failing that, a few.
std::string advice(std::string_view word, std::span<const std::string> valid);

/// A TOML value. Each accessor throws a Mistake if it is not what is asked for.
struct Node {
  enum class Type : std::uint8_t { table, list, text, integer, boolean, other };

  Type type = Type::table;
  int line = 1;
  std::string key;  ///< As a keyword. The items of a list have the list's.
  std::string string;
  std::int64_t integer = 0;
  std::vector<Node> children;  ///< In the order of the file.

  [[noreturn]] void fail(std::string_view text) const;

  int number(int least, int most) const;
  bool flag() const;
  const std::string& text() const;
  const std::vector<Node>& entries() const;
  /// The items of a list; any other value stands for a list of one.
  std::span<const Node> items() const;

  const Node* find(std::string_view name) const;
  const Node& at(std::string_view name) const;
  /// The entry of this name, added as an empty table if there is none.
  Node& section(std::string_view name);
  /// Fails unless this entry's key is one of `valid`.
  void expect_key(std::span<const std::string> valid) const;
  /// Fails unless this is a table with no keys but `valid` ones.
  void expect_keys(const std::vector<std::string>& valid) const;

  /// The place among `valid` of the keyword that this is.
  int choice(std::span<const std::string> valid) const;
  template <class Enum>
  Enum keyword() const {
    return static_cast<Enum>(choice(all_names<Enum>()));
  }
};

/// Throws a Mistake for what is not TOML.
Node parse_document(std::string_view text);

}  // namespace swdb::card_file
