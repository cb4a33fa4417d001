// The backup file, which docs/backups.md describes. A recovery link holds the same, less the records.
import type { Seat, Ticket } from '../api/types';

export type Entries = Record<string, unknown>;

export interface SavedGame {
  ticket: Ticket;
  /** A server gives none until the game is over. */
  record?: string;
  seat?: Seat | null;
  opened?: boolean;
  updated?: number;
}

export interface Backup {
  /** The server that the seats are on; null for the static site. */
  server: string | null;
  games: SavedGame[];
  settings: Entries;
  /** The browser's other entries, by name. */
  kept: Record<string, Entries>;
}

const format = 'swdb-backup';
const version = 1;
export const maxMegabytes = 250;

export class BadBackup extends Error {
  readonly fault: 'foreign' | 'record' | 'damaged' | 'newer' | 'large' | 'encoding';

  constructor(fault: BadBackup['fault']) {
    super(fault);
    this.fault = fault;
  }
}

export const isEntries = (value: unknown): value is Entries =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** The same for equal values, in whatever order their keys are. It is the FNV-1a of their JSON. */
export function fingerprint(value: unknown): string {
  const text = JSON.stringify(value, (_, each: unknown) =>
    isEntries(each)
      ? Object.fromEntries(Object.entries(each).sort(([a], [b]) => (a < b ? -1 : 1)))
      : each,
  );
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x1000193);
  return (hash >>> 0).toString(16);
}

export const backupText = (backup: Backup) =>
  JSON.stringify({ format, version, check: fingerprint(backup), ...backup });

const isGame = (game: unknown) =>
  isEntries(game) &&
  isEntries(game.ticket) &&
  [game.ticket.id, game.ticket.token].every((each) => typeof each === 'string');

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    if (text.slice(0, 200).includes(format) || !text.trim()) throw new BadBackup('damaged');
    throw new BadBackup(
      text.slice(2, 6).replace(/[{\s"]/g, '') === '\0\0' ? 'encoding' : 'foreign',
    );
  }
}

/** Throws BadBackup, so that nothing of a bad file is used. */
export function parseBackup(text: string): Backup {
  const file = parseJson(text);
  if (!isEntries(file)) throw new BadBackup('foreign');
  if (file.format !== format) {
    throw new BadBackup(file.format === 'swdb-record' ? 'record' : 'foreign');
  }
  if (Number(file.version) > version) throw new BadBackup('newer');
  const { server, games, settings, kept } = file;
  const backup = { server, games, settings, kept };
  const isWhole =
    Number(file.version) === version &&
    Array.isArray(games) &&
    games.every(isGame) &&
    isEntries(settings) &&
    isEntries(kept) &&
    Object.values(kept).every(isEntries) &&
    file.check === fingerprint(backup);
  if (!isWhole) throw new BadBackup('damaged');
  return backup as Backup;
}

export async function readBackup(file: Blob): Promise<Backup> {
  if (file.size > maxMegabytes * 1e6) throw new BadBackup('large');
  return parseBackup(await file.text());
}
