import type { BySeat, CardId, Move, RichText, Seat } from './basics';
import type { Player } from './lobby';
import type { Result } from './play';
import type { Frame, Place } from './view';

/** Moves that a player thinks of as one: some cards played, an attack, a purchase, an answer. */
export interface Step {
  moves: Move[];
  label: RichText;
  /** What it plays, buys, uses or hits, in zones as the mover sees them, such as `enemy_base`. */
  cards: { zone: string; card: CardId }[];
  /** False for what will only probably follow, once a new card or an answer has been seen. */
  sure: boolean;
  reason?: RichText;
}

/** One way to play the rest of a turn. */
export interface Line {
  /** Those of the sure steps. */
  moves: Move[];
  /** As many of those as can be made before the opponent is asked. */
  playable: Move[];
  /** The mover's chance of winning with it, from 0 to 1. */
  chance: number;
  /** It leads to a win in this turn, whatever is drawn or answered. */
  forced: boolean;
  /** And `moves` are all that it takes. */
  wins: boolean;
  /** The steps that tell it from other lines. */
  label: RichText;
  steps: Step[];
  reasons: RichText[];
  /** In a hint and among `mistakes`: the card with which it begins, if there is one. */
  place?: Place;
}

/** `GET /api/games/ID/hint`. Only for the seat that must move, against a bot. */
export interface Hint {
  seq: number;
  /** Where to look, without naming a move. */
  nudge: RichText;
  /** Best first. Here a line's `moves` are only as many as can be sent as one gesture. */
  moves: Line[];
}

/** `GET /api/games/ID/replay?as=FACTION|all`, for a finished game. */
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

/** A decision, a resignation or a stroke of luck that moved the chance of winning. */
export interface Finding {
  kind: 'missed_win' | 'mistake' | 'waste' | 'slip' | 'resignation' | 'hand' | 'draw' | 'refill';
  /** The frame in which the decision was faced, or the cards had come. */
  frame: number;
  turn: number;
  seat: Seat;
  /** The seat's chance with the best play, or before the cards were seen. */
  before: number;
  after: number;
  /** The difference; below 0 for good luck. */
  cost: number;
  title: RichText;
  why: RichText[];
  /** The cards that it is about. */
  cards: CardId[];
  /** What a prompt asked; empty among the actions. */
  question?: RichText;
  /** The decision, with the rest of its turn as `steps`. Absent for luck. */
  played?: Pick<Line, 'moves' | 'label' | 'chance' | 'steps' | 'place'>;
  better?: Line;
}

/** A purchase among the others that were open. */
export interface Purchase {
  frame: number;
  turn: number;
  seat: Seat;
  card: CardId;
  /** From 1. */
  rank: number;
  /** Best first, each with the buyer's chance if it is bought first. */
  options: { card: CardId; chance: number }[];
}

export interface Report {
  winner: Seat;
  /** Whom `account_rows` and `closing` are about: the only person, or else the loser. */
  pupil: Seat;
  /** The first seat's chance of winning in each frame. */
  chances: number[];
  /** Up to five, in the order of the game. */
  turning_points: Finding[];
  /** Costliest first. Each has `played` and `better`. */
  mistakes: Finding[];
  purchases: Purchase[];
  /** In chances of the first seat: the other four add up to `end`. */
  account: { start: number; decisions: BySeat<number>; luck: number; rest: number; end: number };
  account_rows: { label: RichText; figure: string }[];
  closing: RichText;
  /** The chance of winning that each seat gave away by its decisions. */
  error: BySeat<number>;
  /** The chance of winning that the cards gave each seat, or took from it. */
  luck: BySeat<number>;
  /** How many moves were not judged, since a card or rule has changed. */
  unjudged: number;
}

/** `GET /api/games/ID/review` starts the review of a finished game; poll it until it has `report`. */
export interface Review {
  /** From 0 to 1. */
  progress: number;
  report: Report | null;
}

/** `POST /api/games/ID/retry` starts a game against a bot from a frame; the reply is a `Ticket`. */
export interface Retry {
  frame: number;
  seat: Seat;
  opponent: string;
}
