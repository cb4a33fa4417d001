import type { BySeat, CardId, Move, RichText, Seat } from './basics';
import type { Clock } from './clock';
import type { TableAttempt } from './challenges';
import type { Mode, Player, Ticket } from './lobby';
import type { Frame, LogLine, Place, View } from './view';

/**
 * Something that a card offers the seat that must move, among the actions. Every copy is listed:
 * - own hand: `play`;
 * - own play: `use` if it has such an ability, and `commit` if it has or could have attack;
 * - own base: `use` if it has such an ability;
 * - row: `buy`; `payoff` unless the rules have none; `attack` on enemy cards and other targets;
 * - pilots: `buy`;
 * - the opponent's base, even a missing one: `attack`, available if any card can commit.
 */
export interface Action {
  place: Place;
  kind: 'play' | 'use' | 'commit' | 'buy' | 'payoff' | 'attack';
  /** Absent when unavailable, and for `attack`, whose moves an `AttackPlan` gives. */
  move?: Move;
  /** Why it is unavailable; absent when it is available. */
  reason?: RichText;
}

export interface Answer {
  move: Move;
  /** What a button says: "Exile [[card:x-wing]]", "+2 [[icon:force]]", "Skip". */
  label: RichText;
  /**
   * The card or base to click, for `choose ZONE CARD`, `chip`, `use` in the ships' step and
   * `choose enemy_base`. Every interchangeable copy gets an answer of its own.
   */
  place?: Place;
  /** The card at `place`. */
  card?: CardId;
}

export interface Prompt {
  text: RichText;
  /** The card that asks, or `null` where the rules do. */
  source: CardId | null;
  /** Empty unless this seat must answer; `text` then tells what is awaited. */
  answers: Answer[];
  /** There is one legal move, and its speed can tell no other person anything: the client sends it. */
  automatic: boolean;
}

export interface Undo {
  /** `consent`: something was learnt or the opponent has chosen, so a person is asked. */
  state: 'none' | 'free' | 'consent';
  /** The seat whose request awaits the other's consent. A move of that seat withdraws it. */
  asked_by: Seat | null;
}

/** `GET /api/games/ID/undo`: what the request in `asked_by`, or else one's own undo, takes back. */
export interface UndoLoss {
  seq: number;
  /** How many of the moves are those of the seat that does not undo. */
  other_moves: number;
  /** The seat that undoes has seen something new since. */
  learnt: boolean;
  summary: RichText;
  log: LogLine[];
}

export interface Result {
  winner: Seat;
  resigned: boolean;
  /** The seat that counts as resigned ran out of time. */
  on_time?: true;
  /** An undo went past something learnt. */
  assisted: boolean;
  turns: number;
  /** Of a challenge, which its limit of turns may have ended: how it came out, in words. */
  verdict?: string;
  /** Such as damage dealt, cards purchased, row cards defeated, cards exiled. */
  figures: ({ id: string; name: string } & BySeat<number>)[];
}

/**
 * `GET /api/games/ID/table?since=SEQ`: all that `GET /api/games/ID` has, and what the table needs.
 * If only moves were made since `since`, `frames` has one for each and `log` is `null`. Otherwise
 * (no `since`, an undo, too long ago) `frames` is empty and `log` is the whole log.
 */
export interface Table {
  id: string;
  seq: number;
  view: View;
  to_move: Seat | null;
  legal: Move[];
  winner: Seat | null;
  clock?: Clock;

  mode: Mode;
  /** The seat that this reply is for; `null` for the public view. */
  seat: Seat | null;
  players: BySeat<Player>;
  rules_name: string;
  /** The last one's view is `null`, as it is the table's own. */
  frames: (Omit<Frame, 'view'> & { view: View | null })[];
  log: LogLine[] | null;

  /** Empty during a prompt, and unless this seat must move. */
  actions: Action[];
  prompt: Prompt | null;
  /** What ending the turn now would waste, by name; `null` when this seat cannot end it. */
  end_warnings: RichText[] | null;
  undo: Undo;
  result: Result | null;
  /** The seat that an invitation would fill: vacant, or joined by a token that was never used. */
  open_seat?: Seat;
  /** The seat that has asked for a rematch. */
  rematch_by: Seat | null;
  challenge?: TableAttempt;
}

/**
 * One step of undo. The server adds to it each following `automatic` answer of the same seat.
 * - `moves` applies all or none; each is spelled for the state that the one before it leaves.
 *   `joined` makes them part of the gesture before, as the client does for `automatic` answers.
 * - `play_all` plays the hand, cards that ask nothing first, and stops at the first prompt.
 * - `undo` takes back the seat's last gesture, or asks for consent (a bot, or a hot seat, grants).
 * - `answer_undo` answers the other's request; with `grant: false`, it also withdraws one's own.
 */
export type Gesture =
  | { kind: 'moves'; moves: Move[]; joined?: boolean }
  | { kind: 'play_all' }
  | { kind: 'undo' }
  | { kind: 'answer_undo'; grant: boolean }
  | { kind: 'resign' };

/**
 * `POST /api/games/ID/gestures`. The reply, once on disk, is the `Table` since `seq`.
 * 409 if `seq` is not the current one, which `resign` does not need.
 */
export type GestureRequest = Gesture & { seq: number };

/** `POST /api/games/ID/attack` previews an attack and changes nothing. The reply is an `AttackPlan`. */
export interface AttackRequest {
  seq: number;
  /** Indexes into the own `play`; `null` asks for the group that suits `target`. */
  cards: number[] | null;
  /** A row card or the opponent's `base`; needed only when `cards` is `null`. */
  target?: Place;
}

export interface AttackPlan {
  /** The group, with any cards that are committed already. */
  cards: number[];
  /** The base, then each row card that has an `attack` action. */
  targets: {
    place: Place;
    /** The group's attack against this target. */
    total: number;
    /** What would happen, or why it cannot. */
    outcome: RichText;
    /** The commits and the resolve, to send as one gesture; `null` if it cannot be done. */
    moves: Move[] | null;
  }[];
}

/**
 * `POST /api/games/ID/rematch` replies with a `Ticket`: same rules and opponent, sides swapped.
 * Between two people the first call makes the game and sets `rematch_by`, and the other's call
 * takes the second seat. Calling again gives a working ticket to the same game.
 */
export type Rematch = Ticket;

/** `WS /api/games/ID/live`. The client speaks first, then pings every 20 seconds. */
export type ClientMessage = { type: 'hello'; token?: string } | { type: 'ping' };

/**
 * `changed` follows `hello`, and any change to a `Table`, be it only to presence, an undo request
 * or a rematch; the client then fetches the table. `gone` says that the game was deleted.
 */
export type ServerMessage =
  /** With `only_moves`, a table of this `seq` is up to date already. */
  { type: 'changed'; seq: number; only_moves: boolean } | { type: 'pong' } | { type: 'gone' };
