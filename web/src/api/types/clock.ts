import type { BySeat, Seat } from './basics';

/** For each player's whole game, with seconds added at the end of each turn; or for each turn. */
export type TimeControl = { seconds: number; increment: number } | { days: number };

/** A timed game's clocks, as they read when the reply was made. All times are in seconds. */
export type Clock = TimeControl & {
  left: BySeat<number>;
  /** `null` until both seats are taken, and once the game is over. */
  running: Seat | null;
  /** The running clock stands still for this long first, so that a bot's moves can be shown. */
  wait: number;
};
