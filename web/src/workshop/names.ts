import type { Box } from '../api/types';
import { t } from '../app/strings.svelte';
import type { Draft } from './types';

/** What a set starts from, in words. */
export function originOf(draft: Draft, boxes: Box[]): string {
  if (!draft.extends) return t('workshop.whole_set');
  const { factions, neutrals } = draft.extends;
  const all = boxes.flatMap((box) => box.factions);
  const [first = '', second = ''] = factions.map((id) => all.find((one) => one.id === id)?.name);
  const box = boxes.find(({ id }) => id === neutrals)?.name ?? '';
  return t('workshop.origin', { first, second, box });
}
