import { recall, remember, rememberedNames } from '../app/storage';
import { tickets } from '../app/tickets';

// What there is to lose is weighed so that a finished game, a challenge and a card set each count 2.

const firstAt = 2;
const againAfter = 10;

const size = (name: string) => Object.keys(recall(name)).length;

const weight = () =>
  tickets().length +
  size('results') +
  size('challenges') +
  2 * rememberedNames().filter((name) => name.startsWith('workshop.')).length;

export const hasRecoveryLink = () => size('recovery') > 0;

export function isBackupDue(): boolean {
  const { next = firstAt } = recall<{ next: number }>('cache.reminder');
  return !hasRecoveryLink() && weight() >= next;
}

/** After a backup, or a "not now". */
export const remindLater = () => remember('cache.reminder', { next: weight() + againAfter });
