#include "bots/easy.h"

#include <algorithm>
#include <limits>
#include <tuple>

#include "engine/queries.h"

namespace swdb {
namespace {

constexpr int kWorthOfCost = 4;  ///< A point of attack is worth 1.
constexpr int kBigShipCost = 4;
constexpr int kEndgameLosses = 2;
constexpr int kDamageWorthRepairing = 3;
constexpr int kLeastRowTarget = 2;
constexpr int kMostRowAttackers = 8;

/// When the script uses a card's ability.
enum class Habit : std::uint8_t {
  always,
  never,
  against_big_ship,
  with_junk_in_hand,
  with_junk_in_hand_or_discard,
  last,
  last_in_endgame,
};

/// What the script thinks of a card, from its figures and effects alone.
struct Opinion {
  int worth = 0;
  int alphabetical = 0;  ///< The place of its id among all the ids.
  Habit habit = Habit::always;
  bool always_decline = false;  ///< Its question is whether to let the opponent have Force.
};

using Opinions = std::vector<Opinion>;

bool has_op(std::span<const Effect> effects, Op op) {
  return std::any_of(effects.begin(), effects.end(),
                     [&](const Effect& effect) { return effect.op == op; });
}

Habit habit_for(const CardSet& cards, const Cost& cost, std::span<const Effect> effects) {
  if (has_op(effects, Op::destroy_ship) && (cost.takes_card() || cost.resources > 0)) {
    return Habit::against_big_ship;
  }
  if (cost.exile_self) {
    if (has_op(effects, Op::exile)) return Habit::with_junk_in_hand_or_discard;
    const bool hurts = has_op(effects, Op::damage) || has_op(effects, Op::damage_base);
    return hurts ? Habit::last_in_endgame : Habit::never;
  }
  // It keeps its own cards and its resources, but row cards cost it nothing.
  if (!cost.move.empty())
    return cards[cost.move][0].from.has(Zone::row) ? Habit::always : Habit::never;
  if (has_op(effects, Op::pay_up_to) || (cost.resources > 0 && has_op(effects, Op::attack)))
    return Habit::never;
  if (std::ranges::any_of(effects, [](const Effect& effect) {
        return effect.paying || effect.from.has(Zone::play);
      })) {
    return Habit::last;
  }
  if (!cost.takes_card()) return Habit::always;
  return has_op(effects, Op::repair) ? Habit::never : Habit::with_junk_in_hand;
}

Opinions form_opinions(const CardSet& cards) {
  Opinions opinions;
  for (const CardType& type : cards.types) {
    const Ability& use = type.ability(Timing::use);
    const std::span<const Effect> effects = cards[use.effects];
    const auto earlier = [&](const CardType& other) { return other.id < type.id; };
    const auto offers_force = [&](const Effect& effect) {
      return effect.op == Op::opponent_picks && has_op(cards[effect.nested], Op::force);
    };
    opinions.push_back({
        .worth = kWorthOfCost * type.cost + type.attack,
        .alphabetical = static_cast<int>(std::ranges::count_if(cards.types, earlier)),
        .habit = habit_for(cards, use.cost, effects),
        .always_decline = std::ranges::any_of(effects, offers_force),
    });
  }
  return opinions;
}

/// The script, applied to one position.
class Decision {
 public:
  Decision(const Opinions& opinions, const View& view, const MoveList& legal)
      : opinions_(opinions),
        table_(view.table),
        legal_(legal),
        seat_(*view.seat),
        me_(table_.players[seat_]),
        foe_(table_.players[opponent(seat_)]) {}

  Move act() const {
    const auto is_play = [](Move move) { return move.verb == Verb::play; };
    const Choice dearest = worthiest(is_play);
    if (dearest && worth(dearest->card) >= kWorthOfCost) return *dearest;
    if (const Choice ability = wanted_ability()) return *ability;
    if (dearest) return *first(is_play);
    if (const Choice blow = attack()) return *blow;
    const Choice purchase = worthiest([&](Move move) {
      return move.verb == Verb::buy && (move.zone != Zone::pilots || me_.lost.empty());
    });
    if (purchase) return *purchase;
    return first([&](Move move) {
             const Habit habit = opinion(move.card).habit;
             return move.verb == Verb::use &&
                    (habit == Habit::last ||
                     (habit == Habit::last_in_endgame && foe_.lost.size() >= kEndgameLosses));
           })
        .value_or(Move::end());
  }

