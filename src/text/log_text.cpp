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
    case EventType::deck_shown:
    case EventType::hand_seen: return true;
    default: return false;
  }
}

/// An event as the reader knows it, with what the events before it add.
struct Told : Event {
  Cause cause;
  int turn_number = 1;
  Seat turn = Seat::empire;
};

/// The exile of a borrowed card, which needs no other reason.
bool is_return(const Told& event) {
  return event.type == EventType::exiled && is_borrowed(event.card) && event.cause == Cause{};
}

/// Leaves out what a brief telling passes over: what every turn ends with, and the steps that lead
/// to an attack or to a ship's destruction.
std::vector<Told> without_routine(std::span<const Told> events) {
  std::vector<Told> kept;
  bool turn_is_over = false;
  for (const Told& event : events) {
    const EventType type = event.type;
    if (type == EventType::turn_started || type == EventType::turn_ended) {
      turn_is_over = type == EventType::turn_ended;
    }
    if (type == EventType::ship_destroyed && !kept.empty() &&
        kept.back().type == EventType::ship_damaged && kept.back().card == event.card) {
      kept.pop_back();
    }
    const bool routine = type == EventType::turn_ended || type == EventType::shuffled ||
                         (type == EventType::drew && turn_is_over);
    if (!routine) kept.push_back(event);
  }
  return kept;
}

/// A step on the way, whose outcome another event tells or the table shows.
bool is_step(EventType type) {
  switch (type) {
    case EventType::played:
    case EventType::used:
    case EventType::gained_resources:
    case EventType::gained_force:
    case EventType::gained_attack:
    case EventType::spent_resources:
    case EventType::drew:
    case EventType::next_purchase_to_deck:
    case EventType::row_refilled:
    case EventType::galaxy_shuffled: return true;
    default: return false;
  }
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
  Narrator(const Wording& words, std::span<const Told> events, Viewer reader, Telling telling)
      : words_(words), rest_(events), reader_(reader), telling_(telling) {}

  std::vector<LogLine> tell() {
    std::vector<LogLine> lines;
    while (!rest_.empty()) {
      const Told& event = rest_.front();
      if (event.type == EventType::turn_started) {
        take();
        last_subject_.reset();
        continue;
      }
      RichText text = event.type == EventType::played ? plays() : is_gain(event) ? gains() : run();
      if (!text.empty()) lines.push_back({event.turn_number, event.turn, std::move(text)});
    }
    return lines;
  }

 private:
  const Told& take() {
    const Told& event = rest_.front();
    rest_ = rest_.subspan(1);
    return event;
  }

  /// Who does what the entry `key` tells, if it names anybody.
  Phrase subject(Seat seat, std::string_view key) {
    Phrase who = words_.subject(seat, reader_);
    if (telling_ != Telling::brief) return who;
    const std::string pronoun = words_("grammar.they");
    if (words_(key, {{"count", 1}}).find("{who}") == std::string::npos) {
      // A dropped subject would next be taken for the card that this sentence is about.
      if (pronoun.empty()) last_subject_.reset();
      return who;
    }
    if (std::exchange(last_subject_, seat) != seat || reader_ == seat) return who;
    // "They" is plural whoever it stands for; a language that drops it keeps the side's number.
    return {pronoun, pronoun.empty() ? who.form : 1};
  }

  /// Whether a brief telling has just said that this card was used.
  bool was_just_named(Card card) const { return telling_ == Telling::brief && card == last_used_; }

  /// " thanks to Kafrene", or nothing.
  RichText why(const Told& event) const {
    const Cause& cause = event.cause;
    if (cause.card == Card::none || was_just_named(cause.card)) return "";
    if (cause.card == event.card && words_.cards()[event.card].kind == Kind::base) {
      return " " + words_("cause.itself");
    }
    const bool helps = event.seat == event.turn && event.type != EventType::base_damaged &&
                       event.type != EventType::galaxy_discarded &&
                       event.type != EventType::exchanged && event.type != EventType::slot_filled;
    const char* key = cause.role == Cause::Role::reward ? "cause.reward"
                      : cause.role == Cause::Role::cost ? "cause.cost"
                      : helps                           ? "cause.helps"
                                                        : "cause.harms";
    return " " + words_(key, {{"card", words_.card(cause.card, Form::the)}});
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
                            {"cards", words_.card_list(cards, Form::a)},
                            {"count", cards.size()},
                            {"gain", gain}});
  }

  RichText gains() {
    const Told& first = rest_.front();
    Gains gained;
    while (next_is_gain(first.seat, first.other)) gained.add(take());
    const RichText gain = gained.text(words_.locale());
    if (gain.empty()) return "";
    const bool is_plain =
        first.cause.role == Cause::Role::reward || was_just_named(first.cause.card);
    const char* key = is_plain ? "log.gained" : "log.gained_from";
    return words_.sentence(first.other == Card::none ? "log.force_bonus" : key,
                           {{"who", subject(first.seat, "log.gained")},
                            {"gain", gain},
                            {"other", words_.card(first.other, Form::the)},
                            {"why", why(first)}});
  }

  /// The most particular entry that the locale has for an event.
  std::string key_of(const Told& event, bool unseen) const {
    if (is_return(event)) return "log.exiled_borrowed";
    if (event.cause.role == Cause::Role::capture) return "log.captured";
    std::string key = "log." + std::string(name_of(event.type));
    const std::string from = "_from_" + std::string(name_of(event.from));
    const std::string to = "_to_" + std::string(name_of(event.to));
    const auto narrow = [&](bool applies, const std::string& suffix) {
      if (applies && words_.locale().has(key + suffix)) key += suffix;
    };
    narrow(true, from + to);
    narrow(event.from != Zone::none && (event.type != EventType::moved || event.seat != event.turn),
           from);
    narrow(event.to != Zone::none, to);
    narrow(unseen, "_unseen");
    narrow(event.type == EventType::discarded && event.amount == 1, "_at_random");
    return key;
  }

  RichText run() {
    const Told& event = take();
    const RichText cause = why(event);
    if (event.cause.card != last_used_) {
      last_used_ = event.type == EventType::used ? plain(event.card) : Card::none;
    }
    std::vector<Card> cards{event.card};
    const auto continues = [&](const Told& next) {
      return next.type == event.type && next.seat == event.seat && next.from == event.from &&
             next.amount == event.amount && next.cause == event.cause &&
             is_return(next) == is_return(event);
    };
    while (comes_in_runs(event.type) && !rest_.empty() && continues(rest_.front())) {
      cards.push_back(take().card);
    }
    const bool unseen = std::ranges::all_of(cards, [](Card card) { return card == kUnknown; });
    const std::string key = key_of(event, unseen);
    return words_.sentence(
        key,
        {{"who", subject(event.seat, key)},
         {"rival", words_.subject(opponent(event.seat), reader_)},
         {"card", words_.card(event.card, Form::the)},
         {"name", words_.card(event.card)},
         {"cards", words_.card_list(cards, Form::a)},
         {"names", words_.card_list(cards)},
         {"other", words_.card(event.other, Form::the)},
         {"count", cards.size()},
         {"amount", event.amount},
         {"price", words_(event.amount > 0 ? "log.price" : "log.free", {{"amount", event.amount}})},
         {"why", cause}});
  }

  const Wording& words_;
  std::span<const Told> rest_;
  Viewer reader_;
  Telling telling_;
  std::optional<Seat> last_subject_;
  Card last_used_ = Card::none;
};

}  // namespace

