#include "terminal/pages.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "base/words.h"
#include "bots/bot.h"
#include "challenge/telling.h"
#include "game/figures.h"
#include "terminal/board.h"
#include "text/rules_text.h"

namespace swdb::terminal {
namespace {

using Cards = std::vector<Card>;

template <class Pile>
Cards cards_of(const Pile& pile) {
  return {pile.begin(), pile.end()};
}

/// The cards that are known to lie on top of a deck, top first.
template <class Pile>
Cards known_top(const Pile& deck) {
  Cards top;
  for (int place = deck.size() - 1; place >= 0 && deck[place] != kUnknown; --place) {
    top.push_back(deck[place]);
  }
  return top;
}

class PileWriter {
 public:
  PileWriter(const Painter& paint, const View& view, int width)
      : paint_(paint), view_(view), table_(view.table), width_(width) {}

  Lines write(Zone zone) {
    const Seat own = view_.seat.value_or(table_.turn);
    for (const Seat seat : {own, opponent(own)}) write_side(zone, seat, seat == own);
    if (zone == Zone::row) {
      Cards offer = cards_of(table_.row);
      if (table_.pilots > 0) offer.push_back(table_.cards().pilot);
      faces(paint_("table.row"), offer);
    }
    if (zone == Zone::discard || zone == Zone::galaxy_discard) {
      list(paint_("pile.galaxy_discard"), cards_of(table_.galaxy_discard));
    }
    const Cards top = known_top(table_.galaxy_deck);
    if ((zone == Zone::deck || zone == Zone::galaxy_discard) && !top.empty()) {
      list(paint_("pile.galaxy_top"), top);
    }
    return std::move(lines_);
  }

 private:
  void write_side(Zone zone, Seat seat, bool own) {
    const Player& player = table_.players[seat];
    const auto title = [&](std::string_view key) {
      return paint_(key, {{"faction", paint_.faction(faction_of(seat))}});
    };
    Cards cards;
    switch (zone) {
      case Zone::hand: return faces(title("pile.hand"), cards_of(player.hand));
      case Zone::discard: return list(title("pile.discard"), cards_of(player.discard));
      case Zone::exile: return list(title("pile.exile"), cards_of(player.exile));
      case Zone::deck:
        cards = known_top(player.deck);
        if (!cards.empty()) list(title("pile.deck_top"), cards);
        return list(title(own ? "pile.deck" : "pile.unseen"), cards_of(view_.unseen[seat]));
      case Zone::play:
        for (const InPlay& entry : player.play) cards.push_back(entry.card);
        return faces(title("pile.play"), cards);
      case Zone::bases:
        if (player.base != Card::none) faces(title("pile.base"), {player.base});
        faces(title("pile.reserve"), cards_of(player.reserve));
        return list(title("pile.lost"), cards_of(player.lost));
      default: return;
    }
  }

  void list(const std::string& title, const Cards& cards) {
    const std::string names =
        cards.empty() ? paint_("pile.empty") : paint_.text(paint_.words().card_list(cards));
    append(lines_, wrap(fmt::format("{}: {}.", title, names), width_, 2));
  }

  void faces(const std::string& title, const Cards& cards) {
    if (cards.size() == 1 && cards.front() != kUnknown) {
      lines_.push_back(title + ":");
    } else {
      list(title, cards);
    }
    for (auto card = cards.begin(); card != cards.end(); ++card) {
      if (*card == kUnknown || std::find(cards.begin(), card, *card) != card) continue;
      for (const std::string& line : paint_.card_face(*card, width_ - 2)) {
        lines_.push_back("  " + line);
      }
    }
  }

