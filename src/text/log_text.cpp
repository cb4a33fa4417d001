#include "text/log_text.h"

#include <algorithm>
#include <utility>

namespace swdb {
namespace {

bool is_gain(const Event& event) {
  return event.type == EventType::gained_resources || event.type == EventType::gained_force;
}

/// Events of these types are told as one sentence when they come in a row.
bool comes_in_runs(EventType type) {
  switch (type) {
    case EventType::committed:
    case EventType::drew:
    case EventType::discarded:
    case EventType::exiled:
    case EventType::ship_destroyed:
    case EventType::base_reserved:
    case EventType::row_refilled:
    case EventType::galaxy_seen:
    case EventType::hand_seen: return true;
    default: return false;
  }
}

/// Leaves out what a brief telling passes over: what every turn ends with, and the steps that lead
/// to an attack or to a ship's destruction.
Events without_routine(std::span<const Event> events) {
  Events kept;
  bool turn_is_over = false;
  for (const Event& event : events) {
    const EventType type = event.type;
    if (type == EventType::turn_started || type == EventType::turn_ended) {
      turn_is_over = type == EventType::turn_ended;
    }
    if (type == EventType::ship_destroyed && !kept.empty() &&
        kept.back().type == EventType::ship_damaged && kept.back().card == event.card) {
      kept.pop_back();
    }
    const bool routine = type == EventType::turn_ended || type == EventType::shuffled ||
                         type == EventType::committed || (type == EventType::drew && turn_is_over);
    if (!routine) kept.push_back(event);
  }
  return kept;
}

/// Resources and Force, added up.
struct Gains {
  int resources = 0;
  int force = 0;

  void add(const Event& event) {
    (event.type == EventType::gained_resources ? resources : force) += event.amount;
  }

  RichText text(const Locale& locale) const {
    std::vector<RichText> parts;
    if (resources > 0) parts.push_back(with_icon(resources, "resources"));
    if (force > 0) parts.push_back(with_icon(force, "force"));
    return locale.all_of(parts);
  }
};

/// Turns a list of events into sentences, from the front.
class Narrator {
 public:
  Narrator(const Wording& words, std::span<const Event> events, Viewer reader, Telling telling)
      : words_(words),
        events_(telling == Telling::brief ? without_routine(events)
                                          : Events(events.begin(), events.end())),
        reader_(reader),
        telling_(telling) {}

  std::vector<LogLine> tell(int turn_number, Seat turn) {
    std::vector<LogLine> lines;
    while (!rest_.empty()) {
      const Event& event = rest_.front();
      if (event.type == EventType::turn_started) {
        turn_number = event.amount;
        turn = take().seat;
        last_subject_.reset();
        continue;
      }
      RichText text = event.type == EventType::played ? plays() : is_gain(event) ? gains() : run();
      if (!text.empty()) lines.push_back({turn_number, turn, std::move(text)});
    }
    return lines;
  }

 private:
  const Event& take() {
    const Event& event = rest_.front();
    rest_ = rest_.subspan(1);
    return event;
  }

  /// Who does what the entry `key` tells, if it names anybody.
  Phrase subject(Seat seat, std::string_view key) {
    Phrase who = words_.subject(seat, reader_);
    if (telling_ == Telling::full || words_(key, {{"count", 1}}).find("{who}") == std::string::npos)
      return who;
    if (std::exchange(last_subject_, seat) != seat || reader_ == seat) return who;
    // "They" is plural whoever it stands for; a language that drops it keeps the side's number.
    const std::string pronoun = words_("grammar.they");
    return {pronoun, pronoun.empty() ? who.form : 1};
  }

  bool next_is_gain(Seat seat, Card source) const {
    return !rest_.empty() && is_gain(rest_.front()) && rest_.front().seat == seat &&
           plain(rest_.front().other) == plain(source);
  }

  /// Cards played one after another, with what they paid.
  RichText plays() {
    const Seat seat = rest_.front().seat;
    std::vector<Card> cards;
    Gains paid;
    while (!rest_.empty() && rest_.front().type == EventType::played) {
      cards.push_back(take().card);
      while (next_is_gain(seat, cards.back())) paid.add(take());
    }
    const RichText gain = paid.text(words_.locale());
    return words_.sentence(gain.empty() ? "log.played" : "log.played_for",
                           {{"who", subject(seat, "log.played")},
                            {"cards", words_.some_cards(cards)},
                            {"gain", gain}});
  }

  RichText gains() {
    const Event& first = rest_.front();
    Gains gained;
    while (next_is_gain(first.seat, first.other)) gained.add(take());
    const RichText gain = gained.text(words_.locale());
    if (gain.empty()) return "";
    const bool just_named = telling_ == Telling::brief && first.other == last_used_;
    const char* key = just_named ? "log.gained" : "log.gained_from";
    return words_.sentence(first.other == Card::none ? "log.force_bonus" : key,
                           {{"who", subject(first.seat, "log.gained")},
                            {"gain", gain},
                            {"other", words_.the_card(first.other)}});
  }

  /// The most particular entry that the locale has for an event.
  std::string key_of(const Event& event) const {
    std::string key = "log." + std::string(name_of(event.type));
    const std::string from = "_from_" + std::string(name_of(event.from));
    const std::string to = "_to_" + std::string(name_of(event.to));
    const auto narrow = [&](bool applies, const std::string& suffix) {
      if (applies && words_.locale().has(key + suffix)) key += suffix;
    };
    narrow(event.from != Zone::none, from);
    narrow(event.to != Zone::none, to);
    narrow(event.card == kUnknown, "_unseen");
    narrow(event.type == EventType::discarded && event.amount == 1, "_at_random");
    return key;
  }

  RichText run() {
    const Event& event = take();
    last_used_ = event.type == EventType::used ? event.card : Card::none;
    std::vector<Card> cards{event.card};
    const auto continues = [&](const Event& next) {
      return next.type == event.type && next.seat == event.seat && next.from == event.from &&
             next.amount == event.amount;
    };
    while (comes_in_runs(event.type) && !rest_.empty() && continues(rest_.front())) {
      cards.push_back(take().card);
    }
    const std::string key = key_of(event);
    return words_.sentence(key, {{"who", subject(event.seat, key)},
                                 {"rival", words_.subject(opponent(event.seat), reader_)},
                                 {"card", words_.the_card(event.card)},
                                 {"name", words_.card(event.card)},
                                 {"cards", words_.some_cards(cards)},
                                 {"names", words_.card_list(cards)},
                                 {"other", words_.card(event.other)},
                                 {"count", cards.size()},
                                 {"amount", event.amount},
                                 {"price", words_(event.amount > 0 ? "log.price" : "log.free",
                                                  {{"amount", event.amount}})}});
  }

  const Wording& words_;
  Events events_;
  std::span<const Event> rest_ = events_;
  Viewer reader_;
  Telling telling_;
  std::optional<Seat> last_subject_;
  Card last_used_ = Card::none;
};

}  // namespace

std::vector<LogLine> log_lines(const Wording& words, std::span<const Event> events, Viewer viewer,
                               int turn_number, Seat turn, Telling telling) {
  Events seen(events.size());
  std::transform(events.begin(), events.end(), seen.begin(),
                 [viewer](const Event& event) { return seen_by(event, viewer); });
  return Narrator(words, seen, viewer, telling).tell(turn_number, turn);
}

std::vector<LogLine> open_log_lines(const Wording& words, std::span<const Event> events,
                                    int turn_number, Seat turn, Telling telling) {
  return Narrator(words, events, std::nullopt, telling).tell(turn_number, turn);
}

}  // namespace swdb
