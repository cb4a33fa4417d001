import type { Clock, Mode, Seat, TimeControl } from '../api/types';
import { t } from '../app/strings.svelte';

const hour = 3_600;
const day = 24 * hour;

const controls: TimeControl[] = [
  { seconds: 300, increment: 10 },
  { seconds: 600, increment: 20 },
  { seconds: 1200, increment: 30 },
  { days: 1 },
  { days: 3 },
];

/** Days for each turn make sense only where the opponent may be elsewhere. */
export const controlsFor = (mode: Mode) =>
  controls.filter((control) => mode === 'human' || !('days' in control));

/** How the settings remember a control, such as `600+20` or `3d`. */
export const idOf = (control: TimeControl) =>
  'days' in control ? `${control.days}d` : `${control.seconds}+${control.increment}`;

export const controlOf = (id: string, mode: Mode) =>
  controlsFor(mode).find((control) => idOf(control) === id);

const lengthOf = (seconds: number) => (seconds % 60 ? `${seconds} s` : `${seconds / 60} min`);

export function controlName(control: TimeControl): string {
  if ('days' in control) return t('clock.days', { count: control.days });
  return lengthOf(control.seconds) + (control.increment ? ` + ${control.increment} s` : '');
}

export function controlHelp(control: TimeControl): string {
  if ('days' in control) return t('clock.days_help', { time: controlName(control) });
  const values = { time: lengthOf(control.seconds), increment: control.increment };
  return t(control.increment ? 'clock.live_help' : 'clock.sudden_help', values);
}

/** What a seat has left once `passed` more seconds have gone by. */
export function leftAfter(clock: Clock, seat: Seat, passed: number): number {
  const spent = clock.running === seat ? Math.max(0, passed - clock.wait) : 0;
  return Math.max(0, clock.left[seat] - spent);
}

/** The last tenth of the time, but from 10 to 30 seconds; or the last six hours of a turn. */
export function isLow(control: TimeControl, left: number): boolean {
  return left < ('days' in control ? 6 * hour : Math.min(30, Math.max(10, control.seconds / 10)));
}

/** Such as `2 d 5 h`, `5 h 07` or `9:58`. It shows 0:00 only when nothing is left. */
export function reading(left: number): string {
  const whole = Math.ceil(left);
  const part = (unit: number, within: number) => Math.floor((whole % within) / unit);
  const padded = (count: number) => String(count).padStart(2, '0');
  if (whole >= day) return `${part(day, Infinity)} d ${part(hour, day)} h`;
  if (whole >= hour) return `${part(hour, day)} h ${padded(part(60, hour))}`;
  return `${part(60, hour)}:${padded(whole % 60)}`;
}
