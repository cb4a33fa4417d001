import type { BySeat, Player, Result, Seat } from '../api/types';
import { about, factionName, other } from '../app/sides.svelte';
import { t } from '../app/strings.svelte';
import type { Area } from './places';

/** A player's name, or else that of their side. */
export const nameOf = (players: BySeat<Player>, seat: Seat) =>
  players[seat].name || factionName(seat);

/** Such as "Discard pile (Empire)". */
export const areaName = ({ zone, seat }: Area) =>
  seat ? `${t(`zone.${zone}`)} (${factionName(seat)})` : t(`zone.${zone}`);

/** How the game ended, in a sentence. */
export const outcomeOf = ({ winner, resigned, on_time, turns: turn, verdict }: Result) =>
  verdict ??
  (resigned
    ? about(on_time ? 'clock.lost' : 'side.resigned', other(winner), { turn })
    : about('side.won', winner, { turn }));
