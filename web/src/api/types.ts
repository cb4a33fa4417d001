/**
 * The contract between the browser and `swdb serve`. The client knows no rules, so every option,
 * reason and sentence about the game arrives through these types.
 *
 * - Every route that returns text takes `?lang=en|es`.
 * - A seat's token travels as `Authorization: Bearer TOKEN`. Without one a game shows its public
 *   view. So does a hot-seat token, unless the request names a seat with `?seat=empire|rebel`.
 * - A refusal is a 4xx or 5xx with a `Refusal` and changes nothing.
 * - Pages are addressed after the `#`, so the server serves only `/` and the files of `web/dist`.
 */

export type Seat = 'empire' | 'rebel';
export type Faction = Seat | 'neutral';
export type BySeat<T> = Record<Seat, T>;

/** A card's id. In a view, a borrowed copy ends in `*`. */
export type CardId = string;

/** A move in the engine's notation, such as `play x-wing#2`. The client never looks inside one. */
export type Move = string;

/**
 * Literal text, but for `[[card:ID]]` (the card's name) and `[[icon:attack]]`,
 * `[[icon:resources]]`, `[[icon:force]]` and `[[icon:damage]]`. It never holds a player's name.
 */
export type RichText = string;

export interface Refusal {
  /** The cause, in the request's language where a player can meet it. */
  error: string;
}

// ---- What holds for every game ----

/** `GET /api/strings`: the keys of the locale files that start with `web.`, flat and dotted. */
export type Strings = Record<string, string>;

export interface Card {
  id: CardId;
  name: string;
  /** Its name in the other languages, for searching. */
  aliases: string[];
  faction: Faction;
  kind: 'unit' | 'ship' | 'base';
  pile: 'starter' | 'pilots' | 'galaxy' | 'base';
  copies: number;
  /** Figures that a card lacks are 0. */
  cost: number;
  attack: number;
  resources: number;
  force: number;
  hit_points: number;
  target: number;
  unique: boolean;
  traits: { id: string; name: string }[];
  /** Its abilities, one a line; empty if it has none. */
  text: RichText;
  /** The reward alone, with no "Reward:" before it; empty if it has none. */
  reward: RichText;
}

/** `GET /api/cards` (the server's set) and `GET /api/games/ID/cards` (that game's set). */
/** What a card set calls a seat's faction. */
export interface FactionName {
  /** As a heading: "Rebels". */
  name: string;
  /** Inside a sentence: "the Rebels". */
  subject: string;
  /** Whether `subject` takes a plural verb. */
  plural: boolean;
  /** Whether a card file gave the name. */
  custom: boolean;
}

export interface Catalogue {
  cards: Card[];
  factions: Record<Seat, FactionName>;
}

export type OptionValue = string | number | boolean;

/** `preset`, and any options that differ from it. */
export type Rules = Record<string, OptionValue>;

/** `GET /api/setup`: what a new game may be. */
export interface Setup {
  /** The default comes first. `values` has every option. */
  presets: { id: string; name: string; help: string; values: Record<string, OptionValue> }[];
  options: {
    id: string;
    name: string;
    /** `help` explains the value in one line. */
    values: { value: OptionValue; name: string; help: string }[];
  }[];
  /** Weakest first. */
  bots: { id: string; name: string; help: string }[];
  default_bot: string;
}

/**
 * `POST /api/rules` with `{rules: Rules}`: the rules in prose, as those options make them.
 * `POST /api/games/ID/rules` names the sides as that game's cards do.
 */
export interface RulesPage {
  sections: { title: string; paragraphs: RichText[] }[];
}

/** `GET /api/sharing`: how other devices reach this server. */
export interface Sharing {
  /** What links start with, without a final slash: `--public-url`, or the local network address. */
  origin: string;
  /** Only this machine can connect, so a link will not work for a friend. */
  loopback: boolean;
}

/** `POST /api/qr` with `{text}`: the code's rows, with `1` for a dark module and `0` for a light. */
export interface QrCode {
  rows: string[];
}

// ---- Starting, finding and leaving games ----

