import type { BySeat, Player, Seat } from '../api/types';
import { t } from '../app/strings.svelte';
import type { Area } from './places';

/** A player's name, or else that of their side. */
export const nameOf = (players: BySeat<Player>, seat: Seat) =>
  players[seat].name || t(`faction.${seat}`);

/** Such as "Discard pile (Empire)". */
export const areaName = ({ zone, seat }: Area) =>
  seat ? `${t(`zone.${zone}`)} (${t(`faction.${seat}`)})` : t(`zone.${zone}`);
