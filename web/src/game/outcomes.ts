import type { Frame, LogLine } from '../api/types';

const outcomes = ['base_damaged', 'base_lost', 'ship_destroyed'];

/** The sentences of a move that say what became of a base or a ship: the last that names each. */
export function outcomeLines({ events, log }: Pick<Frame, 'events' | 'log'>): LogLine[] {
  const told = events
    .filter(({ type }) => outcomes.includes(type))
    .map(({ card }) => log.filter(({ text }) => text.includes(`[[card:${card}]]`)).at(-1));
  return log.filter((line) => told.includes(line));
}
