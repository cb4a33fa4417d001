#include "terminal/board.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "engine/queries.h"
#include "game/advice.h"
#include "text/card_text.h"
#include "text/lasting_text.h"
#include "text/mechanics.h"

namespace swdb::terminal {
namespace {

constexpr int kLongestName = 32;
constexpr int kNarrowestText = 24;
constexpr int kPackedIndent = 14;
constexpr int kHeadingMarks = 4;

/// Equal items as one, with their number.
template <class Item>
std::vector<std::pair<Item, int>> tally(const std::vector<Item>& items) {
  std::vector<std::pair<Item, int>> counted;
  for (const Item& item : items) {
    const auto same = std::find_if(counted.begin(), counted.end(),
                                   [&](const auto& entry) { return entry.first == item; });
    if (same == counted.end()) {
      counted.emplace_back(item, 1);
    } else {
      ++same->second;
    }
  }
  return counted;
}

/// Such a base has done all that it does by the time it stands on the table.
bool acts_only_on_reveal(const CardType& base) {
  const auto abilities =
      std::count_if(base.abilities.begin(), base.abilities.end(),
                    [](const Ability& ability) { return !ability.effects.empty(); });
  return abilities == (base.has(Timing::on_reveal) ? 1 : 0) && base.bonus.amount == 0 &&
         base.shield == 0 && !base.targets_neutrals && base.ship_hit_points == 0 &&
         !base.keeps_resources && base.discount.amount == 0;
}

/// A card as the table lists it.
struct Entry {
  std::string name;
  std::string figures;
  std::string text;

  bool operator==(const Entry&) const = default;
};

class BoardWriter {
 public:
  BoardWriter(const Painter& paint, const Board& board, Detail detail, int width, Overflow overflow)
      : paint_(paint),
        board_(board),
        table_(board.table),
        detail_(detail),
        width_(width),
        overflow_(overflow) {}

  Lines whole() {
    title();
    side(opponent(board_.near));
    row();
    side(board_.near);
    purse();
    return std::move(lines_);
  }

  Lines summary() {
    in_play(table_.turn);
    hand(board_.near);
    lasting(table_.turn);
    purse();
    return std::move(lines_);
  }

 private:
  void add(const std::string& line) { lines_.push_back(clip(line, width_)); }

  void add_text(const std::string& start, const std::string& text) {
    const int margin = width_of(start);
    if (overflow_ == Overflow::clip || text.empty()) return add(start + text);
    if (overflow_ == Overflow::pack || width_ - margin < kNarrowestText) {
      return append(lines_, wrap(start + text, width_, std::min(margin, kPackedIndent)));
    }
    const Lines pieces = wrap(text, width_ - margin);
    for (const std::string& piece : pieces) {
      add((&piece == &pieces.front() ? start : fit("", margin)) + piece);
    }
  }

  /// `left`, with `right` at the far edge of the table if there is room.
  void add_spread(const std::string& left, const std::string& right) {
    if (!paint_.draws_table()) return add(paint_.facts({left, right}));
    const int gap = std::max(2, width_ - width_of(left) - width_of(right));
    add(left + std::string(gap, ' ') + right);
  }

  void title() {
    const bool own_turn = board_.viewer == table_.turn;
    add_spread(
        own_turn ? paint_.ink(
                       paint_("table.your_turn",
                              {{"turn", table_.turn_number},
                               {"faction", paint_.words().faction_name(faction_of(table_.turn))}}),
                       Ink::strong)
                 : turn_title(paint_, table_.turn_number, table_.turn),
        paint_.ink(board_.caption, Ink::faint));
  }

  std::string base_of(const Player& player) const {
    if (player.base == Card::none) return paint_.ink(paint_("table.no_base"), Ink::warning);
    const int whole = table_.type(player.base).hit_points;
    return paint_.name(player.base) + " " + paint_.hit_points(whole - player.damage, whole);
  }

  void side(Seat seat) {
    const Player& player = table_.players[seat];
    const std::string standing = paint_.facts(
        {paint_.faction(faction_of(seat)) + ": " + base_of(player),
         paint_("table.lost", {{"count", player.lost.size()}, {"win", table_.rules.win}})});
    const bool with_exile = !player.exile.empty() && uses(table_.cards(), Mechanic::exile_pile);
    const std::string piles = paint_(with_exile ? "table.piles_with_exile" : "table.piles",
                                     {{"hand", player.hand.size()},
                                      {"deck", player.deck.size()},
                                      {"discard", player.discard.size()},
                                      {"exile", player.exile.size()}});
    const std::string both = paint_.facts({standing, piles});
    if (!paint_.draws_table()) {
      add(both);
    } else if (width_of(both) + kHeadingMarks <= width_) {
      add(paint_.heading(both, width_));
    } else {
      add(paint_.heading(standing, width_));
      add("  " + piles);
    }
    if (detail_ <= Detail::bases && !acts_only_on_reveal(table_.type(player.base))) {
      add_text("  ", paint_.abilities(player.base));
    }
    in_play(seat);
    hand(seat);
    deck_top(player);
    lasting(seat);
  }

