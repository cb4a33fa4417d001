import type { Attempt } from '../api/types';
import { recall, remember } from '../app/storage';
import { dailyId, dayOf, daysBefore, today } from './days';

/** The try that stands for a challenge: the first at a daily deal, and the best at any other. */
export interface Mark {
  game: string;
  /** Seconds since 1970. */
  started: number;
  won: boolean;
  resigned: boolean;
  assisted: boolean;
  turn: number;
  /** Some try at this daily deal began on its day, and was played to the end. */
  punctual: boolean;
}

/** By the challenge's id. */
export type Progress = Record<string, Mark | undefined>;

const kinds: Record<keyof Mark, string> = {
  game: 'string',
  started: 'number',
  won: 'boolean',
  resigned: 'boolean',
  assisted: 'boolean',
  turn: 'number',
  punctual: 'boolean',
};

const isMark = (value: unknown): value is Mark =>
  Object.entries(kinds).every(([key, kind]) => typeof (Object(value) as Progress)[key] === kind);

const marksIn = (stored: unknown) =>
  Object.entries(Object(stored) as object).filter((entry): entry is [string, Mark] =>
    isMark(entry[1]),
  );

function better(id: string, one: Mark, other: Mark): Mark {
  const byMerit =
    Number(other.won) - Number(one.won) ||
    Number(one.assisted) - Number(other.assisted) ||
    one.turn - other.turn;
  // Whoever plays a daily deal again has seen its cards.
  const order =
    (id.startsWith(dailyId('')) ? 0 : byMerit) ||
    one.started - other.started ||
    one.game.localeCompare(other.game, 'en');
  return { ...(order <= 0 ? one : other), punctual: one.punctual || other.punctual };
}

/** The same in any order, and however often. What is not a mark is left out. */
export function merged(...sources: unknown[]): Progress {
  const marks = new Map<string, Mark>();
  for (const [id, mark] of sources.flatMap(marksIn)) {
    marks.set(id, better(id, marks.get(id) ?? mark, mark));
  }
  return Object.fromEntries(marks);
}

/** This page's own, which hold even where the browser stores nothing. */
let noted: Progress = {};

// Read afresh each time, as another tab may have finished a game.
export const progress = (): Progress => merged(recall('challenges'), noted);

export function mergeProgress(incoming: unknown): void {
  noted = merged(noted, incoming);
  remember('challenges', progress());
}

/** Notes the outcome of one of the player's games, if it has one. */
export function noteAttempt(game: string, { id, started, outcome }: Attempt): void {
  if (!outcome) return;
  const { won, resigned, assisted, turn } = outcome;
  const punctual = !resigned && id === dailyId(dayOf(new Date(started * 1000)));
  mergeProgress({ [id]: { game, started, won, resigned, assisted, turn, punctual } });
}

/** The days played in a row, up to `day` or, while its deal is to come, the day before. */
export function streak(marks = progress(), day = today()): number {
  const played = (ago: number) => marks[dailyId(daysBefore(day, ago))]?.punctual;
  const first = played(0) ? 0 : 1;
  let ago = first;
  while (played(ago)) ago++;
  return ago - first;
}