/** `POST /api/games`. `opponent` is `human`, `hotseat` or a bot's id. The reply is a `Ticket`. */
export interface NewGame {
  rules: Rules;
  seat: Seat;
  opponent: string;
  name?: string;
}

/**
 * A seat in a game. The client builds the links from it: `ORIGIN/#/game/ID` to watch,
 * `ORIGIN/#/join/ID/INVITE` to invite and `ORIGIN/#/seat/ID/TOKEN` to move to another device.
 */
export interface Ticket {
  id: string;
  token: string;
  invite?: string;
}

/** `POST /api/games/ID/join`. The reply is `{token}`. */
export interface Join {
  invite: string;
  name?: string;
  /** A secret of the guest's, of 16 characters or more. With it, sending again gives the same token. */
  key?: string;
}

/** `POST /api/games/ID/invite`, while the other seat is the table's `open_seat`. */
export interface Invitation {
  invite: string;
}

/**
 * `POST /api/records` opens a record as a new stored game; the reply is a `Ticket`. An unfinished
 * one goes on against `opponent`. A finished one is kept for viewing. The side is that of the
 * record's only person, or of the one called `name`; `seat` counts where there is no such side,
 * and in an unfinished game without `keep_side`.
 * `GET /api/games/ID/record` downloads a finished game's record.
 */
export interface OpenRecord {
  /** The file's text, as it is. */
  record: string;
  seat: Seat;
  opponent: string;
  name?: string;
  keep_side?: boolean;
}

export interface Player {
  /** As the person typed it, or the bot's name in the request's language; may be empty. */
  name: string;
  bot: string | null;
  /** False until the invitation is accepted. */
  joined: boolean;
  /** Has a WebSocket open; a bot always has. */
  connected: boolean;
}

export type Mode = 'bot' | 'hotseat' | 'human';

export interface Summary {
  id: string;
  mode: Mode;
  /** The token's seat; `null` for a hot-seat token. */
  seat: Seat | null;
  players: BySeat<Player>;
  /** Such as "House rules" or "Official rules, changed". */
  rules_name: string;
  turn_number: number;
  to_move: Seat | null;
  winner: Seat | null;
  /** How many bases each seat has lost. */
  lost: BySeat<number>;
  /** The seat has been taken to another device too, with `POST /api/games/ID/devices`. */
  shared: boolean;
  /** Seconds since 1970. */
  updated: number;
}

/**
 * `POST /api/summaries` with `{games: {id, token}[]}`, at most 100. Games that are gone, and
 * wrong tokens, are left out. `DELETE /api/games/ID` deletes a game; one between two people is
 * resigned if unfinished, and stays for the other seat until that one deletes it too.
 */
export interface Summaries {
  games: Summary[];
  /** The ids of games that cannot be read, and can only be deleted. */
  damaged: string[];
}

// ---- A moment of a game ----

export interface InPlay {
  card: CardId;
  damage: number;
  bonus: number;
  used: boolean;
  status: 'ready' | 'committed' | 'spent';
  /** Its present attack, with every bonus. */
  attack: number;
}

/** Piles are listed top first, and an unknown card is `null`. */
export interface Side {
  base: CardId | null;
  damage: number;
  bases: (CardId | null)[];
  lost: CardId[];
  hand: (CardId | null)[];
  deck: (CardId | null)[];
  discard: CardId[];
  exile: CardId[];
  play: InPlay[];
}

/** The engine's view, with the keys that the client reads. */
export interface View extends BySeat<Side> {
  rules: Rules;
  /** `null` in the public view, and where all cards are shown. */
  seat: Seat | null;
  turn: Seat;
  turn_number: number;
  /** From -3, the Empire's end, to 3. */
  force: number;
  resources: number;
  pilots: number;
  row: CardId[];
  galaxy_deck: (CardId | null)[];
  galaxy_discard: CardId[];
  /** The sorted cards behind the `null`s: of the own deck; of the other's hand and deck together. */
  unseen: BySeat<CardId[]> & { galaxy_deck: CardId[] };
}

