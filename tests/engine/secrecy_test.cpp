// A seat knows what clause 9 of the rules says: no more, and no less.

#include <algorithm>

#include "engine/random_games.h"
#include "notation/move_text.h"
#include "notation/position.h"

namespace swdb {
namespace {

using Cards = std::vector<Card>;

template <class Pile>
void add_places(std::vector<Card*>& places, Pile& pile, int first, int end) {
  for (int place = first; place < end; ++place) places.push_back(&pile[place]);
}

void mix(const std::vector<Card*>& places, Random& random) {
  for (int last = static_cast<int>(places.size()) - 1; last > 0; --last) {
    std::swap(*places[last], *places[random.below(last + 1)]);
  }
}

/// The same game, with all that `viewer` cannot know changed. It owes nothing to sample_world.
State rearranged(State state, Seat viewer, Random& random) {
  state.seed = {random.next(), random.next()};
  for (const Seat seat : kSeats) {
    Player& player = state.players[seat];
    std::vector<Card*> places;
    const int known = player.known_on_deck + (seat == viewer ? player.secret_on_deck : 0);
    add_places(places, player.deck, 0, player.deck.size() - known);
    if (seat != viewer) add_places(places, player.hand, player.shown_in_hand, player.hand.size());
    mix(places, random);
  }
  std::vector<Card*> places;
  add_places(places, state.galaxy_deck, 0,
             state.galaxy_deck.size() - state.players[viewer].known_on_galaxy);
  mix(places, random);

  if (!state.rules.hides_reserves()) return state;
  Player& other = state.players[opponent(viewer)];
  Cards bases = state.cards().all();
  std::erase_if(bases, [&](Card card) {
    const CardType& type = state.type(card);
    return type.kind != Kind::base || type.faction != faction_of(opponent(viewer)) ||
           card == other.base || other.lost.contains(card);
  });
  shuffle(bases, random);
  std::copy_n(bases.begin(), other.reserve.size(), other.reserve.begin());
  return state;
}

/// Makes the move, and gives its events as `viewer` is told them.
Events told(State& state, Move move, Seat viewer) {
  Events events;
  apply(state, move, &events);
  for (Event& event : events) event = seen_by(event, viewer);
  return events;
}

bool has_news(const Events& events, Seat viewer) {
  return std::any_of(events.begin(), events.end(),
                     [&](const Event& event) { return includes(event.news, viewer); });
}

template <class Pile>
Cards known_in(const Pile& pile) {
  Cards known;
  for (const Card card : pile) {
    if (card != kUnknown) known.push_back(card);
  }
  return known;
}

Cards sorted(Cards cards) {
  std::sort(cards.begin(), cards.end());
  return cards;
}

/// What a player with a pencil could note of the opponent's hand and deck from the events alone.
class Notebook {
 public:
  explicit Notebook(Seat viewer) : viewer_(viewer) {}

  void read(const Events& events) {
    bool looking = false;
    for (const Event& secret : events) {
      const Event event = seen_by(secret, viewer_);
      const bool looks = event.type == EventType::hand_seen && event.seat == viewer_;
      if (looks && !looking) hand_.clear();
      if (looks) hand_.push_back(event.card);
      looking = looks;
      if (event.seat == viewer_) continue;
      shown_ = event.type == EventType::deck_shown || event.other == event.card ? shown_ : 0;
      if (event.type == EventType::put_back) {
        hand_.clear();
        deck_.clear();
      }
      if (event.card != kUnknown) note(event);
    }
  }

  Cards hand() const { return sorted(hand_); }
  const Cards& deck() const { return deck_; }

 private:
  void note(const Event& event) {
    switch (event.type) {
      case EventType::played:
      case EventType::discarded: move(event.card, Zone::hand, Zone::none); break;
      case EventType::deck_shown:
        if (shown_++ == std::ssize(deck_)) deck_.insert(deck_.begin(), event.card);
        break;
      case EventType::took_top:
      case EventType::drew: move(event.card, Zone::deck, Zone::hand); break;
      case EventType::borrowed:
        move(plain(event.card), event.from, Zone::none);
        hand_.push_back(borrowed(event.card));
        break;
      case EventType::exchanged:
        move(event.card, event.from, Zone::row);
        move(event.other, Zone::row, event.from);
        break;
      case EventType::moved: shown_ = std::max(0, shown_ - 1); [[fallthrough]];
      case EventType::purchased:
      case EventType::exiled: move(event.card, event.from, event.to); break;
      default: break;
    }
  }

  void move(Card card, Zone from, Zone to) {
    if (from == Zone::hand || from == Zone::deck) {
      Cards& pile = from == Zone::hand ? hand_ : deck_;
      const auto topmost = std::find(pile.rbegin(), pile.rend(), card);
      if (topmost != pile.rend()) pile.erase(std::next(topmost).base());
    }
    if (to == Zone::hand) hand_.push_back(card);
    if (to == Zone::deck) deck_.push_back(card);
  }

