// How two versions of what a player keeps become one. Doing it again changes nothing.
import type { Shelved } from '../workshop/shelf';
import { fingerprint, isEntries, type Entries } from './file';

/**
 * Progress only grows: objects merge key by key, and the larger number or `true` wins. An object
 * with a time `at` is one fact, of which the earlier stands. In any other conflict `mine` does.
 */
export function mergeProgress(mine: unknown, theirs: unknown): unknown {
  if (typeof mine === 'number' && typeof theirs === 'number') return Math.max(mine, theirs);
  if (typeof mine === 'boolean') return mine || theirs === true;
  if (!isEntries(mine) || !isEntries(theirs)) return mine ?? theirs;
  if (typeof mine.at === 'number' && typeof theirs.at === 'number') {
    return theirs.at < mine.at ? theirs : mine;
  }
  const merged = new Map(Object.entries(mine));
  for (const [key, value] of Object.entries(theirs)) {
    merged.set(key, mergeProgress(merged.get(key), value));
  }
  return Object.fromEntries(merged);
}

/**
 * What to store so that `theirs` is on the shelf, if anything. A set that was changed on both sides
 * is kept twice. `shared` is the `updated` of the last version that both had, where that is known.
 */
export function placeSet(
  theirs: Shelved,
  shelved: (key: string) => Partial<Shelved>,
  shared?: number,
): Shelved | undefined {
  const mine = shelved(theirs.key);
  if (theirs.updated === shared) return undefined;
  if (!mine.draft || mine.updated === shared) return theirs;
  if (fingerprint(mine.draft) === fingerprint(theirs.draft)) return undefined;
  return placeSet({ ...theirs, key: `${theirs.key}-${theirs.updated}` }, shelved);
}

/** The settings to take from `theirs`: those that have not been changed here. */
export function settingsToTake(mine: object, theirs: Entries, usual: object): Entries {
  const isFree = ([key, value]: [string, unknown]) =>
    theirs[key] !== undefined &&
    (value === null || (theirs[key] !== null && typeof theirs[key] === typeof value)) &&
    fingerprint((mine as Entries)[key]) === fingerprint(value);
  return Object.fromEntries(
    Object.entries(usual)
      .filter(isFree)
      .map(([key]) => [key, theirs[key]]),
  );
}
