#include "terminal/menu.h"

#include <fmt/format.h>

#include <algorithm>

#include "engine/engine.h"
#include "game/advice.h"
#include "text/decision_text.h"

namespace swdb::terminal {
namespace {

/// A longer verb pushes only its own line.
constexpr int kWidestMargin = 8;

class MenuWriter {
 public:
  MenuWriter(const Painter& paint, const State& table)
      : paint_(paint), table_(table), legal_(legal_moves(table)) {}

  Menu answers() {
    for (const Move move : legal_) {
      std::string label = paint_.text(move_label(paint_.words(), table_, move));
      if (const std::string note = which_copy(move); !note.empty()) label += " (" + note + ")";
      menu_.push_back({"", label, card_detail(move), {.moves = {move}}});
    }
    return std::move(menu_);
  }

  Menu actions() {
    if (table_.active().hand.size() > 1 && offers(Verb::play)) {
      add("play", paint_("menu.all"), {.kind = Order::Kind::play_all});
    }
    add_each(Verb::play);
    add_each(Verb::use);
    for (int index = 0; index < table_.row.size(); ++index) {
      if (table_.row.find(table_.row[index]) != index) continue;
      add_attack(preview_row_attack(table_, suggest_row_group(table_, index), index));
    }
    add_attack(attack_with_all(table_));
    if (suggest_base_group(table_).size() > 1) {
      add("resolve", paint_("menu.pick_attackers"), {.kind = Order::Kind::pick_attackers});
    }
    add_each(Verb::buy);
    add_each(Verb::payoff);
    menu_.push_back({"", paint_("label.end"), "", {.moves = {Move::end()}}});
    return std::move(menu_);
  }

  Menu attackers() {
    add_each(Verb::commit);
    for (const Move move : legal_) {
      if (move.verb != Verb::resolve) continue;
      add_attack(move.zone == Zone::row ? preview_row_attack(table_, {}, move.index)
                                        : preview_base_attack(table_, {}));
    }
    menu_.push_back({"", paint_("menu.back"), "", {.kind = Order::Kind::back}});
    return std::move(menu_);
  }

 private:
  bool offers(Verb verb) const {
    return std::any_of(legal_.begin(), legal_.end(), [&](Move move) { return move.verb == verb; });
  }

  std::string card_detail(Move move) const {
    if (move.card == Card::none) return "";
    const std::string figures = move.zone == Zone::enemy_play ? "" : paint_.figures(move.card);
    const std::string abilities = paint_.abilities(move.card);
    return figures + (figures.empty() || abilities.empty() ? "" : ". ") + abilities;
  }

  /// What tells an answer's card from its copies: where it lies, if they read alike, and how it
  /// stands in play.
  std::string which_copy(Move move) const {
    const RichText label = move_label(paint_.words(), table_, move);
    const bool also_elsewhere = std::ranges::any_of(legal_, [&](Move other) {
      return other.zone != move.zone && move_label(paint_.words(), table_, other) == label;
    });
    Lines notes;
    if (also_elsewhere) notes.push_back(paint_("menu.in." + std::string(name_of(move.zone))));
    const bool has_twin = std::ranges::count(legal_, move.card, &Move::card) > 1;
    if (move.zone == Zone::enemy_play || (move.zone == Zone::play && has_twin)) {
      const Seat chooser = to_move(table_).value_or(table_.turn);
      append(notes, standing(move.zone == Zone::play ? chooser : opponent(chooser), move.index));
    }
    return paint_.facts(notes);
  }

  Lines standing(Seat owner, int slot) const {
    const InPlay& entry = table_.players[owner].play[slot];
    Lines notes;
    if (table_.type(entry.card).kind == Kind::ship) {
      const int whole = ship_hit_points(table_, owner, entry.card);
      notes.push_back(paint_.hit_points(whole - entry.damage, whole));
    }
    if (owner != table_.turn) return notes;
    if (entry.bonus > 0) notes.push_back("+" + paint_.text(with_icon(entry.bonus, "attack")));
    if (entry.status != Status::ready) {
      notes.push_back(paint_(entry.status == Status::spent ? "table.spent" : "table.committed"));
    }
    if (entry.used) notes.push_back(paint_("menu.used"));
    return notes;
  }

  void add(std::string_view verb, std::string label, Order order, std::string detail = "") {
    menu_.push_back({paint_("menu.verb." + std::string(verb)), std::move(label), std::move(detail),
                     std::move(order)});
  }

  std::string with_figure(const std::string& label, int amount, std::string_view icon) const {
    return fmt::format("{} ({})", label, paint_.text(with_icon(amount, icon)));
  }

  void add_each(Verb verb) {
    for (const Move move : legal_) {
      if (move.verb != verb) continue;
      std::string label = paint_.name(move.card);
      if (verb == Verb::commit) {
        label = with_figure(label, attack_of(table_, table_.turn, move.index), "attack");
      }
      if (verb == Verb::buy && price_of(table_, move.card) != table_.type(move.card).cost) {
        label = with_figure(label, price_of(table_, move.card), "resources");
      }
      add(name_of(verb), label, {.moves = {move}},
          verb == Verb::use ? paint_.abilities(move.card) : "");
    }
  }

  void add_attack(const AttackPreview& attack) {
    if (attack.obstacle != Obstacle::none) return;
    const bool at_row = attack.resolve.zone == Zone::row;
    std::vector<Card> group;
    for (const int slot : with_committed(attack.table, {})) {
      group.push_back(table_.active().play[slot].card);
    }
    const RichText detail =
        at_row ? paint_.words()("menu.with",
                                {{"cards", paint_.words().card_list(group, Form::mention)}})
               : attack_outcome(paint_.words(), attack.table, attack.resolve);
    add("resolve",
        with_figure(at_row ? paint_.name(attack.resolve.card) : paint_("menu.base"), attack.total,
                    "attack"),
        {.moves = attack.moves}, paint_.text(detail));
  }

  const Painter& paint_;
  const State& table_;
  MoveList legal_;
  Menu menu_;
};

}  // namespace

Menu menu_of(const Painter& paint, const State& table, bool picking_attackers) {
  MenuWriter writer(paint, table);
  if (prompt_of(table)) return writer.answers();
  return picking_attackers ? writer.attackers() : writer.actions();
}

Lines draw_menu(const Painter& paint, const Menu& menu, bool detailed, int width) {
  int margin = 0;
  for (const MenuItem& item : menu) {
    margin = std::max(margin, std::min(width_of(item.group), kWidestMargin));
  }

  Lines lines;
  for (std::size_t next = 0; next < menu.size();) {
    const std::string& group = menu[next].group;
    Lines items;
    bool line_each = !paint.draws_table();
    for (; next < menu.size() && menu[next].group == group; ++next) {
      const MenuItem& item = menu[next];
      const std::string number = std::to_string(next + 1) + (paint.draws_table() ? "" : ".");
      items.push_back(paint.ink(number, Ink::number) + " " +
                      (paint.draws_table() || group.empty() ? "" : group + " ") + item.label);
      if (detailed && !item.detail.empty()) {
        items.back() += paint.ink(" - ", Ink::faint) + item.detail;
        line_each = true;
      }
    }
    std::string start =
        paint.draws_table() ? fit(group, std::max(margin, width_of(group)) + 2) : "  ";
    if (!line_each) {
      append(lines, flow(start, items, "   ", width));
      continue;
    }
    for (const std::string& item : items) {
      for (const std::string& piece : wrap(item, width - width_of(start), 4)) {
        lines.push_back(start + piece);
        start = fit("", width_of(start));
      }
    }
  }
  return lines;
}

}  // namespace swdb::terminal
