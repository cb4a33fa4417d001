import { expect, test } from 'vitest';
import type { Shelved } from '../workshop/shelf';
import { mergeProgress, placeSet, settingsToTake } from './merge';

test('progress keeps the most of either side, whichever is merged into which', () => {
  const one = { step: 3, finished: true, a: { at: 5, won: false }, b: { at: 1 } };
  const other = { step: 7, finished: false, a: { at: 9, won: true }, c: { at: 2 } };
  const both = { step: 7, finished: true, a: one.a, b: one.b, c: other.c };
  expect(mergeProgress(one, other)).toEqual(both);
  expect(mergeProgress(other, one)).toEqual(both);
  expect(mergeProgress(both, other)).toEqual(both);
});

test('a value of another kind does not replace one that is here', () => {
  const mine = { step: 3, finished: false, games: { a: 1 } };
  expect(mergeProgress(mine, { step: 'x', finished: 1, games: null })).toEqual(mine);
});

const set = (name: string, updated: number): Shelved => ({
  key: 'k',
  updated,
  draft: { name, remove: [], factions: {}, traits: {}, cards: {} },
});

/** The names on the shelf once `theirs` has been merged into it twice. */
function shelfAfter(mine: Shelved[], theirs: Shelved, shared?: number) {
  const shelf = new Map(mine.map((each) => [each.key, each]));
  for (const known of [shared, shared && theirs.updated]) {
    const placed = placeSet(theirs, (key) => shelf.get(key) ?? {}, known);
    if (placed) shelf.set(placed.key, placed);
  }
  return [...shelf.values()].map(({ draft }) => draft.name);
}

test('a set is added once, and kept twice if it differs', () => {
  expect(shelfAfter([], set('a', 1))).toEqual(['a']);
  expect(shelfAfter([set('a', 2)], set('a', 1))).toEqual(['a']);
  expect(shelfAfter([set('b', 2)], set('a', 1))).toEqual(['b', 'a']);
  const editedCopy = { ...set('c', 3), key: 'k-1' };
  expect(shelfAfter([set('b', 2), editedCopy], set('a', 1))).toEqual(['b', 'c', 'a']);
});

test('between linked devices a set follows the side that changed or deleted it', () => {
  expect(shelfAfter([set('old', 1)], set('new', 2), 1)).toEqual(['new']);
  expect(shelfAfter([set('new', 2)], set('old', 1), 1)).toEqual(['new']);
  expect(shelfAfter([], set('old', 1), 1)).toEqual([]);
  expect(shelfAfter([set('mine', 3)], set('theirs', 2), 1)).toEqual(['mine', 'theirs']);
});

test('a setting is taken only if it is untouched here, and of the right kind', () => {
  const usual = { name: '', speed: 'normal', sound: false, rules: {} };
  const theirs = { name: 'Leia', speed: 'slow', sound: 'loud', rules: null, unknown: 1 };
  expect(settingsToTake({ ...usual, speed: 'fast' }, theirs, usual)).toEqual({ name: 'Leia' });
});