  Move answer(const Prompt& prompt) const {
    if (offered(Move::choose(Word::yes)))
      return agrees(prompt) ? Move::choose(Word::yes) : Move::skip();
    if (const Choice ability = wanted_ability()) return *ability;
    const auto hit_points = [&](Card card) { return int{table_.type(card).hit_points}; };
    if (const Choice base = best(from({Zone::bases}), hit_points)) return *base;
    if (const Choice victim =
            worthiest(from({Zone::enemy_play, Zone::enemy_hand, Zone::enemy_discard}))) {
      return offered(Move::choose(Word::enemy_base)).value_or(*victim);
    }
    if (const Choice card = pick_galaxy_card(prompt)) return *card;
    if (const Choice card = pick_own_card(prompt)) return *card;
    if (me_.lost.size() >= kEndgameLosses && me_.damage >= kDamageWorthRepairing) {
      if (const Choice repair = offered(Move::choose(Word::repair))) return *repair;
    }
    for (const Move move :
         {Move::choose(Word::resources), Move::choose(Word::deck), Move::skip()}) {
      if (offered(move)) return move;
    }
    return *first([](Move) { return true; });
  }

 private:
  using Choice = std::optional<Move>;

  /// Lets through the answers that name a card in one of some zones.
  struct FromZones {
    Zones zones;

    bool operator()(Move move) const { return move.verb == Verb::choose && zones.has(move.zone); }
  };
  static FromZones from(Zones zones) { return {zones}; }

  const Opinion& opinion(Card card) const { return opinions_[index_of(card)]; }
  int worth(Card card) const { return opinion(card).worth; }

  /// Orders moves of one verb as their texts would sort, without spelling them.
  bool spelled_before(Move left, Move right) const {
    const auto key = [&](Move move) {
      std::string_view qualifier;
      if (move.verb == Verb::choose) {
        qualifier = move.is_word() ? name_of(move.word()) : name_of(move.zone);
      }
      return std::tuple(qualifier, opinion(move.card).alphabetical, move.card, move.index);
    };
    return key(left) < key(right);
  }

  /// Of the moves that `fits`, the one whose card scores most; on a tie, the first by its text.
  template <class Fits, class Score>
  Choice best(Fits fits, Score score) const {
    Choice choice;
    int most = std::numeric_limits<int>::min();
    for (const Move move : legal_) {
      if (!fits(move)) continue;
      const int points = score(move.card);
      if (points > most || (points == most && spelled_before(move, *choice))) {
        choice = move;
        most = points;
      }
    }
    return choice;
  }
  template <class Fits>
  Choice worthiest(Fits fits) const {
    return best(fits, [&](Card card) { return worth(card); });
  }
  template <class Fits>
  Choice first(Fits fits) const {
    return best(fits, [](Card) { return 0; });
  }
  Choice offered(Move move) const { return legal_.contains(move) ? Choice(move) : std::nullopt; }

  bool holds_junk(const Pile& pile) const {
    return std::ranges::any_of(pile, [&](Card card) { return worth(card) == 0; });
  }

  bool wants_to_use(Card card) const {
    switch (opinion(card).habit) {
      case Habit::always: return true;
      case Habit::against_big_ship:
        return std::ranges::any_of(foe_.play, [&](const InPlay& ship) {
          return table_.type(ship.card).cost >= kBigShipCost;
        });
      case Habit::with_junk_in_hand: return holds_junk(me_.hand);
      case Habit::with_junk_in_hand_or_discard:
        return holds_junk(me_.hand) || holds_junk(me_.discard);
      default: return false;
    }
  }

  Choice wanted_ability() const {
    return first([&](Move move) { return move.verb == Verb::use && wants_to_use(move.card); });
  }

  /// It takes all that is offered, but does not discard a good card or give up the Force.
  bool agrees(const Prompt& prompt) const {
    if (prompt.effect == nullptr)
      return worth(prompt.subject) > worth(prompt.source);  // A capture.
    const Effect& effect = *prompt.effect;
    if (effect.op == Op::send)
      return (effect.to == Zone::hand || effect.to == Zone::deck) ==
             (worth(prompt.subject) >= kWorthOfCost);
    return (effect.op != Op::balance && effect.op != Op::towards_balance) ||
           table_.force_of(seat_) <= 0;
  }

  Choice pick_galaxy_card(const Prompt& prompt) const {
    const FromZones galaxy = from(kGalaxyZones);
    const auto asks = [&](Op op) { return prompt.effect != nullptr && prompt.effect->op == op; };
    const bool gets_rid = asks(Op::discard_row) || asks(Op::exchange_top) || asks(Op::sift) ||
                          asks(Op::choose) || (asks(Op::move) && !kOwnPiles.has(prompt.effect->to));
    if (!gets_rid) {
      return worthiest(galaxy);
    }
    return best(galaxy, [&](Card card) {
      const Faction faction = table_.type(card).faction;
      if (faction == Faction::neutral) return 0;
      return faction == faction_of(seat_) ? -worth(card) : worth(card);
    });
  }

