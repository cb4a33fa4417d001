// What holds at every moment of any game.

#include <algorithm>
#include <set>

#include "base/error.h"
#include "engine/queries.h"
#include "engine/random_games.h"
#include "notation/move_text.h"
#include "notation/position.h"

namespace swdb {
namespace {

using Counts = std::array<int, kMaxCardTypes + 1>;

Counts count_cards(const State& state) {
  Counts counts{};
  const auto add = [&](const auto& pile) {
    for (const Card card : pile) ++counts[index_of(card)];
  };
  counts[index_of(state.cards().pilot)] = state.pilots;
  add(state.row);
  add(state.galaxy_deck);
  add(state.galaxy_discard);
  for (const Player& player : state.players.values) {
    for (const Pile* pile : {&player.hand, &player.deck, &player.discard, &player.exile})
      add(*pile);
    for (const InPlay& entry : player.play) ++counts[index_of(entry.card)];
    if (player.held != Card::none) ++counts[index_of(player.held)];
  }
  return counts;
}

Counts count_printed(const CardSet& cards) {
  Counts counts{};
  for (const Card card : cards.all()) {
    if (cards[card].kind != Kind::base) counts[index_of(card)] = cards[card].copies;
  }
  return counts;
}

void expect_sound(const State& state, Seat seat) {
  const Player& player = state.players[seat];
  EXPECT_TRUE(player.damage == 0 || player.damage < state.type(player.base).hit_points);
  EXPECT_EQ(player.lost.size() == state.rules.win, state.winner == opponent(seat));
  for (const InPlay& entry : player.play) {
    const CardType& type = state.type(entry.card);
    EXPECT_TRUE(type.kind == Kind::ship ? entry.damage < ship_hit_points(state, seat, entry.card)
                                        : seat == state.turn);
  }
  for (const Pile* pile : {&player.hand, &player.deck, &player.discard}) {
    EXPECT_TRUE(std::none_of(pile->begin(), pile->end(), [&](Card card) {
      const CardType& type = state.type(card);
      const bool may_be_captured = type.kind == Kind::ship && state.cards().features.mixes_factions;
      return (type.faction == faction_of(opponent(seat)) && !may_be_captured) ||
             (is_borrowed(card) && seat != state.turn);
    }));
  }
}

/// Every verb on the cards of the table, every word, and some nonsense.
std::vector<Move> conceivable_moves(const State& state, Random& random) {
  std::vector<Move> moves{Move::end(), Move::skip(), Move::resolve_base()};
  for (std::size_t word = 0; word < kNames<Word>.size(); ++word) {
    moves.push_back(Move::choose(static_cast<Word>(word)));
  }
  const auto add = [&](Zone zone, Card card, int index) {
    for (std::size_t verb = 0; verb < kNames<Verb>.size(); ++verb) {
      moves.push_back(Move::on(static_cast<Verb>(verb), zone, card, index));
    }
  };
  for (const Card card : state.active().hand) add(Zone::hand, card, 0);
  for (int slot = 0; slot < state.row.size(); ++slot) add(Zone::row, state.row[slot], slot);
  for (const Seat seat : kSeats) {
    const auto& play = state.players[seat].play;
    for (int slot = 0; slot < play.size(); ++slot) {
      add(seat == state.turn ? Zone::play : Zone::enemy_play, play[slot].card, slot);
    }
  }
  add(Zone::base, state.active().base, 0);
  add(Zone::pilots, state.cards().pilot, 0);
  const auto zone = static_cast<Zone>(random.below(kNames<Zone>.size()));
  const Card card = card_at(random.below(static_cast<int>(state.cards().types.size())));
  add(zone, card, random.below(8));
  return moves;
}

/// Whether `move` is `listed`, or the same on a copy that cannot be told from its card.
bool is_same_move(const State& state, Move move, Move listed) {
  if (move.verb != listed.verb || move.zone != listed.zone || move.card != listed.card)
    return false;
  if (move.zone == Zone::row)
    return move.index < state.row.size() && state.row[move.index] == move.card;
  if (move.zone != Zone::play && move.zone != Zone::enemy_play) return move.index == listed.index;
  const auto& play = (move.zone == Zone::play ? state.active() : state.passive()).play;
  return move.index < play.size() && play[move.index] == play[listed.index];
}

/// Whether the table bears out the reason given, as far as that can be seen without the engine.
bool bears_out(const State& state, Move move, Obstacle obstacle) {
  using enum Obstacle;
  const CardType& type = state.type(move.card);
  const Cost& cost = type.ability(Timing::use).cost;
  const auto& play = state.active().play;
  const auto committed = [](const InPlay& entry) { return entry.status == Status::committed; };
  switch (obstacle) {
    case game_over: return state.winner.has_value();
    case prompt_pending: return !state.pending.empty();
    case enemy_card: return type.faction == faction_of(opponent(state.turn));
    case too_few_resources:
      return state.resources < (move.verb == Verb::use ? cost.resources : type.cost);
    case too_few_cards: return state.active().hand.size() < cost.discard + cost.exile;
    case no_pilots_left: return state.pilots == 0;
    case no_ability: return !type.has(Timing::use);
    case already_used:
      return move.zone == Zone::base ? state.memory.base_used : play[move.index].used;
    case already_committed: return committed(play[move.index]);
    case already_attacked: return play[move.index].status == Status::spent;
    case no_attack: return attack_of(state, state.turn, move.index) == 0;
    case empty_group: return std::ranges::none_of(play, committed);
    case too_little_attack:
      return move.zone != Zone::row || group_attack(state, true) < target_value(state, move.card);
    default: return true;
  }
}

TEST(SetUp, DealsAsTheRulesSay) {
  for (const auto& [deal, bases] :
       {std::pair{BaseDeal::random, 4}, {BaseDeal::beginner, 4}, {BaseDeal::all, 9}}) {
    const State state = new_game(*core_set(), {.bases = deal}, Seed{7});
    EXPECT_EQ(to_move(state), Seat::empire);
    EXPECT_EQ(state.force_of(Seat::rebel), 3);
    EXPECT_EQ(state.resources, 0);
    EXPECT_EQ(state.row.size(), 6);
    EXPECT_EQ(state.galaxy_deck.size(), 84);
    EXPECT_EQ(state.pilots, 10);
    EXPECT_EQ(state.type(state.active().base).id, "lothal");
    EXPECT_EQ(state.type(state.passive().base).id, "dantooine");
    for (const Player& player : state.players.values) {
      EXPECT_EQ(player.hand.size(), 5);
      EXPECT_EQ(player.deck.size(), 5);
      EXPECT_EQ(player.reserve.size(), bases);
      for (const Card base : player.reserve) {
        EXPECT_TRUE(deal != BaseDeal::beginner || state.type(base).supply == Supply::beginner_base);
      }
    }
  }
}

TEST(SetUp, SecretBasesArePickedBeforeAnyCardIsDealt) {
  State state = new_game(*core_set(), {.bases = BaseDeal::secret}, Seed{7});
  for (int pick = 0; pick < 8; ++pick) {
    EXPECT_EQ(to_move(state), pick < 4 ? Seat::empire : Seat::rebel);
    EXPECT_EQ(legal_moves(state).size(), 9 - pick % 4);
    EXPECT_TRUE(state.row.empty() && state.active().hand.empty());
    apply(state, legal_moves(state)[0]);
  }
  EXPECT_EQ(state.active().hand.size(), 5);
}

TEST(RandomGames, EndAndAskEveryKindOfQuestion) {
  int begun = 0;
  int won = 0;
  std::set<Step> steps;
  std::set<EventType> events;
  for_each_moment_anywhere(200, 5, [&](const Snapshot& moment) {
    begun += moment.number == 0 ? 1 : 0;
    won += moment.state.winner ? 1 : 0;
    if (const auto prompt = prompt_of(moment.state)) steps.insert(prompt->step);
    for (const Event& event : moment.events) events.insert(event.type);
  });
  EXPECT_EQ(won, begun);
  EXPECT_EQ(events.size(), kNames<EventType>.size());
  EXPECT_EQ(steps, (std::set{Step::ask, Step::exchange_row, Step::pay_discard, Step::pay_exile,
                             Step::assign_damage, Step::pick_reserve, Step::pick_base,
                             Step::use_ships, Step::confirm, Step::capture}));
}

TEST(RandomGames, ConserveCardsAndKeepCountersInRange) {
  Counts printed{};
  for_each_moment_anywhere(50, 2, [&](const Snapshot& moment) {
    const State& state = moment.state;
    if (moment.number == 0) printed = count_printed(state.cards());
    EXPECT_EQ(count_cards(state), printed);
    EXPECT_TRUE(state.resources >= 0 && std::abs(state.force) <= kForceEnd);
    EXPECT_FALSE(state.row.contains(Card::none) || state.pending.full());
    for (const Seat seat : kSeats) expect_sound(state, seat);
  });
}

TEST(RandomGames, AcceptEveryListedMoveAndPlayAlikeWithoutEvents) {
  for_each_moment_anywhere(10, 1, [](const Snapshot& moment) {
    for (const Move move : legal_moves(moment.state)) {
      ASSERT_TRUE(is_legal(moment.state, move));
      State watched = moment.state;
      State unwatched = moment.state;
      Events events;
      apply(watched, move, &events);
      apply(unwatched, move);
      ASSERT_TRUE(watched == unwatched);
      ASSERT_FALSE(watched == moment.state) << move_text(moment.state, move);
    }
  });
}

TEST(RandomGames, GiveATrueReasonForExactlyTheMovesThatAreNotListed) {
  for_each_moment_anywhere(5, 1, [](const Snapshot& moment) {
    if (moment.state.cards().matchup != Matchup{} && moment.number % 8 != 0) return;
    const MoveList listed = legal_moves(moment.state);
    for (const Move move : conceivable_moves(moment.state, moment.random)) {
      const Obstacle obstacle = why_not(moment.state, move);
      ASSERT_EQ(obstacle == Obstacle::none, std::ranges::any_of(listed, [&](Move other) {
                  return is_same_move(moment.state, move, other);
                }));
      ASSERT_TRUE(bears_out(moment.state, move, obstacle))
          << name_of(obstacle) << " for " << move_text(moment.state, move);
    }
  });
}

TEST(RandomGames, SpellEachMoveOnceAndRefuseTheMovesOfOtherMoments) {
  std::vector<std::string> earlier;
  for_each_moment_anywhere(5, 1, [&](const Snapshot& moment) {
    const State& state = moment.state;
    const std::vector<std::string> texts = legal_move_texts(state);
    const MoveList moves = legal_moves(state);
    for (int index = 0; index < moves.size(); ++index) {
      ASSERT_TRUE(parse_move(state, texts[index]) == moves[index]) << texts[index];
    }
    for (const std::string& text : std::exchange(earlier, texts)) {
      const std::string bare = text.substr(0, text.find('#'));
      const bool listed = std::any_of(texts.begin(), texts.end(), [&](const std::string& other) {
        return other.substr(0, other.find('#')) == bare;
      });
      if (listed || moment.random.below(4) > 0) continue;
      ASSERT_THROW(parse_move(state, text), Error) << text;
    }
  });
}

TEST(RandomGames, RoundTripAsPositionsInMidPromptToo) {
  for_each_moment_anywhere(10, 1, [](const Snapshot& moment) {
    const State& state = moment.state;
    if (state.pending.empty() && !state.winner && moment.number % 16 != 0) return;
    const std::string text = to_text(position_json(state));
    ASSERT_TRUE(parse_position(parse_json(text), state.cards(), state.seed) == state) << text;
    for (const Event& event : moment.events) {
      ASSERT_TRUE(parse_event(event_json(state.cards(), event), state.cards()) == event);
    }
  });
}

}  // namespace
}  // namespace swdb
