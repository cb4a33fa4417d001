import type { CardId, FactionId, Seat } from './basics';
import type { Ticket } from './lobby';

/** A finished game's line in the player's record. The client only keeps it. */
export interface PastGame {
  /** Seconds since 1970. */
  at: number;
  counted: 'fair' | 'helped' | 'other';
  won: boolean;
  turns: number;
  /** A bot's id, or `human`. */
  opponent: string;
  faction: FactionId;
  /** A preset's id, or `changed`. */
  rules: string;
}

/** What is kept of its review. Costs are in tenths of a point of the chance of winning. */
export interface Scorecard {
  at: number;
  error: number;
  purchases: { card: CardId; best?: CardId; cost?: number }[];
}

/** `GET /api/games/ID/scorecard`, with the seat's token. Ask again until it has one. */
export interface Scoring {
  progress: number;
  scorecard: Scorecard | null;
}

export interface Score {
  won: number;
  lost: number;
}

export interface ResultRow {
  id: string;
  fair: Score;
  /** With a hint, or an undo that needed consent. */
  helped: Score;
}

/** `POST /api/career` with `results` (each a `PastGame`) and `scorecards`, both by game id. */
export interface Career {
  total: ResultRow;
  /** How many games are in no figure. */
  other: number;
  opponents: ResultRow[];
  factions: ResultRow[];
  rules: ResultRow[];
  rating: {
    /** With none, the rest is only what is usual. */
    games: number;
    points: number;
    margin: number;
    /** Weakest first, with the player's chance against each. */
    ladder: { level: string; points: number; percent: number }[];
    next: string;
  };
  errors: {
    /** Oldest first. */
    games: { id: string; at: number; won: boolean; opponent: string; points: number }[];
    usual: number;
    trend: 'unknown' | 'steady' | 'better' | 'worse';
  };
  /** `points` is the mean cost of the purchases in which the card was `outdone`. */
  overrated: { card: CardId; bought: number; outdone: number; points: number; better: CardId }[];
  /** The games whose scorecards are wanted, newest first. */
  unreviewed: string[];
}

/** `POST /api/restore`: a game of a backup. `held` lists the caller's versions of it. */
export interface Restore {
  id: string;
  record: string;
  seat: Seat | null;
  opened?: boolean;
  updated?: number;
  held: Ticket[];
}

export interface Restored extends Ticket {
  outcome: 'known' | 'advanced' | 'added';
}

/**
 * `POST /api/recoveries` with a `content` makes a recovery link's `key`, which is then the token of
 * `/api/recovery`: `GET` (no `content` if `?since=` is the revision), `POST` with the `revision`
 * that was last seen and a new `content`, and `DELETE`.
 */
export interface Recovery {
  key?: string;
  revision: number;
  content?: string;
}
