import type { CardId, FactionId, RichText } from './basics';

export interface Card {
  id: CardId;
  name: string;
  /** Its name in the other languages, for searching. */
  aliases: string[];
  faction: FactionId;
  kind: 'unit' | 'ship' | 'base';
  pile: 'starter' | 'pilots' | 'galaxy' | 'base';
  copies: number;
  /** Figures that a card lacks are 0. */
  cost: number;
  attack: number;
  resources: number;
  force: number;
  hit_points: number;
  target: number;
  unique: boolean;
  traits: { id: string; name: string }[];
  /** Its abilities, one a line; empty if it has none. */
  text: RichText;
  /** The reward alone, with no "Reward:" before it; empty if it has none. */
  reward: RichText;
  /** The id of the box that it comes in; empty for a card file's own card. */
  box: string;
  /** In a `Gallery`, the other boxes that have it too. */
  also_in?: string[];
  /** What is uncertain about the card as we have it; empty if nothing is. */
  doubt: string;
}

/** What a card set calls a seat's faction. */
export interface FactionName {
  /** As a heading: "Rebels". */
  name: string;
  /** Inside a sentence: "the Rebels". */
  subject: string;
  /** Whether `subject` takes a plural verb. */
  plural: boolean;
  /** Whether a card file gave the name. */
  custom: boolean;
}

/** `GET /api/cards` (the server's set) and `GET /api/games/ID/cards` (that game's set). */
export interface Catalogue {
  cards: Card[];
  /** The two seats, in order. */
  factions: Record<FactionId, FactionName>;
}

export interface Box {
  id: string;
  name: string;
  /** `style` is a line on how the faction plays. */
  factions: { id: FactionId; name: string; style: string }[];
  has_neutrals: boolean;
  /** What is uncertain about all its cards; empty if nothing is. */
  doubt: string;
}

/** `GET /api/catalogue`: every card and faction. A server with a card file has only those, and no box. */
export interface Gallery extends Catalogue {
  boxes: Box[];
}

/** `GET /api/games/ID/set`: the card file of a game. It is empty for the built-in cards. */
export interface GameSet {
  name?: string;
  /** Those that the file adds or changes. */
  cards?: CardId[];
  /** The names of the built-in cards that it leaves out. */
  removed?: string[];
}
