import { expect, test } from 'vitest';
import type { Setup } from '../api/types';
import { draw, type Wishes } from './matchups';

const box = (id: string, ...factions: string[]) => ({
  id,
  has_neutrals: factions.length > 1,
  factions: factions.map((faction) => ({ id: faction })),
});
const setup = {
  matchup: { factions: ['a', 'b'], neutrals: 'one' },
  factions: { a: {}, b: {} },
  boxes: [box('one', 'a', 'b'), box('two', 'c', 'd'), box('pack', 'e')],
} as unknown as Setup;

function game(wishes: Partial<Wishes>, chance = 0.99, host = setup): string {
  const usual: Wishes = { side: '', rival: '', pool: '', neutrals: '', starter: '' };
  const { matchup, seat } = draw(host, { ...usual, ...wishes }, () => chance);
  return `${seat} in ${matchup.factions.join(',')} with ${matchup.neutrals}`;
}

test('a faction alone brings its own box, and a pack the first', () => {
  expect(game({})).toBe('b in a,b with one');
  expect(game({ side: 'c' })).toBe('c in c,d with two');
  expect(game({ side: 'e' })).toBe('e in a,e with one');
  expect(game({ side: 'e', rival: 'd' })).toBe('e in d,e with two');
});

test('the neutrals and who starts can be chosen', () => {
  expect(game({ side: 'd', rival: 'a', neutrals: 'one', starter: 'side' })).toBe(
    'd in d,a with one',
  );
});

test('a random side stays in the first box unless asked, and never meets itself', () => {
  expect(game({ side: 'random' }, 0)).toBe('a in a,b with one');
  expect(game({ side: 'random' })).toBe('b in a,b with one');
  expect(game({ side: 'random', pool: 'all', rival: 'a' })).toBe('e in d,e with two');
  expect(game({ side: 'e', rival: 'random' })).toBe('e in d,e with two');
  expect(game({ side: 'c', rival: 'c' })).toBe('c in c,d with two');
});

test('a host with a card file has only its own match-up, whatever is remembered', () => {
  const host = { ...setup, boxes: [] };
  const wishes = { side: 'e', rival: 'c', neutrals: 'two', starter: 'side' } as const;
  expect(game(wishes, 0, host)).toBe('b in a,b with one');
});
