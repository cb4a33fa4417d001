#include "bots/reach.h"

#include <algorithm>
#include <bitset>

#include "engine/queries.h"

namespace swdb {
namespace {

/// A longer galaxy deck surely holds a card that is of no help in the row.
constexpr int kVariedGalaxyDeck = 12;
/// What a count of cards may grow by, beyond those that are in sight.
constexpr int kGrowth = 2;

class ReachCounter {
 public:
  explicit ReachCounter(const State& state) : state_(state) {}

  Reach count() {
    const Player& player = state_.active();
    for (const Card card : player.hand) add_card(card);
    for (const InPlay& entry : player.play) add_card(entry.card, &entry);
    add_base();
    for (const InPlay& ship : state_.passive().play) {
      reach_.provokes |= state_.type(ship.card).has(Timing::on_destroyed);
      add(state_.type(ship.card).ability(Timing::on_destroyed).effects);
    }
    for (const Waiting& waiting : state_.memory.waiting)
      add(state_.cards().effects[waiting.effect]);
    stacked_ += int{state_.memory.next_purchase_to_deck};
    add_offers();
    const bool restocked = restocks_;
    add_cards_to_come();
    reach_.unbounded |= restocks_ != restocked || (restacks_ && (draws_ > 0 || shows_));

    reach_.damage += discards_ * per_discard_;
    reach_.direct += discards_ * per_discard_;
    for (const AttackBonus* bonus : boosts_) {
      reach_.damage +=
          times(std::max(bonus->amount, bonus->otherwise), bonus->per) *
          (fitting(player.hand, bonus->filter) + fitting_in_play(bonus->filter) + come_);
    }
    reach_.provokes |= reach_.unbounded || restacks_;
    reach_.shops |= reach_.unbounded || (shows_ && stacked_ > 0);
    return reach_;
  }

 private:
  /// A text that takes a card of its choice to hand.
  struct Fetch {
    const Filter* filter;
    bool from_discard;  ///< Else only from the row.
  };

  bool fits(Card card, const Filter& filter) const {
    return state_.cards().fits(card, filter, state_.turn);
  }
  int fitting(std::span<const Card> cards, const Filter& filter) const {
    return static_cast<int>(
        std::ranges::count_if(cards, [&](Card card) { return fits(card, filter); }));
  }
  int fitting_in_play(const Filter& filter) const {
    return static_cast<int>(std::ranges::count_if(
        state_.active().play, [&](const InPlay& entry) { return fits(entry.card, filter); }));
  }

  /// A card that is yet to be played, or with `entry`, one in play.
  void add_card(Card card, const InPlay* entry = nullptr) {
    static constexpr Flags kPast{Timing::reward, Timing::on_purchase, Timing::on_reveal,
                                 Timing::turn_start};
    const CardType& type = state_.type(card);
    if (entry == nullptr || entry->status != Status::spent) {
      reach_.damage += type.attack + (entry != nullptr ? entry->bonus : 0);
    }
    const bool too_late =
        type.kind == Kind::ship && state_.rules.ship_abilities == ShipAbilities::start;
    add_texts(type, [&](Timing timing) {
      if (timing == Timing::use && too_late) return false;
      if (entry == nullptr || kPast.has(timing)) return !kPast.has(timing);
      return timing == Timing::use ? !entry->used : timing != Timing::on_play;
    });
  }

  void add_base() {
    const TurnMemory& memory = state_.memory;
    add_texts(state_.type(state_.active().base), [&](Timing timing) {
      switch (timing) {
        case Timing::use: return !memory.base_used;
        case Timing::on_any_play: return !memory.play_trigger_spent;
        case Timing::on_any_purchase: return !memory.purchase_trigger_spent;
        default: return timing == Timing::on_any_defeat || timing == Timing::on_opponent_discard;
      }
    });
  }

  /// The row, and each card that can be counted on to come into it.
  void add_offers() {
    const Player& player = state_.active();
    const std::span<const Card> galaxy = state_.galaxy_deck;
    const bool short_deck = galaxy.size() < kVariedGalaxyDeck;
    const auto offer = [&](std::span<const Card> cards) {
      for (const Card card : cards) add_row_card(card);
    };
    offer(state_.row);
    offer(short_deck ? galaxy : galaxy.last(player.known_on_galaxy));
    if (restocks_ || short_deck) offer(state_.galaxy_discard);
    if (restocks_) {
      offer(player.exile);
      offer(player.discard);
    }
    reach_.reads_row |= restocks_ || short_deck || player.known_on_galaxy > 0;
  }

  void add_row_card(Card card) {
    offers_.set(index_of(card));
    const CardType& type = state_.type(card);
    if (type.faction != faction_of(state_.turn)) add(type.ability(Timing::reward).effects);
    if (!may_purchase(state_, card)) return;
    add(type.ability(Timing::on_purchase).effects);
    if (type.landing == Landing::hand) add_newcomer(card);
    stacked_ += int{type.landing == Landing::deck};
  }

