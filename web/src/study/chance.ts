import { settings } from '../app/settings.svelte';

/** A chance to a whole percentage. Only a decided game shows 0 or 100. */
export function shown(chance: number): number {
  const rounded = Math.round(chance * 100) / 100;
  return chance > 0 && chance < 1 ? Math.min(Math.max(rounded, 0.01), 0.99) : chance;
}

export function percent(chance: number): string {
  return shown(chance).toLocaleString(settings.language, { style: 'percent' });
}

/** A change of chance in percentage points, with its sign. */
export function points(change: number): string {
  const whole = Math.round(Math.abs(change) * 100);
  return whole ? `${change < 0 ? '−' : '+'}${whole}` : '0';
}