  void deck_top(const Player& player) {
    const int known =
        std::min<int>(player.known_on_deck + player.secret_on_deck, player.deck.size());
    std::vector<Entry> entries;
    for (int depth = 1; depth <= known; ++depth) {
      const Card card = player.deck[player.deck.size() - depth];
      if (card != kUnknown) entries.push_back(card_entry(card));
    }
    list("table.on_deck", entries, false);
  }

  void lasting(Seat seat) {
    for (const Lasting& effect : lasting_effects(paint_.words(), table_)) {
      if (effect.seat != seat) continue;
      const std::string title = paint_.ink(paint_("table.lasting"), Ink::warning);
      append(lines_, wrap(fmt::format("  {}: {}", title, paint_.text(effect.text)), width_, 4));
    }
  }

  Entry card_entry(Card card) const {
    return {paint_.name(card), paint_.figures(card), paint_.abilities(card)};
  }

  Entry play_entry(Seat seat, int slot) const {
    const InPlay& card = table_.players[seat].play[slot];
    const CardType& type = table_.type(card.card);
    Lines figures;
    if (const int attack = attack_of(table_, seat, slot); attack > 0) {
      figures.push_back(card.status == Status::spent ? paint_.ink(paint_("table.spent"), Ink::faint)
                                                     : paint_.text(with_icon(attack, "attack")));
    }
    if (card.status == Status::committed) figures.push_back(paint_("table.committed"));
    if (type.kind == Kind::ship) {
      const int whole = ship_hit_points(table_, seat, card.card);
      figures.push_back(paint_.hit_points(whole - card.damage, whole));
    }
    return {paint_.name(card.card),
            fmt::format("{}", fmt::join(figures, paint_.draws_table() ? " " : ", ")),
            card.used ? paint_.ink(paint_("table.used"), Ink::faint) : paint_.abilities(card.card)};
  }

  void in_play(Seat seat) {
    std::vector<Entry> entries;
    entries.reserve(table_.players[seat].play.size());
    for (int slot = 0; slot < table_.players[seat].play.size(); ++slot) {
      entries.push_back(play_entry(seat, slot));
    }
    const bool any_text = std::any_of(entries.begin(), entries.end(),
                                      [](const Entry& entry) { return !entry.text.empty(); });
    list("table.in_play", entries, detail_ == Detail::everything && any_text);
  }

  void hand(Seat seat) {
    std::vector<Entry> entries;
    const Pile& cards = table_.players[seat].hand;
    for (const Card card : cards) {
      if (card != kUnknown) entries.push_back(card_entry(card));
    }
    list(cards.contains(kUnknown) ? "table.known_in_hand" : "table.hand", entries,
         detail_ <= Detail::hand && seat == board_.near);
  }

  /// What comes before a card's text.
  std::string lead(const Entry& entry, int name_width, int figures_width) const {
    if (!paint_.draws_table()) {
      return paint_.facts({entry.name, entry.figures}) + (entry.text.empty() ? "" : ". ");
    }
    return fit(entry.name, std::max(name_width, width_of(entry.name))) + "  " +
           fit(entry.figures, figures_width) + "  ";
  }

  void add_columns(const Lines& margins, const std::vector<Entry>& entries) {
    int name_width = 0;
    int figures_width = 0;
    for (const Entry& entry : entries) {
      name_width = std::max(name_width, std::min(width_of(entry.name), kLongestName));
      figures_width = std::max(figures_width, width_of(entry.figures));
    }
    for (std::size_t index = 0; index < entries.size(); ++index) {
      add_text(margins[index] + lead(entries[index], name_width, figures_width),
               entries[index].text);
    }
  }

  void list(std::string_view title_key, const std::vector<Entry>& entries, bool line_each) {
    if (entries.empty()) return;
    std::vector<Entry> merged;
    for (auto [entry, copies] : tally(entries)) {
      if (copies > 1) entry.name = paint_("list.copies", {{"count", copies}, {"card", entry.name}});
      merged.push_back(entry);
    }
    const std::string title = "  " + paint_(title_key) + ": ";
    const std::string margin =
        paint_.draws_table() ? fit(title, std::max(12, width_of(title))) : title;
    if (line_each) {
      Lines margins(merged.size(), std::string(width_of(margin), ' '));
      margins.front() = margin;
      return add_columns(margins, merged);
    }
    Lines items;
    for (const Entry& entry : merged) {
      const std::string figures = paint_.draws_table() ? entry.figures : "(" + entry.figures + ")";
      items.push_back(entry.figures.empty() ? entry.name : entry.name + " " + figures);
    }
    append(lines_, flow(margin, items, ", ", width_));
  }