  Seat viewer_;
  Cards hand_;
  Cards deck_;
  int shown_ = 0;  ///< How many cards of the deck the present showing has gone down.
};

TEST(Secrecy, RearrangingWhatASeatCannotKnowChangesNeitherItsViewNorItsOptions) {
  for_each_moment_anywhere(5, 1, [](const Snapshot& moment) {
    const State& state = moment.state;
    for (const Seat viewer : kSeats) {
      const State twin = rearranged(state, viewer, moment.random);
      const View view = view_of(state, viewer);
      ASSERT_TRUE(view == view_of(twin, viewer));
      ASSERT_TRUE(view_of(state, std::nullopt) == view_of(twin, std::nullopt));
      if (to_move(state) == viewer) {
        ASSERT_TRUE(legal_moves(state) == legal_moves(twin));
        ASSERT_TRUE(legal_moves(state) == legal_moves(view.table));
      }
      if (moment.number % 32 > 0) continue;
      ASSERT_EQ(to_text(view_json(view)), to_text(view_json(view_of(twin, viewer))));
    }
  });
}

TEST(Secrecy, AMoveThatBringsNoNewsTellsNothingOfHiddenCards) {
  for_each_moment_anywhere(20, 1, [](const Snapshot& moment) {
    if (!moment.next) return;
    const Move move = *moment.next;
    for (const Seat viewer : kSeats) {
      State state = moment.state;
      State twin = rearranged(state, viewer, moment.random);
      // The clean-up shows a discarded hand, and where borrowed cards lay.
      const bool shows_cards =
          move == Move::end() &&
          (state.memory.has_borrowed || (!state.rules.keep_hand && viewer != state.turn));
      if (shows_cards || !is_legal(twin, move)) continue;
      const Events events = told(state, move, viewer);
      if (has_news(events, viewer)) continue;
      ASSERT_TRUE(events == told(twin, move, viewer)) << move_text(moment.state, move);
      ASSERT_TRUE(view_of(state, viewer) == view_of(twin, viewer)) << move_text(moment.state, move);
    }
  });
}

TEST(Secrecy, AViewRemembersExactlyWhatTheEventsTold) {
  std::vector<Notebook> notebooks;
  int remembered = 0;
  for_each_moment_anywhere(30, 1, [&](const Snapshot& moment) {
    if (moment.number == 0) notebooks = {Notebook(Seat::empire), Notebook(Seat::rebel)};
    for (const Seat viewer : kSeats) {
      Notebook& notebook = notebooks[static_cast<int>(viewer)];
      notebook.read(moment.events);
      const View view = view_of(moment.state, viewer);
      const Player& other = view.table.players[opponent(viewer)];
      ASSERT_EQ(sorted(known_in(other.hand)), notebook.hand());
      ASSERT_EQ(known_in(other.deck), notebook.deck());
      remembered += notebook.hand().empty() || notebook.deck().empty() ? 0 : 1;
    }
  });
  EXPECT_GT(remembered, 0);
}

TEST(Secrecy, ASampledWorldAgreesWithItsViewAndCanBePlayed) {
  for_each_moment_anywhere(5, 1, [](const Snapshot& moment) {
    for (const Viewer viewer : {Viewer(Seat::empire), Viewer(Seat::rebel), Viewer()}) {
      const View view = view_of(moment.state, viewer);
      ASSERT_TRUE(view.table.seed == Seed{});
      State world = sample_world(view, moment.random);
      ASSERT_TRUE(view_of(world, viewer) == view);
      if (!world.winner) apply(world, random_move(world, moment.random));
      ASSERT_TRUE(world.winner || !legal_moves(world).empty());
    }
  });
}

TEST(Secrecy, AMadeUpPositionCannotAskAboutCardsThatTheChooserDoesNotSee) {
  for (const char* task : {R"("source":"coruscant","timing":"turn_start","effect":"sift")",
                           R"("source":"jyn-erso","timing":"use","effect":"hand_to_deck")"}) {
    const std::string position = fmt::format(
        R"({{"force":-1,"galaxy_deck":["lobot","bossk"],"rebel":{{"hand":["x-wing","y-wing"]}},
            "pending":{{"version":1,"defeat_texts":[],
            "tasks":[{{"step":"ask","amount":1,"nth":0,{}}}]}}}})",
        task);
    const State state = parse_position(parse_json(position), *core_set(), Seed{1});
    EXPECT_EQ(legal_moves(state).size(), 2);
    EXPECT_TRUE(legal_moves(state) == legal_moves(view_of(state, Seat::empire).table)) << task;
  }
}

TEST(Secrecy, SampledWorldsGiveEachUnseenCardItsChance) {
  constexpr int kWorlds = 2000;
  const View view = view_of(new_game(*core_set(), {}, Seed{1}), Seat::empire);
  const Card guardian = core_set()->at("temple-guardian");
  const Card hoth = core_set()->at("hoth");
  Random random(1);
  double guardian_in_hand = 0;
  double hoth_in_reserve = 0;
  for (int sample = 0; sample < kWorlds; ++sample) {
    const Player rebel = sample_world(view, random).players[Seat::rebel];
    guardian_in_hand += rebel.hand.contains(guardian) ? 1.0 / kWorlds : 0;
    hoth_in_reserve += rebel.reserve.contains(hoth) ? 1.0 / kWorlds : 0;
  }
  EXPECT_NEAR(guardian_in_hand, 5.0 / 10, 0.04);
  EXPECT_NEAR(hoth_in_reserve, 4.0 / 9, 0.04);
}

}  // namespace
}  // namespace swdb
