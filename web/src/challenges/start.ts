import { api } from '../api/client';
import type { Summary, Ticket } from '../api/types';
import { go } from '../app/router.svelte';
import { settings } from '../app/settings.svelte';
import { sumUp } from '../app/summaries';
import { sitDown } from '../app/tickets';
import { noteAttempt, progress, type Progress } from './progress';

export interface Standing {
  marks: Progress;
  /** The game of each challenge that is under way. */
  underWay: Map<string, string>;
  /** The games that this browser still has. */
  kept: Set<string>;
  finished: Summary[];
}

/** It also notes each try that the opponent ended while the player was away. */
export async function standing(): Promise<Standing> {
  const underWay = new Map<string, string>();
  const kept = new Set<string>();
  const { games } = await sumUp();
  for (const { id, challenge } of games) {
    kept.add(id);
    if (challenge?.outcome) noteAttempt(id, challenge);
    else if (challenge) underWay.set(challenge.id, id);
  }
  return { marks: progress(), underWay, kept, finished: games.filter(({ winner }) => winner) };
}

/** Goes on with a try that is under way, or else begins one. `file` is the text of a challenge file. */
export async function startChallenge(id: string, file?: string): Promise<void> {
  const game = (await standing()).underWay.get(id);
  if (game) return go(`game/${game}`);
  const { name } = settings;
  sitDown(
    await (file === undefined
      ? api<Ticket>('games', { body: { challenge: id, name } })
      : api<Ticket>('challenge-files/games', { body: { file, name } })),
  );
}
