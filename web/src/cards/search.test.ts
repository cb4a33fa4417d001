import { expect, test } from 'vitest';
import { relevance } from './search';

const named = (...names: string[]) => ({ names, text: '' });

test.each([
  ['xwing', 'X-Wing'],
  ['x wing', 'X-Wing'],
  ['alax', 'Ala-X'],
  ['twilek', "Twi'lek Smuggler"],
  ['twi’lek', "Contrabandista twi'lek"],
  [' HALCON  mil ', 'Halcón Milenario'],
  ['imwe', 'Chirrut Îmwe'],
  ['darthvader', 'Darth Vader'],
])('%s finds %s', (search, name) => {
  expect(relevance(named('Other', name), search)).toBeGreaterThan(0);
});

test('a name that starts so comes first, then other names, then texts', () => {
  const cards = [
    named('Han Solo'),
    named('Nathan'),
    { names: ['Lobot'], text: 'Draw a hand.' },
    named('Bossk'),
  ];
  expect(cards.map((card) => relevance(card, 'han'))).toEqual([3, 2, 1, 0]);
});