export type SeatZone = 'base' | 'bases' | 'lost' | 'hand' | 'deck' | 'discard' | 'exile' | 'play';
export type SharedZone = 'row' | 'pilots' | 'galaxy_deck' | 'galaxy_discard';
export type Zone = SeatZone | SharedZone;

/** Where a card is: an index into that list of the view, and 0 for `base` and `pilots`. */
export interface Place {
  zone: Zone;
  /** The owner of a `SeatZone`; absent for a shared one. */
  seat?: Seat;
  index: number;
}

/** As in `src/engine/event.h`; `card` is `null` where this seat may not know it. */
export interface GameEvent {
  type: string;
  seat: Seat;
  card: CardId | null;
  other?: CardId | null;
  from?: string;
  to?: string;
  amount?: number;
}

/** One sentence. The client adds a heading where `turn_number` changes. */
export interface LogLine {
  turn_number: number;
  /** Whose turn that is. */
  turn: Seat;
  text: RichText;
}

/** The table after one move, as the asking seat may know it, with what that move brought about. */
export interface Frame {
  view: View;
  /** Who made the move; `null` in a game's first frame. */
  mover: Seat | null;
  events: GameEvent[];
  log: LogLine[];
}

// ---- Playing ----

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
  /** An undo went past something learnt. */
  assisted: boolean;
  turns: number;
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

// ---- Studying ----

export interface TutorialStep {
  title: string;
  text: RichText;
  /** What the player must do; absent in a step that is only read. */
  task?: RichText;
  /** The `data-region` of each part of the table that it speaks of. */
  look: string[];
  /** The gesture that leads to the next step is "Play all", or else these moves. */
  plays_all: boolean;
  moves: Move[];
  /** The card to click, if there is one. */
  place?: Place;
  /** The preview of the step's attack, if it has one. */
  plan?: AttackPlan;
}

/**
 * `GET /api/tutorial/steps/N?since=N-1`: a table whose `seq` is N, from 0, and whose only available
 * actions are those of the step. `GET /api/tutorial/cards` is its `Catalogue`.
 */
export interface TutorialTable extends Table {
  steps: number;
  step: TutorialStep;
}

export interface RatedMove {
  /** One move, or the several of an attack. */
  moves: Move[];
  label: RichText;
  /** The card to point at, if there is one. */
  place?: Place;
  /** The mover's chance of winning after it, from 0 to 1. */
  chance: number;
}

/** `GET /api/games/ID/hint`, best first. Only for the seat that must move, against a bot. */
export interface Hint {
  seq: number;
  moves: RatedMove[];
}

/** `GET /api/games/ID/replay?as=empire|rebel|all`, for a finished game. */
export interface Replay {
  players: BySeat<Player>;
  rules_name: string;
  result: Result;
  /** Frame N is the table after N moves. */
  frames: Frame[];
}

/** With `form=changes`, each of a `Replay`'s frames is one of these. */
export interface ReplayStep extends Pick<Frame, 'mover' | 'log'> {
  /** New values by their paths in the view, such as `/empire/hand`. The empty path is all of it. */
  changes: Record<string, unknown>;
}

export interface Mistake {
  /** The frame in which the decision was faced. */
  frame: number;
  seat: Seat;
  played: RatedMove;
  better: RatedMove;
}

/** `GET /api/games/ID/review` starts the review of a finished game; poll it until it has `report`. */
export interface Review {
  /** From 0 to 1. */
  progress: number;
  report: {
    /** The Empire's chance of winning in each frame. */
    chances: number[];
    /** Costliest first. */
    mistakes: Mistake[];
    /** The chance of winning that each seat gave away by its decisions. */
    error: BySeat<number>;
    /** The chance of winning that the cards gave each seat, or took from it. */
    luck: BySeat<number>;
    /** How many moves were not judged, since a card or rule has changed. */
    unjudged: number;
  } | null;
}

/** `POST /api/games/ID/retry` starts a game against a bot from a frame; the reply is a `Ticket`. */
export interface Retry {
  frame: number;
  seat: Seat;
  opponent: string;
}
