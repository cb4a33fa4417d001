import { expect, test } from 'vitest';
import { merge } from './keeper';
import type { Change } from './orders';

const change = (first_move: number, moves: string, cards = ''): Change => ({
  id: 'game',
  cards,
  seating: moves,
  head: moves,
  awaits_bot: false,
  first_move,
  moves: [...moves],
});

test.each([
  ['adds moves', change(4, 'c'), { first_move: 2, moves: [...'abc'] }],
  ['takes one back', change(3, 'x'), { first_move: 2, moves: [...'ax'] }],
  ['takes back stored ones too', change(1, 'x'), { first_move: 1, moves: ['x'] }],
])('a change merged with one that %s', (_, later, expected) => {
  expect(merge(change(2, 'ab', 'set'), later)).toEqual({ ...later, ...expected, cards: 'set' });
});
