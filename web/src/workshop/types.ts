/** The contract of the routes under `/api/workshop`. */
import type { Box, Card, CardId, Catalogue, Matchup } from '../api/types';

/** A part of a card file. The client edits one only as the vocabulary describes it. */
export type Value = string | number | boolean | null | Value[] | Table;
export interface Table {
  [key: string]: Value;
}

/** A set being edited: a card file's keys, but with the whole of each card that it changes. */
export interface Draft {
  name: string;
  /** Absent for a whole set. */
  extends?: Matchup;
  remove: CardId[];
  factions: Record<string, Table>;
  traits: Record<string, Value>;
  cards: Record<CardId, Table>;
}

/**
 * `POST open` with a `matchup`, a built-in `card`, or a `file_name`
 * and its `bytes`, each as the character of that number.
 */
export interface Opened {
  draft: Draft;
  /** The built-in cards that the draft starts from. */
  originals: Record<CardId, Table>;
}

/** The keys and places in lists that lead from a draft to one of its values. */
export type Path = (string | number)[];

export interface Option {
  value: string | boolean;
  name: string;
  /** Another spelling of the value. */
  alias?: string;
}

/** `POST check` with a `draft`. */
export interface Verdict {
  mistakes: { path: Path; text: string }[];
  /** The faces, less the abilities that have a mistake. */
  catalogue: Catalogue;
  lists: Record<'factions' | 'traits' | 'cards' | 'bases', Option[]>;
  /** The card file, which `POST games` and `POST balance` take as `cards`. */
  file: string;
}

/** A key of a table, or a line of a menu, and the value that it takes. */
export interface Field {
  key: string;
  name: string;
  /**
   * - `choices` and `list` take a list, for which a lone item may stand.
   * - `texts` is a table by language, and `filter` is words with spaces between.
   * - A `variant` is a table with the key of one line of its `menu`, beside that line's `fields`.
   *   A `bare` line has the value `true`; alone, it is written as just its key.
   */
  type:
    | 'number'
    | 'flag'
    | 'bare'
    | 'texts'
    | 'choice'
    | 'choices'
    | 'filter'
    | 'table'
    | 'list'
    | 'variant';
  /** Its value when it is added. */
  start: Value;
  /** It is in the form without being asked for. */
  shown?: boolean;
  /** It is offered only for these kinds of card, or in these timings. */
  only?: string[];
  /** It is offered only beside one of these keys. */
  after?: string[];
  /** The heading over it in a menu. */
  group?: string;
  fields?: Field[];
  options?: Option[];
  /** More options, from the set. */
  list?: keyof Verdict['lists'];
  /** Of a variant, or of a list's items. */
  menu?: string;
  /** A list's next item. */
  item?: Value;
  least?: number;
  most?: number;
  /** What an empty number means, unless that is `least`. */
  blank?: string;
  /** In a filter, what the number is written after. */
  prefix?: string;
}

/** `GET vocabulary`. */
export interface Vocabulary {
  face: Field[];
  abilities: Field[];
  menus: Record<string, Field[]>;
  /** The sorts of word that a filter has. */
  filter: Field[];
  /** A new card, but for its faction. */
  blanks: Record<Card['kind'], Table>;
  boxes: Box[];
}

/** With its 95% interval; null where there was nothing to count. */
export type Estimate = { value: number; low: number; high: number } | null;

export interface Outcomes {
  games: number;
  unfinished: number;
  first_wins: Estimate;
  turns: Estimate;
  /** The games in which each card was purchased, and the wins of a player who alone did so. */
  cards: Record<CardId, { purchased: Estimate; wins: Estimate }>;
}

/** `GET balance/ID`, for the `id` that `POST balance` gave. `DELETE` drops it. */
export interface BalanceCheck {
  progress: number;
  report: {
    bot: string;
    custom: Outcomes;
    original: Outcomes;
    /** In the first seat's share of wins. */
    shift: NonNullable<Estimate>;
  } | null;
}
