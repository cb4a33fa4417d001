import type { CardId, Place, Seat, View } from '../api/types';
import { other, seats } from '../app/sides.svelte';

/** A zone of the table: a place without its index. */
export type Area = Omit<Place, 'index'>;

export const sameArea = (a: Area, b: Area) => a.zone === b.zone && a.seat === b.seat;
export const samePlace = (a: Place, b: Place | undefined) =>
  b !== undefined && sameArea(a, b) && a.index === b.index;

/** The cards in an area, with `null` for those unknown. */
export function cardsIn(view: View, { zone, seat = seats()[0] }: Area): (CardId | null)[] {
  switch (zone) {
    case 'pilots':
      // A view only counts them.
      return Array<null>(view.pilots).fill(null);
    case 'row':
    case 'galaxy_deck':
    case 'galaxy_discard':
      return view[zone];
    case 'base':
      return view[seat].base ? [view[seat].base] : [];
    case 'play':
      return view[seat].play.map((entry) => entry.card);
    case 'exile':
      // A view lists a held card here, though it is not exiled.
      return view[seat].exile.slice(0, view[other(seat)].held ? -1 : undefined);
    default:
      return view[seat][zone];
  }
}

/** Whether the table shows that place's card by itself, with `near` as the seat at the bottom. */
export function isLaidOut({ zone, seat }: Area, near: Seat): boolean {
  return ['row', 'pilots', 'play', 'base'].includes(zone) || (zone === 'hand' && seat === near);
}
