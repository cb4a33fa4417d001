import { carrier } from '../api/carrier';
import { api, Refused } from '../api/client';
import type { Restore, Restored, Ticket } from '../api/types';
import { languages, paces, settings, usualSettings } from '../app/settings.svelte';
import { recall, remember } from '../app/storage';
import { sumUp } from '../app/summaries';
import { keepTicket, originalOf, ticketFor, tickets } from '../app/tickets';
import { merged as mergeChallenges } from '../challenges/progress';
import type { Shelved } from '../workshop/shelf';
import type { Backup, Entries, SavedGame } from './file';
import { isKept, type Progress } from './gather';
import { mergeProgress, placeSet, settingsToTake } from './merge';

type Outcome = Restored['outcome'] | 'elsewhere' | 'gone' | 'other_seat';

export interface Report {
  /** How many games came to each end. */
  games: Partial<Record<Outcome, number>>;
  /** Why each of the others was refused. */
  refusals: string[];
  sets: number;
  server: string | null;
  /** False if the browser's storage is off or full. */
  stored: boolean;
}

/** By the name of its entry, the `updated` of a set's last version that both sides had. */
export type Shared = Record<string, number>;

export const isSet = (name: string, entry: object): entry is Shelved =>
  'draft' in entry &&
  'updated' in entry &&
  'key' in entry &&
  name === `workshop.${String(entry.key)}`;

function restoreKept(kept: Backup['kept'], shared: Shared): Pick<Report, 'sets' | 'stored'> {
  const writes: boolean[] = [];
  let sets = 0;
  for (const [name, entry] of Object.entries(kept).filter(([name]) => isKept(name))) {
    if (!isSet(name, entry)) {
      const merge = name === 'challenges' ? mergeChallenges : mergeProgress;
      writes.push(remember(name, merge(recall(name), entry) as object));
      continue;
    }
    const set = placeSet(entry, (key) => recall(`workshop.${key}`), shared[name]);
    if (set) writes.push(remember(`workshop.${set.key}`, set));
    if (set) sets++;
  }
  return { sets, stored: writes.every(Boolean) };
}

export function restoreSettings(theirs: Entries): void {
  const taken = settingsToTake(settings, theirs, usualSettings());
  if (!Object.hasOwn(languages, String(taken.language))) delete taken.language;
  if (!Object.hasOwn(paces, String(taken.speed))) delete taken.speed;
  // Each device must give its own permission.
  delete taken.notifications;
  Object.assign(settings, taken);
}

/** The ids of those tickets that open a game on this server. */
async function goodTickets(held: Ticket[]): Promise<Set<string>> {
  const { games, damaged } = await sumUp(carrier.networked ? held : []);
  return new Set([...games.map(({ id }) => id), ...damaged]);
}

async function takeSeat(ticket: Ticket): Promise<Outcome> {
  const own = ticketFor(ticket.id);
  if (own?.token === ticket.token) return 'known';
  if (own && (await goodTickets([own])).size) return 'other_seat';
  keepTicket(ticket);
  return 'added';
}

/** A server lets in only so many games a minute. */
async function upload(body: Restore): Promise<Restored> {
  for (;;) {
    try {
      return await api<Restored>('restore', { body });
    } catch (failure) {
      if (!(failure instanceof Refused && failure.status === 429)) throw failure;
      await new Promise((later) => setTimeout(later, 5_000));
    }
  }
}

async function openRecord({ ticket, seat = null, ...game }: SavedGame, record: string) {
  const original = originalOf(ticket);
  const held = tickets().filter((each) => each.id === ticket.id || originalOf(each) === original);
  const { id, token, outcome } = await upload({ ...game, id: ticket.id, record, seat, held });
  const copy_of = id === original ? undefined : original;
  if (outcome === 'added') keepTicket({ ...ticket, id, token, copy_of, invite: undefined });
  return outcome;
}

/** Merges all but the settings into this browser. If it is cut short, doing it again finishes it. */
export async function restore(backup: Backup, tell?: Progress, shared: Shared = {}) {
  const { games, kept, server } = backup;
  const report: Report = { games: {}, refusals: [], server, ...restoreKept(kept, shared) };
  const good = await goodTickets(games.map(({ ticket }) => ticket));
  for (const [done, game] of games.entries()) {
    tell?.(done, games.length);
    let outcome: Outcome = server && server !== location.origin ? 'elsewhere' : 'gone';
    try {
      if (good.has(game.ticket.id)) outcome = await takeSeat(game.ticket);
      else if (game.record) outcome = await openRecord(game, game.record);
      report.games[outcome] = (report.games[outcome] ?? 0) + 1;
    } catch (failure) {
      if (!(failure instanceof Refused && [400, 413].includes(failure.status))) throw failure;
      report.refusals.push(failure.message);
    }
  }
  const stored = recall<Record<string, Ticket>>('tickets');
  report.stored &&= tickets().every(({ id }) => stored[id]);
  return report;
}
