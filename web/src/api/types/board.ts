import type { BySeat, CardId, RichText, Seat } from './basics';
import type { Catalogue } from './cards';
import type { Matchup, Rules } from './setup';
import type { Line } from './study';

/** A card, or `null` for one that is unknown. */
export type Slot = CardId | null;

export interface SketchedInPlay {
  card: CardId;
  damage?: number;
  used?: boolean;
  status?: 'ready' | 'committed' | 'spent';
}

/** A `deck` may end in `...`, which stands for all that the box leaves for it. */
export interface SketchedSide extends Partial<
  Record<'lost' | 'bases' | 'hand' | 'deck' | 'discard' | 'exile' | 'shown', Slot[]>
> {
  base?: CardId | null;
  damage?: number;
  play?: (CardId | SketchedInPlay)[];
  known_on_deck?: number;
  known_on_galaxy?: number;
  kept?: number;
  held?: CardId | null;
}

/** A view in which any key may be left out, to be filled from the box. */
export interface Sketch extends Partial<BySeat<SketchedSide>> {
  matchup?: Matchup;
  rules?: Rules | string;
  seat?: Seat | null;
  turn?: Seat;
  /** The turn has yet to begin: ships and the Force have not paid. */
  turn_start?: boolean;
  turn_number?: number;
  force?: number;
  resources?: number;
  row?: Slot[];
  galaxy_deck?: Slot[];
  galaxy_discard?: Slot[];
  unseen?: Partial<BySeat<Slot[]>>;
  base_used?: boolean;
  this_turn?: object;
  pending?: object | null;
}

/**
 * The body of each `POST /api/board/…`, and the reply of `POST /api/games/ID/position` with
 * `{frame}`. `board/moves` also takes `moves`, and replies with the `position` after them;
 * `board/games` takes `seat` and `opponent`, and replies with a `Ticket`.
 */
export interface BoardRequest {
  position: Sketch;
  /** The game whose cards it uses, if those are not the host's. */
  game?: string | null;
}

/** `POST /api/board/cards`. */
export interface BoardCards extends Catalogue {
  starting_bases: BySeat<CardId>;
  /** The hit points that a base adds to its owner's ships, for those that add any. */
  ship_bonuses: Record<CardId, number>;
}

/** `POST /api/board/check`. */
export interface BoardCheck {
  /** Why the position cannot be analysed. */
  problem: string | null;
  /** A game can start from it, even so. */
  playable: boolean;
  notes: RichText[];
}

/** `POST /api/board/analysis`. */
export interface BoardLines {
  /** Who must move. */
  seat: Seat;
  chance: number;
  lines: Line[];
}