  Choice pick_own_card(const Prompt& prompt) const {
    const FromZones own = from({Zone::discard, Zone::hand, Zone::deck, Zone::exile, Zone::play});
    if (const Effect* const effect = prompt.effect) {
      const bool gains = effect->to == Zone::hand || effect->to == Zone::deck ||
                         effect->op == Op::choose || effect->op == Op::swap ||
                         effect->from.has(Zone::exile);
      if (gains) return worthiest(own);
    }
    const Choice worst = best(own, [&](Card card) { return -worth(card); });
    if (worst && (worth(worst->card) >= kWorthOfCost || opinion(prompt.source).always_decline)) {
      return offered(Move::skip()).value_or(*worst);
    }
    return worst;
  }

  /// The first group of one to three `units` that reaches `target` with at most one to spare.
  std::optional<Group> tight_group(const Group& units, int target) const {
    std::array<int, kMostRowAttackers> attack{};
    for (int unit = 0; unit < units.size(); ++unit) {
      attack[unit] = attack_of(table_, seat_, units[unit]);
    }
    Group group;
    const auto extend = [&](const auto& self, int next, int size, int total) -> bool {
      if (group.size() == size) return total == target || total == target + 1;
      for (int unit = next; unit < units.size(); ++unit) {
        group.push_back(units[unit]);
        if (self(self, unit + 1, size, total + attack[unit])) return true;
        group.pop_back();
      }
      return false;
    };
    for (int size = 1; size <= 3; ++size) {
      if (extend(extend, 0, size, 0)) return group;
    }
    return std::nullopt;
  }

  struct Raid {
    Card target;
    Group group;
  };

  /// The worthiest row card that some of `attackers` defeat with little waste.
  std::optional<Raid> best_raid(const Group& attackers) const {
    Group units;
    for (const std::uint8_t slot : attackers) {
      const bool unit = table_.type(me_.play[slot].card).kind == Kind::unit;
      if (unit && units.size() < kMostRowAttackers) units.push_back(slot);
    }
    std::optional<Raid> raid;
    for (const Card card : table_.row) {
      const CardType& type = table_.type(card);
      if (type.faction != faction_of(opponent(seat_)) || type.target < kLeastRowTarget) continue;
      if (raid && worth(card) <= worth(raid->target)) continue;
      if (const auto group = tight_group(units, type.target)) raid = Raid{card, *group};
    }
    return raid;
  }

  bool destroys_base(int total) const {
    return foe_.base != Card::none && total >= table_.type(foe_.base).hit_points - foe_.damage +
                                                   fleet_hit_points(table_, opponent(seat_));
  }

  Choice attack() const {
    Group attackers;
    int total = 0;
    for (int slot = 0; slot < me_.play.size(); ++slot) {
      if (me_.play[slot].status == Status::spent) continue;
      const int points = attack_of(table_, seat_, slot);
      if (points > 0) attackers.push_back(static_cast<std::uint8_t>(slot));
      total += points;
    }
    const bool raiding = total > 0 && !destroys_base(total) && foe_.lost.size() < kEndgameLosses;
    const std::optional<Raid> raid = raiding ? best_raid(attackers) : std::nullopt;

    const auto first_on = [&](Verb verb, Card card) {
      return first([&](Move move) { return move.verb == verb && plain(move.card) == plain(card); });
    };
    for (const int slot : raid ? raid->group : attackers) {
      if (me_.play[slot].status == Status::ready)
        return first_on(Verb::commit, me_.play[slot].card);
    }
    const Choice at_row = raid ? first_on(Verb::resolve, raid->target) : std::nullopt;
    return at_row ? at_row : offered(Move::resolve_base());
  }

  const Opinions& opinions_;
  const State& table_;
  const MoveList& legal_;
  Seat seat_;
  const Player& me_;
  const Player& foe_;
};

class EasyBot : public Bot {
 public:
  explicit EasyBot(const CardSet& cards) : opinions_(form_opinions(cards)) {}

  Move choose(const View& view, const MoveList& legal, std::uint64_t /*seed*/) override {
    const Decision decision(opinions_, view, legal);
    const std::optional<Prompt> prompt = prompt_of(view.table);
    return prompt ? decision.answer(*prompt) : decision.act();
  }

 private:
  Opinions opinions_;
};

}  // namespace

std::unique_ptr<Bot> make_easy_bot(const CardSet& cards) {
  return std::make_unique<EasyBot>(cards);
}

}  // namespace swdb
