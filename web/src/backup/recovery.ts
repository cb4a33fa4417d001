// Keeps what is behind this browser's recovery links up to date. Several devices may share one, so
// each merges what the others have put there before it writes.
import { api, Refused } from '../api/client';
import type { Recovery } from '../api/types';
import { recall, remember } from '../app/storage';
import { backupText, fingerprint, parseBackup, type Backup } from './file';
import { belongings } from './gather';
import { isSet, restore, restoreSettings, type Report, type Shared } from './restore';

interface Link {
  revision: number;
  /** The fingerprint of what this browser last wrote. */
  sent?: string;
  shared?: Shared;
}

const interval = 30_000;

const links = () => recall<Record<string, Link>>('recovery');
export const recoveryKeys = () => Object.keys(links());

const forget = (key: string) => remember('recovery', { ...links(), [key]: undefined });

function note(key: string, change: Link, { kept }: Backup): boolean {
  const link = { ...links()[key], ...change };
  link.shared ??= {};
  for (const [name, entry] of Object.entries(kept)) {
    if (isSet(name, entry)) link.shared[name] = entry.updated;
  }
  return remember('recovery', { ...links(), [key]: link });
}

async function pull(key: string, since?: number) {
  const { revision, content } = await api<Recovery>('recovery', { token: key, query: { since } });
  if (content === undefined) return undefined;
  const backup = parseBackup(content);
  const report = await restore(backup, undefined, links()[key]?.shared);
  // Or else the next write would drop from the link what could not be stored here.
  if (report.stored) note(key, { revision }, backup);
  return { backup, report };
}

async function push(key: string): Promise<void> {
  const backup = belongings();
  const sent = fingerprint(backup);
  if (links()[key]?.sent === sent) return;
  const body = { revision: links()[key]?.revision, content: backupText(backup) };
  const { revision } = await api<Recovery>('recovery', { token: key, body });
  note(key, { revision, sent }, backup);
}

async function update(key: string, looks: boolean): Promise<void> {
  try {
    if (looks) await pull(key, links()[key]?.revision);
    await push(key);
  } catch (failure) {
    const status = failure instanceof Refused && failure.status;
    if (status === 409 && !looks) return update(key, true);
    if (status !== 404) throw failure;
    forget(key);
  }
}

let queue: Promise<unknown> = Promise.resolve();

function inTurn<T>(work: () => Promise<T>): Promise<T> {
  const done = queue.then(work);
  queue = done.catch(() => undefined);
  return done;
}

/** Writes what has changed here. With `looks`, it also fetches what has changed elsewhere. */
export const updateLinks = (looks: boolean) =>
  inTurn(async () => {
    for (const key of recoveryKeys()) await update(key, looks);
  });

let watching = false;

export function keepLinksUpToDate(): void {
  if (watching) return;
  watching = true;
  // A failure is tried again soon, and the backup screen shows it.
  const quietly = (looks: boolean) => void updateLinks(looks).catch(() => undefined);
  addEventListener('hashchange', () => quietly(false));
  document.addEventListener('visibilitychange', () => quietly(!document.hidden));
  setInterval(quietly, interval, false);
  quietly(true);
}

export async function makeLink(): Promise<void> {
  const backup = belongings();
  const body = { content: backupText(backup) };
  const { key = '', revision } = await api<Recovery>('recoveries', { body });
  note(key, { revision, sent: fingerprint(backup) }, backup);
  keepLinksUpToDate();
}

/** Brings in all that is behind a link, which this browser then keeps up to date too. */
export const followLink = (key: string): Promise<Report | undefined> =>
  inTurn(async () => {
    const pulled = await pull(key);
    if (pulled) restoreSettings(pulled.backup.settings);
    keepLinksUpToDate();
    return pulled?.report;
  });

export const cancelLinks = () =>
  inTurn(async () => {
    for (const key of recoveryKeys()) {
      await api('recovery', { method: 'DELETE', token: key });
      forget(key);
    }
  });
