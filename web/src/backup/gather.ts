import { carrier } from '../api/carrier';
import { Refused, request } from '../api/client';
import { settings } from '../app/settings.svelte';
import { recall, rememberedNames } from '../app/storage';
import { sumUp } from '../app/summaries';
import { tickets } from '../app/tickets';
import type { Backup, SavedGame } from './file';

/** Told how many games are done, of how many. */
export type Progress = (done: number, total: number) => void;

/** Whether an entry of the browser's storage travels under `kept`. */
export const isKept = (name: string) =>
  !['tickets', 'settings', 'recovery'].includes(name) && !name.startsWith('cache.');

/** All that this browser holds, but no record. */
export const belongings = (): Backup => ({
  server: carrier.networked ? location.origin : null,
  games: tickets().map((ticket) => ({ ticket })),
  settings: { ...settings },
  kept: Object.fromEntries(
    rememberedNames()
      .filter(isKept)
      .map((name) => [name, recall(name)]),
  ),
});

/** The same with the records. A game that is `damaged` has none. */
export async function gather(tell: Progress): Promise<{ backup: Backup; damaged: number }> {
  const held = tickets();
  const found = await sumUp(held);
  const summaries = new Map(found.games.map((game) => [game.id, game]));
  const games: SavedGame[] = [];
  let damaged = found.damaged.length;
  for (const ticket of held) {
    tell(games.length, summaries.size);
    const summary = summaries.get(ticket.id);
    if (!summary && !found.damaged.includes(ticket.id)) continue;
    const game: SavedGame = { ticket };
    games.push(game);
    if (!summary || (carrier.networked && !summary.winner)) continue;
    try {
      const { seat, opened, updated } = summary;
      const record = await (await request(`games/${ticket.id}/record`)).text();
      Object.assign(game, { seat, opened, updated, record });
    } catch (failure) {
      if (!(failure instanceof Refused && failure.status === 500)) throw failure;
      damaged++;
    }
  }
  return { backup: { ...belongings(), games }, damaged };
}
