#pragma once

#include <optional>
#include <string>

#include "cards/card_set.h"
#include "cli/command.h"
#include "engine/rules.h"

// Options that several commands share. `--json` is a plain flag, with its help in cli.option.json.

namespace swdb::cli {

/// `--rules`, and a flag for each of the seven options.
class RulesOptions {
 public:
  void declare(Parameters& parameters);

  Rules rules() const;
  bool given() const;

 private:
  std::string preset_;
  std::string bases_;
  int win_ = 0;
  std::string ship_abilities_;
  std::string pay_off_;
  std::optional<bool> split_damage_;
  std::optional<bool> keep_hand_;
  std::optional<bool> may_decline_;
};

/// `--factions A,B` and `--neutrals NAME`.
class MatchupOptions {
 public:
  void declare(Parameters& parameters);

  /// `cards` for the match-up given, which is theirs in all that is not. Throws Error for a bad
  /// one.
  CardSetPtr apply_to(const CardSetPtr& cards) const;
  bool given() const { return !factions_.empty() || !neutrals_.empty(); }
  bool names_factions() const { return !factions_.empty(); }

 private:
  std::string factions_;
  std::string neutrals_;
};

/// An option that names one of a game's factions, or else takes one other word.
class SideOption {
 public:
  void declare(Parameters& parameters, std::string name, const std::string& other);

  /// None unless a faction was given. Throws Error for one that `cards` do not have.
  std::optional<Seat> seat(const Locale& locale, const CardSet& cards) const;
  /// `cards`, unless they are built in and lack the faction: then those of the faction's own box,
  /// where a pack's faction meets their first.
  CardSetPtr bring_to(const CardSetPtr& cards) const;
  bool given() const { return !value_.empty(); }
  bool is_other() const { return value_ == other_; }

 private:
  std::string value_;
  std::string other_;
};

/// `--cards FILE`.
class CardsOption {
 public:
  void declare(Parameters& parameters);

  /// The core set, if no file was given. Throws Error for a bad one.
  CardSetPtr load() const;
  bool given() const { return !path_.empty(); }
  const std::string& path() const { return path_; }

 private:
  std::string path_;
};

}  // namespace swdb::cli