  void add_newcomer(Card card) {
    ++come_;
    add_card(card);
  }

  template <class IsToCome>
  void add_texts(const CardType& type, IsToCome is_to_come) {
    add_bonus(type.bonus);
    for (const Timing timing : type.timings) {
      if (is_to_come(timing)) add_ability(type.ability(timing), timing);
    }
  }

  void add_ability(const Ability& ability, Timing timing) {
    const int damage_before = reach_.damage;
    const int cards_before = draws_ + discards_ + fetches_.size() + stacked_;
    note(ability.needs);
    add(ability.cost.move);
    add(ability.effects);
    reach_.needs_hand |= ability.cost.discard + ability.cost.exile > 0;
    constexpr Flags kRepeating{Timing::on_any_play, Timing::on_any_purchase, Timing::on_any_defeat,
                               Timing::on_opponent_discard};
    const int damage = reach_.damage - damage_before;
    const bool moves_cards = draws_ + discards_ + fetches_.size() + stacked_ > cards_before;
    reach_.needs_hand |= timing == Timing::on_any_play && moves_cards;
    if (!kRepeating.has(timing) || ability.first_only) return;
    if (timing == Timing::on_opponent_discard) per_discard_ += damage;
    reach_.unbounded |= moves_cards || (damage > 0 && timing != Timing::on_opponent_discard);
  }

  void add_bonus(const AttackBonus& bonus) {
    if (bonus.amount == 0 || bonus.against_row) return;
    note(bonus.when);
    if (bonus.to_self) {
      reach_.damage += times(std::max(bonus.amount, bonus.otherwise), bonus.per);
    } else if (boosts_.full()) {
      reach_.unbounded = true;
    } else {
      boosts_.push_back(&bonus);
    }
  }

  void note(const Condition& condition) {
    using enum Condition::Test;
    reach_.minds_force |=
        condition.test == balance || (condition.test == force && condition.negated);
    reach_.needs_hand |= condition.negated || condition.test == exiled;
    // No row card that is wanted can be counted on to come, but one can be made to go.
    reach_.reads_row |=
        condition.test == more_in_row || (condition.test == in_row && condition.negated);
  }

  int times(int amount, const Count& per) {
    using enum Count::Of;
    const Player& player = state_.active();
    int count = 1;
    if (per.of == lost_base) {
      count = player.lost.size();
    } else if (per.of == distance) {
      reach_.minds_force = true;
      count = kForceEnd;
    } else if (per.of >= in_play && per.of <= in_play_or_row) {
      count = fitting(player.hand, per.filter) + fitting_in_play(per.filter) +
              fitting(state_.row, per.filter) + kGrowth;
    } else if (per.of != nothing) {
      count = kMaxFigure;
    }
    return std::min<int>(amount * count, per.of == nothing ? amount : per.most);
  }

  void add(EffectList list) {
    for (const Effect& effect : state_.cards()[list]) add(effect);
  }

  void add(const Effect& effect) {
    note(effect.when);
    add_act(effect);
    add(effect.nested);
    add(effect.otherwise);
    add(effect.then);
  }

  void add_act(const Effect& effect) {
    const auto amount = [&] { return times(effect.amount, effect.per); };
    switch (effect.op) {
      case Op::damage:
      case Op::damage_base: reach_.direct += amount(); [[fallthrough]];
      case Op::attack:
      case Op::damage_ship: reach_.damage += amount(); break;
      case Op::destroy_ship:
        reach_.damage += fleet_hit_points(state_, opponent(state_.turn));
        break;
      case Op::purge_row:
        reach_.direct += amount() * state_.row.size();
        reach_.damage += amount() * state_.row.size();
        break;
      case Op::swap_top: reach_.needs_hand = true; [[fallthrough]];
      case Op::draw:
      case Op::send: draws_ += amount(); break;
      case Op::opponent_discards:
      case Op::opponent_discards_random:
      case Op::opponent_picks: discards_ += amount(); break;
      case Op::retrieve: add_fetch({&effect.filter, true}); break;
      case Op::borrow: add_fetch({&effect.filter, false}); break;
      case Op::purchase:
      case Op::move_purchase:
      case Op::next_purchase:
        if (effect.landing == Landing::hand) add_fetch({&effect.filter, false});
        stacked_ += int{effect.landing == Landing::deck};
        break;
      case Op::next_purchase_to_deck: ++stacked_; break;
      case Op::show: shows_ = true; break;
      case Op::buy:
      case Op::salvage: reach_.unbounded |= effect.landing != Landing::discard; [[fallthrough]];
      case Op::exchange_discard:
      case Op::swap:
      case Op::fill_slot:
      case Op::next_refill: restocks_ = true; break;
      case Op::move: add_move(effect); break;
      case Op::pay_up_to:
        for (int again = 1; again < effect.amount; ++again) add(effect.then);
        break;
      case Op::discard: reach_.needs_hand = true; break;
      case Op::balance:
      case Op::towards_balance: reach_.minds_force = true; break;
      case Op::resources:
      case Op::force:
      case Op::repair:
      case Op::pick:
      case Op::pay:
      case Op::exile:
      case Op::send_self:
      case Op::discard_row:
      case Op::clear_row:
      case Op::look:
      case Op::sift:
      case Op::exchange_top:
      case Op::choose:
      case Op::mark_prize:
      case Op::hold:
      case Op::release:
      case Op::damage_own_base:
      case Op::scout:
      case Op::see_hand:
      case Op::hand_to_deck:
      case Op::row_attack:
      case Op::each_player:
      case Op::all: break;
      default: reach_.unbounded = true;
    }
  }

