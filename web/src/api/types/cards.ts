import type { CardId, Faction, RichText, Seat } from './basics';

export interface Card {
  id: CardId;
  name: string;
  /** Its name in the other languages, for searching. */
  aliases: string[];
  faction: Faction;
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
  factions: Record<Seat, FactionName>;
}
