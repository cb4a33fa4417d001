import type { BySeat, CardId, RichText, Seat } from './basics';
import type { Rules } from './setup';

export interface InPlay {
  card: CardId;
  damage: number;
  bonus: number;
  used: boolean;
  status: 'ready' | 'committed' | 'spent';
  /** Its present attack, with every bonus. */
  attack: number;
  /** A ship's, damage aside, where they are not as printed. */
  hit_points?: number;
}

/** What a card on offer takes from the player on turn, where that is not as printed. */
export interface Terms {
  price?: number;
  target?: number;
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
  /** The card that the base holds, which is listed last in the other seat's `exile`. */
  held?: CardId | null;
}

/** The engine's view, with the keys that the client reads. */
export interface View extends BySeat<Side> {
  rules: Rules;
  /** `null` in the public view, and where all cards are shown. */
  seat: Seat | null;
  turn: Seat;
  turn_number: number;
  /** From -3, the first seat's end, to 3. */
  force: number;
  resources: number;
  pilots: number;
  row: CardId[];
  galaxy_deck: (CardId | null)[];
  galaxy_discard: CardId[];
  /** The sorted cards behind the `null`s: of the own deck; of the other's hand and deck together. */
  unseen: BySeat<CardId[]> & { galaxy_deck: CardId[] };
  /** For the cards of the row, and the Pilots. */
  terms?: Record<CardId, Terms>;
  /** What is in force that no pile or counter shows, in sentences. */
  lasting?: { seat: Seat; text: RichText }[];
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
