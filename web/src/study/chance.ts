import { settings } from '../app/settings.svelte';

/** A chance as a whole percentage. Only a decided game shows 0 or 100. */
export function percent(chance: number): string {
  const shown = chance > 0 && chance < 1 ? Math.min(Math.max(chance, 0.01), 0.99) : chance;
  return shown.toLocaleString(settings.language, { style: 'percent' });
}

/** A change of chance in percentage points, with its sign. */
export function points(change: number): string {
  const whole = Math.round(Math.abs(change) * 100);
  return whole ? `${change < 0 ? '−' : '+'}${whole}` : '0';
}