  void add_move(const Effect& effect) {
    reach_.needs_hand |= effect.from.has(Zone::hand);
    if (effect.to == Zone::deck) {
      restacks_ = true;
    } else if (effect.to == Zone::hand && effect.from == Zones{Zone::discard} &&
               effect.amount == 1) {
      add_fetch({&effect.filter, true});
    } else {
      reach_.unbounded |= effect.to != Zone::exile;
    }
  }

  void add_fetch(Fetch fetch) {
    reach_.shops = true;
    reach_.unbounded |= fetches_.full();
    if (!fetches_.full()) fetches_.push_back(fetch);
  }

  /// The attack of a card that brings nothing else; none for one that does.
  std::optional<int> plain_worth(Card card) const {
    ReachCounter alone(state_);
    alone.add_card(card);
    const bool plain = !alone.reach_.unbounded && alone.fetches_.empty() && alone.boosts_.empty() &&
                       !alone.restocks_ && !alone.restacks_ &&
                       alone.reach_.direct + alone.draws_ + alone.discards_ + alone.stacked_ +
                               alone.per_discard_ ==
                           0;
    return plain ? std::optional(alone.reach_.damage) : std::nullopt;
  }

  /// The strongest plain card on offer and, once each, all that are not plain.
  void add_best(const Fetch& fetch) {
    int most = 0;
    const auto weigh = [&](Card card) {
      if (fetch.filter != nullptr && !fits(card, *fetch.filter)) return;
      if (const std::optional<int> worth = plain_worth(card)) {
        most = std::max(most, *worth);
      } else if (!taken_.contains(card)) {
        taken_.push_back(card);
        add_newcomer(card);
      }
    };
    for (std::size_t index = 0; index < offers_.size(); ++index) {
      const auto card = static_cast<Card>(index);
      if (offers_[index] && may_purchase(state_, card)) weigh(card);
    }
    if (fetch.from_discard) std::ranges::for_each(state_.active().discard, weigh);
    ++come_;
    reach_.damage += most;
  }

  /// The weakest card of the deck, or of the discards that will take its place.
  void add_worst_draw(Pile& stock, int place) {
    const Player& player = state_.active();
    if (place == player.deck.size()) {
      stock = player.discard;
      reach_.shops = true;
    }
    if (place < player.known_on_deck + player.secret_on_deck) return add_newcomer(stock.pop_back());
    if (stock.empty()) {
      reach_.unbounded = true;
      return;
    }
    const auto* const worst = std::ranges::min_element(
        stock, {}, [&](Card card) { return plain_worth(card).value_or(kMaxResources); });
    add_newcomer(stock.take(static_cast<int>(worst - stock.begin())));
  }

  /// Each card that comes may bring more.
  void add_cards_to_come() {
    Pile stock = state_.active().deck;
    for (int fetched = 0, stacked = 0, drawn = 0; !reach_.unbounded;) {
      if (fetched < fetches_.size()) {
        add_best(fetches_[fetched++]);
      } else if (stacked < std::min(stacked_, draws_)) {
        ++stacked;
        reach_.shops = true;
        add_best({nullptr, false});
      } else if (drawn < draws_) {
        add_worst_draw(stock, drawn++);
      } else {
        break;
      }
    }
  }

  const State& state_;
  Reach reach_;
  int draws_ = 0;
  int discards_ = 0;       ///< Of the opponent's.
  int per_discard_ = 0;    ///< The damage that each of those does.
  int stacked_ = 0;        ///< Purchases that can come on top of the deck.
  int come_ = 0;           ///< Cards counted that are not at hand yet.
  bool shows_ = false;     ///< Some text goes by the deck's top card.
  bool restocks_ = false;  ///< Some text brings discarded or exiled cards back on offer.
  bool restacks_ = false;  ///< Some text puts a card of its choice on the deck.
  std::bitset<kMaxCardTypes + 1> offers_;
  SmallVector<Fetch, 8> fetches_;
  SmallVector<const AttackBonus*, 8> boosts_;
  SmallVector<Card, 2 * kMaxCardTypes> taken_;
};

}  // namespace

Reach reach_of(const State& state) { return ReachCounter(state).count(); }

bool may_destroy_base(const State& state, const Reach& reach) {
  const Seat other = opponent(state.turn);
  const int base = base_hit_points(state, other);
  return reach.unbounded || reach.direct >= base ||
         reach.damage >= base + fleet_hit_points(state, other);
}

}  // namespace swdb
