import { api } from '../api/client';
import type { OwnPuzzles, Summary, Ticket } from '../api/types';
import { settings } from '../app/settings.svelte';
import { recall, remember } from '../app/storage';
import { sitDown, ticketFor } from '../app/tickets';

type Found = OwnPuzzles['puzzles'];
export type OwnPuzzle = Found[number] & { game: Summary };

const cache = 'cache.passed-up';
/** So many games are searched on one visit, the latest first. */
const searchesAtOnce = 30;

/** The wins passed up in these games, as they are found. A finished game is searched only once. */
export async function* ownPuzzles(finished: Summary[]): AsyncGenerator<OwnPuzzle> {
  const known = recall<Record<string, Found | undefined>>(cache);
  let searches = 0;
  for (const game of [...finished].sort((one, other) => other.updated - one.updated)) {
    if (game.challenge?.kind === 'puzzle') continue;
    if (!known[game.id] && searches++ < searchesAtOnce) {
      const token = ticketFor(game.id)?.token;
      known[game.id] = (await api<OwnPuzzles>(`games/${game.id}/puzzles`, { token })).puzzles;
      remember(cache, known);
    }
    for (const puzzle of known[game.id] ?? []) yield { ...puzzle, game };
  }
}

export async function startOwnPuzzle({ id, game }: OwnPuzzle): Promise<void> {
  const body = { puzzle: id, name: settings.name };
  sitDown(
    await api<Ticket>(`games/${game.id}/puzzles`, { body, token: ticketFor(game.id)?.token }),
  );
}
