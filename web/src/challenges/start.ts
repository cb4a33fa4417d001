import { api } from '../api/client';
import type { Attempt, Summary, Ticket } from '../api/types';
import { go } from '../app/router.svelte';
import { settings } from '../app/settings.svelte';
import { sumUp } from '../app/summaries';
import { sitDown } from '../app/tickets';
import { noteAttempt, progress, type Progress } from './progress';

export interface Standing {
  marks: Progress;
  /** The game of each challenge that is under way. */
  underWay: Map<string, string>;
  /** The game behind each mark, while this browser has it. A restored one has a new id. */
  marked: Map<string, string>;
  finished: Summary[];
}

/** It also notes each try that the opponent ended while the player was away. */
export async function standing(): Promise<Standing> {
  const { games } = await sumUp();
  const tries = games.flatMap(({ id, challenge }) =>
    challenge ? [{ ...challenge, game: id }] : [],
  );
  for (const each of tries) noteAttempt(each.game, each);
  const marks = progress();
  const gamesOf = (wanted: (each: Attempt) => boolean) =>
    new Map(tries.filter(wanted).map(({ id, game }) => [id, game]));
  return {
    marks,
    underWay: gamesOf(({ outcome }) => !outcome),
    marked: gamesOf(({ id, started }) => marks[id]?.started === started),
    finished: games.filter(({ winner }) => winner),
  };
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
