import { api } from '../api/client';
import type { Summaries, Ticket } from '../api/types';
import { recall, remember } from './storage';
import { originalOf, tickets } from './tickets';

const batch = 100;

/** Sums up the games that exist. Each result is noted, so that it outlasts its game. */
export async function sumUp(held: Ticket[] = tickets()): Promise<Summaries> {
  const found: Summaries[] = [];
  for (let first = 0; first < held.length; first += batch) {
    const games = held.slice(first, first + batch).map(({ id, token }) => ({ id, token }));
    found.push(await api<Summaries>('summaries', { body: { games } }));
  }
  const games = found.flatMap((each) => each.games);

  const originals = new Map(held.map((ticket) => [ticket.id, originalOf(ticket)]));
  const noted = recall<Record<string, object>>('results');
  const fresh = games.flatMap(({ id, result }) => {
    const original = originals.get(id) ?? id;
    return result && !noted[original] ? [[original, result] as const] : [];
  });
  if (fresh.length) remember('results', { ...noted, ...Object.fromEntries(fresh) });
  return { games, damaged: found.flatMap((each) => each.damaged) };
}
