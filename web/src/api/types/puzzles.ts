import type { Seat } from './basics';
import type { Step } from './study';

export interface Puzzle {
  /** A challenge's id. */
  id: string;
  number: number;
  seat: Seat;
}

/** `GET /api/puzzles`, the easiest first. */
export interface Puzzles {
  grades: { id: string; name: string; puzzles: Puzzle[] }[];
}

/**
 * `GET /api/games/ID/puzzles`: the wins that the token's seats passed up in a finished game.
 * `POST` there with `{puzzle: ID}` gives a ticket to one.
 */
export interface OwnPuzzles {
  puzzles: { id: string; turn: number; seat: Seat }[];
}

/** `GET /api/games/ID/solution`, once a try at a puzzle is over. */
export interface Solution {
  /** None if no win by force is known. */
  steps: Step[];
  /** They are all that it takes. Else the rest depends on a card or an answer. */
  whole: boolean;
}