  /// What defeating a row card takes and gives; empty unless it is a target for the near side.
  std::string target_of(Card card) const {
    const CardType& type = table_.type(card);
    if (type.target > 0 && type.faction == faction_of(opponent(board_.near))) {
      return paint_("table.target",
                    {{"count", type.target}, {"reward", reward_clause(paint_.words(), card)}});
    }
    const int opened = table_.turn == board_.near ? target_value(table_, card) : 0;
    return opened > 0 ? paint_("table.opened_target", {{"count", opened}}) : "";
  }

  /// A target matters for its reward, so that comes before its abilities.
  Entry row_entry(Card card) const {
    Entry entry = card_entry(card);
    if (const std::string target = target_of(card); !target.empty()) {
      entry.text = target + (entry.text.empty() ? "" : paint_.ink(" | ", Ink::faint) + entry.text);
    }
    return entry;
  }

  /// The faction's initial, since colour alone must not tell it, and the cost, with the price if a
  /// discount lowers it.
  std::string row_margin(Card card) const {
    const CardType& type = table_.type(card);
    const int price = may_purchase(table_, card) ? price_of(table_, card) : type.cost;
    if (!paint_.draws_table()) {
      return "  " +
             paint_(price == type.cost ? "table.offer" : "table.bargain",
                    {{"faction", paint_.faction(type.faction)},
                     {"count", type.cost},
                     {"price", price}}) +
             " ";
    }
    const std::string cost = price == type.cost ? fmt::format("({})", type.cost)
                                                : fmt::format("({}→{})", type.cost, price);
    return "  " + paint_.initial(type.faction) + " " + paint_.ink(cost, Ink::resources) + " ";
  }

  Lines aligned(Lines margins) const {
    if (!paint_.draws_table()) return margins;
    int widest = 0;
    for (const std::string& margin : margins) widest = std::max(widest, width_of(margin));
    for (std::string& margin : margins) margin = fit(margin, widest);
    return margins;
  }

  void row() {
    Lines title{paint_("table.row"),
                paint_("table.galaxy_piles", {{"deck", table_.galaxy_deck.size()},
                                              {"discard", table_.galaxy_discard.size()}})};
    if (table_.players[board_.near].known_on_galaxy > 0 && table_.galaxy_deck.back() != kUnknown) {
      title.push_back(paint_("table.next", {{"card", paint_.name(table_.galaxy_deck.back())}}));
    }
    add(paint_.heading(paint_.facts(title), width_));

    Lines margins;
    std::vector<Entry> entries;
    for (const Card card : table_.row) {
      margins.push_back(row_margin(card));
      entries.push_back(row_entry(card));
    }
    if (table_.pilots > 0) {
      margins.push_back(row_margin(table_.cards().pilot));
      entries.push_back(card_entry(table_.cards().pilot));
      entries.back().text.insert(0, paint_("table.left", {{"count", table_.pilots}}) + " ");
    }
    if (detail_ != Detail::least) return add_columns(aligned(margins), entries);
    Lines items;
    for (std::size_t index = 0; index < entries.size(); ++index) {
      items.push_back(margins[index].substr(2) + entries[index].name);
    }
    append(lines_, flow("  ", items, ", ", width_));
  }

  std::string force() const {
    const Seat holder = table_.force < 0 ? Seat::first : Seat::second;
    if (!paint_.draws_table()) {
      if (table_.force == 0) return paint_("table.force_even");
      return paint_("table.force_with", {{"faction", paint_.faction(faction_of(holder))},
                                         {"count", table_.force_of(holder)},
                                         {"most", kForceEnd}});
    }
    std::string track = paint_("table.force") + " " + paint_.faction(Faction::first) + " ";
    for (int space = -kForceEnd; space <= kForceEnd; ++space) {
      track += space == table_.force ? paint_.ink("◆", Ink::force)
                                     : paint_.ink(space == 0 ? "|" : "·", Ink::faint);
      track += ' ';
    }
    return track + paint_.faction(Faction::second);
  }

  void purse() {
    add_spread(paint_(table_.turn == board_.near ? "table.purse" : "table.their_purse",
                      {{"faction", paint_.faction(faction_of(table_.turn))},
                       {"resources", table_.resources},
                       {"attack", available_attack(table_)}}),
               force());
  }

  const Painter& paint_;
  const Board& board_;
  const State& table_;
  Detail detail_;
  int width_;
  Overflow overflow_;
  Lines lines_;
};

}  // namespace

Lines draw_board(const Painter& paint, const Board& board, Detail detail, int width,
                 Overflow overflow) {
  return BoardWriter(paint, board, detail, width, overflow).whole();
}

Lines draw_summary(const Painter& paint, const Board& board, int width) {
  return BoardWriter(paint, board, Detail::lists, width, Overflow::clip).summary();
}

std::string turn_title(const Painter& paint, int turn_number, Seat turn) {
  return paint("table.turn", {{"turn", turn_number}, {"faction", paint.faction(faction_of(turn))}});
}

}  // namespace swdb::terminal
