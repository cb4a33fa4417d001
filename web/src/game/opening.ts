import { api } from '../api/client';
import type { Table } from '../api/types';

/** A game with more moves than this is past its first turn. */
const longestOpening = 40;

/**
 * The opponent may make their first moves before the page has opened the table. If this seat has
 * made none yet, gives the table with those moves still to be played out.
 */
export async function withOpening(table: Table, token: string | undefined): Promise<Table> {
  const { id, seq, seat, log, mode, winner } = table;
  if (!seat || !log || mode === 'hotseat' || winner || !seq || seq > longestOpening) return table;
  const later = await api<Table>(`games/${id}/table`, { token, query: { since: 0 } });
  if (later.log) return later;
  if (later.frames.some(({ mover }) => mover === seat)) return table;
  const retold = later.frames.slice(0, seq).flatMap((frame) => frame.log).length;
  return { ...later, log: log.slice(0, log.length - retold) };
}
