// A day is written "2026-03-09", and is that of the player's time zone.

/** As in src/challenge/daily.h. */
export const firstDay = '2024-01-01';

export function dayOf(time: Date): string {
  const noon = Date.UTC(time.getFullYear(), time.getMonth(), time.getDate(), 12);
  return new Date(noon).toISOString().slice(0, 10);
}

export const today = () => dayOf(new Date());

/** Its noon, which no change of the clocks moves to another day. */
export const dateOf = (day: string) => new Date(`${day}T12:00`);

export function daysBefore(day: string, count: number): string {
  const date = dateOf(day);
  date.setDate(date.getDate() - count);
  return dayOf(date);
}

export const dailyId = (day: string) => `daily-${day}`;
