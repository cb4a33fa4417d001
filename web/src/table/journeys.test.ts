import { expect, test, vi } from 'vitest';
import type { FactionName, InPlay, Place, Side, View } from '../api/types';
import { nameFactions } from '../app/sides.svelte';
import { journeys, shots } from './journeys';
import { sameArea } from './places';

// The real one needs a browser.
vi.mock('../app/strings.svelte', () => ({}));
nameFactions({ empire: {} as FactionName, rebel: {} as FactionName });

const inPlay = (card: string): InPlay => ({
  card,
  damage: 0,
  bonus: 0,
  attack: 0,
  used: false,
  status: 'ready',
});

function view(rebel: Partial<Side>, rest: object = {}): View {
  const side = {
    base: null,
    damage: 0,
    bases: [],
    lost: [],
    hand: [],
    deck: [],
    discard: [],
    exile: [],
    play: [],
  };
  return {
    rules: {},
    seat: 'rebel',
    turn: 'rebel',
    turn_number: 2,
    force: 0,
    resources: 0,
    pilots: 0,
    row: [],
    galaxy_deck: [],
    galaxy_discard: [],
    unseen: { empire: [], rebel: [], galaxy_deck: [] },
    empire: side,
    rebel: { ...side, ...rebel },
    ...rest,
  } as unknown as View;
}

function crossings(before: View, after: View): string[] {
  const spell = ({ zone, index }: Place) => `${zone} ${index}`;
  return journeys(before, after)
    .filter(({ from, to }) => !sameArea(from, to))
    .map(({ from, to }) => `${spell(from)} to ${spell(to)}`);
}

test('of two copies in hand, the one that left is the one that flies', () => {
  const before = view({ hand: ['x-wing', 'lobot', 'x-wing'] });
  const after = view({ hand: ['x-wing', 'lobot'], play: [inPlay('x-wing')] });
  expect(crossings(before, after)).toEqual(['hand 2 to play 0']);
});

test('a purchase goes to the discard pile, and the galaxy deck fills its slot', () => {
  const before = view({}, { row: ['bossk', 'lobot'], galaxy_deck: [null] });
  const after = view({ discard: ['bossk'] }, { row: ['dengar', 'lobot'] });
  expect(crossings(before, after)).toEqual(['row 0 to discard 0', 'galaxy_deck 0 to row 0']);
});

test('a card played from a hidden hand comes from that hand', () => {
  const before = view({ hand: [null, null] });
  const after = view({ hand: [null], play: [inPlay('x-wing')] });
  expect(crossings(before, after)).toEqual(['hand 1 to play 0']);
});

test('the next hand does not come from the cards that were in play', () => {
  const before = view({ play: [inPlay('x-wing')], deck: [null] });
  const after = view({ hand: ['x-wing'], discard: ['x-wing'] }, { turn: 'empire' });
  expect(crossings(before, after)).toEqual(['play 0 to discard 0', 'deck 0 to hand 0']);
});

test('only the cards that have just attacked shoot, at the row card that fell', () => {
  const spent = (card: string): InPlay => ({ ...inPlay(card), status: 'spent' });
  const before = view({ play: [spent('bossk'), inPlay('x-wing')] }, { row: ['lobot', 'at-st'] });
  const after = view(
    { play: [spent('bossk'), spent('x-wing')] },
    { row: ['lobot'], galaxy_discard: ['at-st'] },
  );
  expect(shots(before, after, journeys(before, after))).toEqual([
    { from: { zone: 'play', seat: 'rebel', index: 1 }, to: { zone: 'row', index: 1 } },
  ]);
});
