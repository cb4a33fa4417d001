import type { Card, Seat, Slot } from '../api/types';
import { takeOut, type Draft, type OwnPile, type SharedPile } from './draft';

/** A pile of the draft. */
export type Spot = { seat: Seat; pile: OwnPile | 'play' } | { seat?: undefined; pile: SharedPile };

export function slotsAt(draft: Draft, spot: Spot): Slot[] {
  if (!spot.seat) return draft[spot.pile];
  const side = draft.sides[spot.seat];
  return spot.pile === 'play' ? side.play.map(({ card }) => card) : side[spot.pile];
}

/** A hand and the row have places that wait for a name. */
export const hasBlanks = (draft: Draft, spot: Spot) =>
  (spot.pile === 'hand' || spot.pile === 'row') && slotsAt(draft, spot).includes(null);

export const takesUnknown = ({ pile }: Spot) => !['play', 'top', 'galaxy_top'].includes(pile);

/** Whether a card is listed for a pile without being searched for. The service has the last word. */
export function isUsualAt(draft: Draft, { seat, pile }: Spot, card: Card): boolean {
  if (!seat) return card.pile === 'galaxy';
  if (card.faction in draft.sides && card.faction !== seat) return false;
  if (pile === 'lost' || pile === 'bases') return card.kind === 'base';
  if (pile === 'play' && seat !== draft.turn) return card.kind === 'ship';
  return card.kind !== 'base' && (pile !== 'bought' || card.pile !== 'starter');
}

export function add(draft: Draft, spot: Spot, slot: Slot): void {
  const side = spot.seat && draft.sides[spot.seat];
  const slots = slotsAt(draft, spot);
  if (spot.pile === 'play') {
    if (slot) side?.play.push({ card: slot });
  } else if (slot && hasBlanks(draft, spot)) {
    slots[slots.indexOf(null)] = slot;
    // An unknown card in a hand was one of its owner's hidden cards.
    if (side) takeOut(side.bought, slot);
  } else {
    slots.push(slot);
    if (side && spot.pile === 'lost') takeOut(side.bases, slot);
  }
}

export function remove(draft: Draft, spot: Spot, index: number): void {
  if (spot.pile !== 'play') return void slotsAt(draft, spot).splice(index, 1);
  draft.sides[spot.seat].play.splice(index, 1);
  // A question under way counts the places in play.
  if (spot.seat === draft.turn) draft.memory.pending = null;
}
