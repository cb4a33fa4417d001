import type { BySeat, FactionId, Seat } from './basics';
import type { FactionName } from './cards';
import type { PastGame } from './career';
import type { Clock, TimeControl } from './clock';
import type { Attempt } from './challenges';
import type { Matchup, Rules } from './setup';

/** `POST /api/games`. `opponent` is `human`, `hotseat` or a bot's id. The reply is a `Ticket`. */
export interface NewGame {
  rules: Rules;
  matchup?: Matchup;
  seat: FactionId;
  opponent: string;
  name?: string;
  /** The text of a card file, for `POST /api/workshop/games`. */
  cards?: string;
  clock?: TimeControl;
}

/**
 * A seat in a game. The client builds the links from it: `ORIGIN/#/game/ID` to watch,
 * `ORIGIN/#/join/ID/INVITE` to invite and `ORIGIN/#/seat/ID/TOKEN` to move to another device.
 */
export interface Ticket {
  id: string;
  token: string;
  invite?: string;
  /** The client's note of the id that a restored game had, if it could not keep it. */
  copy_of?: string;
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
  seat: FactionId;
  opponent: string;
  name?: string;
  keep_side?: boolean;
  clock?: TimeControl;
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
  factions: BySeat<FactionName>;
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
  /** It came from a record with moves. */
  opened?: true;
  /** Once it is over, unless it was played at one screen. */
  result?: PastGame;
  clock?: Clock;
  challenge?: Attempt;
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
