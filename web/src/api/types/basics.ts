/** Such as `empire` or `republic`; for a card, also `neutral`. */
export type FactionId = string;

/**
 * The id of one of a game's two factions. The names here only stand for those ids, so that what is
 * kept by seat has both its entries, and no code can spell a seat: `app/sides` knows them.
 */
export type Seat = '(first faction)' | '(second faction)';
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