Log::Log(const Wording& words, const State* start, Reader reader, const Rules& rules)
    : words_(words),
      reader_(reader),
      causes_(words.cards(), start, start != nullptr ? start->rules : rules) {
  if (reader.sees_all) reader_.viewer.reset();
  if (start == nullptr) return;
  turn_number_ = start->turn_number;
  turn_ = start->turn;
}

Log Log::read_by(Reader reader) const {
  Log log = *this;
  log.reader_ = reader;
  if (reader.sees_all) log.reader_.viewer.reset();
  return log;
}

Cause Log::follow(const Event& event) {
  if (event.type == EventType::turn_started) {
    turn_number_ = event.amount;
    turn_ = event.seat;
  }
  return causes_.of_next(event);
}

void Log::pass_over(std::span<const Event> events) {
  for (const Event& event : events) follow(event);
}

std::vector<LogLine> Log::tell(std::span<const Event> events) {
  std::vector<Told> told;
  for (const Event& event : events) {
    const Cause cause = follow(event);
    if (event.type == EventType::committed && reader_.telling != Telling::full) continue;
    told.push_back(
        {reader_.sees_all ? event : seen_by(event, reader_.viewer), cause, turn_number_, turn_});
  }
  if (reader_.telling == Telling::recap) {
    std::erase_if(told, [&](const Told& event) {
      return event.turn != reader_.viewer && is_step(event.type);
    });
  }
  const Telling telling = std::min(reader_.telling, Telling::brief);
  if (telling == Telling::brief) told = without_routine(told);
  return Narrator(words_, told, reader_.viewer, telling).tell();
}

}  // namespace swdb
