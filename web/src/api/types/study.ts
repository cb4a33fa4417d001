import type { BySeat, Move, RichText, Seat } from './basics';
import type { Player } from './lobby';
import type { Result } from './play';
import type { Frame, Place } from './view';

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
    /** The first seat's chance of winning in each frame. */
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
