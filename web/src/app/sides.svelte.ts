import type { FactionId, FactionName, Seat } from '../api/types';
import { t } from './strings.svelte';

type Names = Record<FactionId, FactionName>;

let names = $state.raw<Names>({});

/** Sets the factions of the cards on show. Those of a game are its two seats, in order. */
export const nameFactions = (factions: Names) => (names = factions);

/** The two seats of the game on show, or those of anything that is kept by seat. */
export const seats = (of: object = names) => Object.keys(of) as [Seat, Seat];

export const isFirst = (seat: Seat) => seat === seats()[0];

export function other(seat: Seat, of: object = names): Seat {
  const [first, second] = seats(of);
  return seat === first ? second : first;
}

/** As a heading: "Rebels", "Neutral". */
export const factionName = (faction: FactionId) => names[faction]?.name ?? t('faction.neutral');

/** The sentence `key` about a seat, which is its `{who}`; the other seat is its `{other}`. */
export function about(
  key: string,
  seat: Seat,
  values: Record<string, string | number> = {},
  of: Names = names,
): string {
  let text = t(key, {
    ...values,
    who: of[seat]?.subject ?? '',
    other: of[other(seat, of)]?.subject ?? '',
    count: of[seat]?.plural ? 2 : 1,
  });
  for (const contraction of t('side.contractions').split(',').filter(Boolean)) {
    const [apart = '', together = ''] = contraction.split('>');
    text = text.replaceAll(apart, together);
  }
  return text.charAt(0).toUpperCase() + text.slice(1);
}
