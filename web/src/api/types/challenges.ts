import type { Seat } from './basics';
import type { Matchup } from './setup';

// All the text here is plain, and may be a stranger's.

export type ChallengeKind = 'daily' | 'puzzle' | 'mission';

/**
 * `GET /api/challenges/ID`, or `POST /api/challenge-files/check` with `{file}`. `POST /api/games`
 * with `{challenge: ID}` begins one, and `POST /api/challenge-files/games` with `{file}` the other.
 */
export interface Challenge {
  id: string;
  kind: ChallengeKind;
  title: string;
  /** These two may be empty. */
  story: string;
  lesson: string;
  goal: string;
  /** The sides, the opponent and the rules, in a sentence or two. */
  terms: string;
  matchup: Matchup;
  seat: Seat;
  opponent: string;
  opponent_name: string;
}

/** `GET /api/campaign`. */
export interface Campaign {
  missions: Challenge[];
}

export interface Outcome {
  won: boolean;
  resigned: boolean;
  assisted: boolean;
  turn: number;
  /** Such as "Won on turn 17". */
  text: string;
}

/** The `challenge` of a game's summary. `POST /api/games/ID/again` gives a ticket to another try. */
export interface Attempt extends Pick<Challenge, 'id' | 'kind' | 'title'> {
  /** Seconds since 1970. */
  started: number;
  outcome: Outcome | null;
}

/** The `challenge` of a table. */
export interface TableAttempt extends Attempt, Pick<Challenge, 'story' | 'lesson' | 'goal'> {
  /** Such as "3 turns left"; empty without a limit, and after the end. */
  countdown: string;
  /** After the end: the id of the next mission, or of the next built-in puzzle. */
  next?: string;
  /** After the end of a puzzle: how far it fell short; empty if it was solved. */
  shortfall?: string;
  /** After the end of a daily deal: the text to share, as yet without the pace. */
  share?: string;
}

export interface DealStory {
  text: string;
  /** One for each of the player's turns, coloured by whose base fell. */
  squares: string;
  purchases: string;
}

/** `GET /api/games/ID/pace`, for a finished daily deal: ask again until Master has played it too. */
export type Pace = { pace: null } | { pace: DealStory; own: DealStory; share: string };