  const Painter& paint_;
  const View& view_;
  const State& table_;
  int width_;
  Lines lines_;
};

/// Calls `write(title, sentences)` for each turn of the log.
template <class Write>
void by_turn(const Painter& paint, std::span<const LogLine> log, Write write) {
  while (!log.empty()) {
    const LogLine& first = log.front();
    Lines sentences;
    for (; !log.empty() && log.front().turn_number == first.turn_number; log = log.subspan(1)) {
      sentences.push_back(paint.text(log.front().text));
    }
    write(turn_title(paint, first.turn_number, first.turn), sentences);
  }
}

}  // namespace

Lines pile_page(const Painter& paint, const View& view, Zone zone, int width) {
  return PileWriter(paint, view, width).write(zone);
}

Lines help_page(const Painter& paint, int width) {
  constexpr int kColumn = 29;
  Lines lines = wrap(paint("help.intro"), width);
  for (const auto& [key, entry] : paint.locale().with_prefix("help.line.")) {
    const auto bar = entry.find(" | ");
    append(lines, define("  " + paint.ink(entry.substr(0, bar), Ink::number), entry.substr(bar + 3),
                         kColumn, width));
  }
  if (paint.draws_table()) append(lines, wrap(paint("help.symbols"), width));
  return lines;
}

Lines rules_page(const Painter& paint, const Rules& rules, int width) {
  const Locale& locale = paint.locale();
  Lines lines{paint.ink(rules_name(locale, rules), Ink::strong)};
  const auto add = [&](const std::string& paragraph, int indent) {
    for (const auto& line : wrap(paragraph, width - 2, indent)) lines.push_back("  " + line);
  };
  for (const RuleOption& option : rule_options(locale)) {
    for (const Choice& value : option.values) {
      if (value.id == option_value(rules, option.id)) add(option.name + ": " + value.help, 2);
    }
  }
  for (const RulesSection& section : explain_rules(paint.words(), rules)) {
    append(lines, {"", paint.ink(section.title, Ink::strong)});
    for (const RichText& paragraph : section.paragraphs) {
      if (&paragraph != &section.paragraphs.front()) lines.emplace_back();
      add(paint.words().flatten(paragraph), 0);
    }
  }
  return lines;
}

Lines log_page(const Painter& paint, std::span<const LogLine> log, int width) {
  Lines lines;
  by_turn(paint, log, [&](const std::string& title, const Lines& sentences) {
    lines.push_back(paint.heading(title, width));
    for (const std::string& sentence : sentences) {
      for (const std::string& line : wrap(sentence, width - 2, 2)) lines.push_back("  " + line);
    }
  });
  return lines;
}

Lines log_paragraphs(const Painter& paint, std::span<const LogLine> log, int width) {
  Lines lines;
  by_turn(paint, log, [&](const std::string& title, const Lines& sentences) {
    append(lines, wrap(fmt::format("{}: {}", title, fmt::join(sentences, " ")), width, 2));
  });
  return lines;
}

Lines result_page(const Painter& paint, const Record& record, Viewer viewer) {
  const Wording& words = paint.words();
  const auto winner = record.winner();
  if (!winner) return {paint("result.unfinished")};
  Lines lines;
  if (record.resigned) {
    lines.push_back(words.sentence(record.out_of_time ? "result.out_of_time" : "result.resigned",
                                   {{"who", words.subject(*record.resigned, viewer)}}));
  }
  const std::string verdict =
      record.challenge ? verdict_text(paint.locale(), record)
                       : words.sentence("result.won", {{"who", words.subject(*winner, viewer)},
                                                       {"count", record.position.turn_number}});
  lines.push_back(paint.ink(verdict, Ink::strong));
  if (record.assisted) lines.push_back(paint("result.assisted"));

  const int column = std::max(12, width_of(words.faction_name(Faction::first)) + 2);
  const auto row = [&](const std::string& name, const std::string& left, const std::string& right) {
    return "  " + fit(name, 32) + fit(left, column) + right;
  };
  append(lines, {"", row("", paint.faction(Faction::first), paint.faction(Faction::second))});
  const Figures figures = figures_of(record);
  for (std::size_t index = 0; index < figures.size(); ++index) {
    lines.push_back(row(paint("figure." + std::string(kNames<Figure>[index])),
                        std::to_string(figures[index][Seat::first]),
                        std::to_string(figures[index][Seat::second])));
  }
  return lines;
}

std::string caption_of(const Locale& locale, const Record& record) {
  Lines bots;
  for (const Participant& player : record.players.values) {
    if (player.is_person()) continue;
    bots.push_back(is_built_in_bot(player.bot) ? describe_bot(locale, player.bot).name
                                               : quote(player.bot));
  }
  return locale(bots.empty() ? "table.two_people" : "table.against",
                {{"rules", rules_name(locale, record.rules)}, {"bot", locale.all_of(bots)}});
}

}  // namespace swdb::terminal
