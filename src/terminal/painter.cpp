#include "terminal/painter.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <set>

#include "base/unicode.h"
#include "terminal/console.h"
#include "text/card_text.h"

namespace swdb::terminal {
namespace {

/// By Ink. Only the terminal's own colours, which its theme keeps readable.
constexpr std::array kColours{"1;94", "1;91", "1;95", "1;93", "1;96", "1",    "31",
                              "33",   "36",   "35",   "1",    "2",    "1;32", "1;33"};
/// The factions that have an ink, in its order.
constexpr auto kInkedFactions =
    spellings("empire", "rebel", "separatist", "republic", "mandalorian");

struct Icon {
  std::string_view name;
  std::string_view symbol;
  Ink ink;
};
constexpr std::array kIcons{Icon{"attack", "▲", Ink::attack},
                            Icon{"resources", "●", Ink::resources}, Icon{"force", "◆", Ink::force},
                            Icon{"damage", "", Ink::damage}};

}  // namespace

Look page_look(bool plain) { return !plain && wants_colour() ? Look::colour : Look::plain; }

std::string Painter::ink(std::string_view text, Ink ink) const {
  if (look_ == Look::plain || text.empty()) return std::string(text);
  return fmt::format("\x1b[{}m{}\x1b[0m", kColours[static_cast<int>(ink)], text);
}

std::string Painter::text(std::string_view rich) const {
  std::string drawn = replace_tokens(rich, [&](const Token& token) {
    if (const auto card = token.kind == "card" ? cards().find(token.name) : std::nullopt) {
      return name(*card);
    }
    for (const Icon& icon : kIcons) {
      if (icon.name != token.name) continue;
      // The backspace is a mark to close the gap between a number and its symbol.
      if (draws_table() && !icon.symbol.empty()) return "\b" + ink(icon.symbol, icon.ink);
      return ink(words_.spell(token), icon.ink);
    }
    return words_.spell(token);
  });
  for (auto mark = drawn.find('\b'); mark != std::string::npos; mark = drawn.find('\b')) {
    const bool gap =
        mark > 1 && drawn[mark - 1] == ' ' && drawn[mark - 2] >= '0' && drawn[mark - 2] <= '9';
    drawn.erase(gap ? mark - 1 : mark, gap ? 2 : 1);
  }
  return drawn;
}

std::string Painter::operator()(std::string_view key, Arguments arguments) const {
  return text(words_(key, arguments));
}

std::string Painter::heading(std::string_view title, int width) const {
  if (!draws_table()) return title.empty() ? "" : fmt::format("{}:", title);
  const std::string start =
      title.empty() ? "" : clip(fmt::format("{} {} ", ink("──", Ink::faint), title), width);
  std::string rule;
  for (int column = width_of(start); column < width; ++column) rule += "─";
  return start + ink(rule, Ink::faint);
}

std::string Painter::facts(const Lines& items) const {
  std::string line;
  for (const std::string& item : items) {
    if (item.empty()) continue;
    if (!line.empty()) line += look_ == Look::plain ? ", " : ink(" · ", Ink::faint);
    line += item;
  }
  return line;
}

Ink Painter::ink_of(Faction faction) const {
  // Any other id is the neutral cards', whose ink comes next.
  return static_cast<Ink>(std::ranges::find(kInkedFactions, cards().faction_id(faction)) -
                          kInkedFactions.begin());
}

std::string Painter::initial(Faction faction) const {
  constexpr std::size_t kMostLetters = 3;
  constexpr std::array kFactions{Faction::first, Faction::second, Faction::neutral};
  const auto start = [&](Faction of, std::size_t letters) {
    return to_utf8(characters_of(words_.faction_name(of)).substr(0, letters));
  };
  const auto differ = [&](std::size_t letters) {
    std::set<std::string> starts;
    for (const Faction each : kFactions) starts.insert(start(each, letters));
    return starts.size() == kFactions.size();
  };
  std::size_t letters = 1;
  while (letters < kMostLetters && !differ(letters)) ++letters;
  return ink(start(faction, letters), ink_of(faction));
}

std::string Painter::faction(Faction faction) const {
  return ink(words_.faction_name(faction), ink_of(faction));
}

std::string Painter::name(Card card) const {
  const std::string name = ink(words_.card_name(card), ink_of(cards()[card].faction));
  return is_borrowed(card) ? locale()("table.borrowed", {{"card", name}}) : name;
}

std::string Painter::hit_points(int left, int whole) const {
  const std::string figure =
      left == whole ? std::to_string(whole) : fmt::format("{}/{}", left, whole);
  return draws_table() ? figure + ink("♥", Ink::damage)
                       : locale()("table.hit_points", {{"figure", figure}, {"count", whole}});
}

std::string Painter::figures(Card card) const {
  const CardType& type = cards()[card];
  Lines parts;
  if (type.attack > 0) parts.push_back(text(with_icon(type.attack, "attack")));
  if (type.resources > 0) parts.push_back(text(with_icon(type.resources, "resources")));
  if (type.force > 0) parts.push_back(text(with_icon(type.force, "force")));
  if (type.hit_points > 0) parts.push_back(hit_points(type.hit_points, type.hit_points));
  return draws_table() ? fmt::format("{}", fmt::join(parts, " ")) : facts(parts);
}

std::string Painter::abilities(Card card) const {
  RichText rich = ability_text(words_, card);
  std::replace(rich.begin(), rich.end(), '\n', ' ');
  return text(rich);
}

Lines Painter::card_face(Card card, int width) const {
  const CardType& type = cards()[card];
  Lines about{words_.faction_name(type.faction), words_.kind_name(type.kind)};
  if (type.unique) about.push_back(locale()("face.unique"));
  append(about, words_.trait_names(card));
  if (type.copies > 1) about.push_back(locale()("face.copies", {{"count", type.copies}}));
  Lines lines = wrap(fmt::format("{} ({})", name(plain(card)), fmt::join(about, ", ")), width, 4);

  const auto add = [&](const std::string& text) {
    if (text.empty()) return;
    for (const std::string& line : wrap(text, width - 2)) lines.push_back("  " + line);
  };
  add(facts({type.cost > 0 ? locale()("face.cost", {{"count", type.cost}}) : "", figures(card)}));
  add(text(ability_text(words_, card)));
  if (type.target > 0) {
    const RichText reward = reward_clause(words_, card);
    add((*this)(reward.empty() ? "face.target" : "face.target_reward",
                {{"count", type.target}, {"reward", reward}}));
  }
  if (const std::string doubt = words_.doubt(card); !doubt.empty())
    add(locale()("face.doubt", {{"doubt", doubt}}));
  return lines;
}

}  // namespace swdb::terminal
