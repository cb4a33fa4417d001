import type { Place, Seat, Step, View } from '../api/types';
import { other } from '../app/sides.svelte';
import { cardsIn } from '../table/places';

/** A card on the table, by its selector, and the numbers of the steps that act on it. */
export interface Mark {
  selector: string;
  steps: number[];
}

/** Where a card that a step names lies now. What is to be used may still be in hand. */
function placesOf(view: View, mover: Seat, { zone, card }: Step['cards'][number]): Place[] {
  if (zone === 'pilots') return [{ zone, index: 0 }];
  const seat = zone.startsWith('enemy_') ? other(mover) : mover;
  const zones = zone === 'play' ? ['play', 'hand'] : [zone.replace('enemy_', '')];
  return (zones as Place['zone'][]).flatMap((each) => {
    const area =
      each === 'row' || each.startsWith('galaxy') ? { zone: each } : { zone: each, seat };
    return cardsIn(view, area).flatMap((id, index) => (id === card ? [{ ...area, index }] : []));
  });
}

function selectorOf({ zone, seat, index }: Place): string {
  return `[data-zone=${zone}]${seat ? `[data-seat=${seat}]` : ''}[data-index="${index}"]`;
}

/** The cards of a table that some steps of `mover` act on. */
export function marksOf(view: View, mover: Seat, steps: Step[]): Mark[] {
  const marks = new Map<string, number[]>();
  const played = new Set<string>();
  steps.forEach((step, index) => {
    for (const named of step.cards) {
      // Each copy leaves the hand once.
      const selector = placesOf(view, mover, named)
        .map(selectorOf)
        .find((each) => named.zone !== 'hand' || !played.has(each));
      if (!selector) continue;
      if (named.zone === 'hand') played.add(selector);
      marks.set(selector, [...(marks.get(selector) ?? []), index + 1]);
    }
  });
  return [...marks].map(([selector, numbers]) => ({ selector, steps: numbers }));
}
