import { t } from '../app/strings.svelte';
import type { Mark } from './progress';

/** How a daily deal went, in a few words. */
export function scoreOf({ won, resigned, turn }: Mark): string {
  return t(`daily.score.${won ? 'won' : resigned ? 'resigned' : 'lost'}`, { turn });
}
