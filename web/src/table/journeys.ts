import type { CardId, Place, View } from '../api/types';
import { other, seats } from '../app/sides.svelte';
import { cardsIn, sameArea, type Area } from './places';

/** How a card got from one view to the next. Within one area, it has only slid along. */
export interface Journey {
  from: Place;
  to: Place;
}

interface Loose {
  card: CardId | null;
  place: Place;
}

const areas = (): Area[] => [
  ...seats().flatMap((seat) =>
    (['play', 'hand', 'discard', 'exile', 'deck'] as const).map((zone) => ({ zone, seat })),
  ),
  ...(['row', 'pilots', 'galaxy_discard', 'galaxy_deck'] as const).map((zone) => ({ zone })),
];

/** Pairs the indexes of the longest run of cards that both lists hold in the same order. */
function align<Item>(before: Item[], after: Item[]): [number, number][] {
  const width = after.length + 1;
  const lengths = new Uint16Array((before.length + 1) * width);
  const longest = (i: number, j: number) => lengths[i * width + j] ?? 0;
  for (let i = before.length - 1; i >= 0; i--) {
    for (let j = after.length - 1; j >= 0; j--) {
      lengths[i * width + j] =
        before[i] === after[j]
          ? longest(i + 1, j + 1) + 1
          : Math.max(longest(i + 1, j), longest(i, j + 1));
    }
  }
  const pairs: [number, number][] = [];
  for (let i = 0, j = 0; i < before.length && j < after.length;) {
    if (before[i] === after[j]) pairs.push([i++, j++]);
    else if (longest(i + 1, j) >= longest(i, j + 1)) i++;
    else j++;
  }
  return pairs;
}

/** Whether an unknown card that left one place can be the one that reached another. */
function mayBeSame(left: Loose, arrived: Loose): boolean {
  if (left.card !== null && arrived.card !== null) return false;
  const { zone, seat } = left.place;
  return zone === 'galaxy_deck' ? !arrived.place.seat : !seat || seat === arrived.place.seat;
}

const plainId = (card: CardId | null) => card?.replace('*', '');

/** Works out, for the animations, where the cards went. It needs no rules, only the two views. */
export function journeys(before: View, after: View): Journey[] {
  const found: Journey[] = [];
  const left: Loose[] = [];
  let arrived: Loose[] = [];

  for (const area of areas()) {
    const [old, now] = [cardsIn(before, area), cardsIn(after, area)];
    const pairs = align(old, now);
    const at = (index: number) => ({ ...area, index });
    const unpaired = (cards: (CardId | null)[], side: 0 | 1) =>
      cards
        .map((card, index) => ({ card, place: at(index) }))
        .filter((_, index) => !pairs.some((pair) => pair[side] === index));
    found.push(...pairs.map(([from, to]) => ({ from: at(from), to: at(to) })));
    left.push(...unpaired(old, 0));
    arrived.push(...unpaired(now, 1));
  }

  const sameCard = (a: Loose, b: Loose) =>
    a.card !== null &&
    plainId(a.card) === plainId(b.card) &&
    // A card drawn at the end of a turn is not the one that was just in play.
    !(before.turn !== after.turn && a.place.zone === 'play' && b.place.zone === 'hand');
  for (const matches of [sameCard, mayBeSame]) {
    arrived = arrived.filter((end) => {
      const index = left.findIndex((start) => matches(start, end));
      const [start] = index < 0 ? [] : left.splice(index, 1);
      if (start) found.push({ from: start.place, to: end.place });
      return !start;
    });
  }
  // What is left over went through a shuffle.
  for (const { place } of arrived) {
    const deck: Area = place.seat ? { zone: 'deck', seat: place.seat } : { zone: 'galaxy_deck' };
    if (!sameArea(deck, place)) found.push({ from: { ...deck, index: 0 }, to: place });
  }
  return found;
}

/** The shots of an attack: from each card that has just been spent to what they were aimed at. */
export function shots(before: View, after: View, trips: Journey[]): Journey[] {
  const seat = before.turn;
  const defeated = trips.find(({ from, to }) => from.zone === 'row' && to.zone !== 'row')?.from;
  const to: Place = defeated ?? { zone: 'base', seat: other(seat), index: 0 };
  const spent = (view: View, place: Place) => view[seat].play[place.index]?.status === 'spent';
  return trips
    .filter(({ from, to }) => sameArea(from, { zone: 'play', seat }) && sameArea(from, to))
    .filter((trip) => !spent(before, trip.from) && spent(after, trip.to))
    .map(({ from }) => ({ from, to }));
}
