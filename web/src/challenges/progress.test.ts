import { afterEach, expect, test, vi } from 'vitest';
import { dayOf, daysBefore } from './days';
import { merged, noteAttempt, progress, streak, type Mark } from './progress';

const mark = (changes: Partial<Mark> = {}): Mark => ({
  game: 'a',
  started: 100,
  won: false,
  resigned: false,
  assisted: false,
  turn: 20,
  punctual: false,
  ...changes,
});

afterEach(() => vi.unstubAllEnvs());

test('the best try stands for a mission, and the first for a daily deal', () => {
  const lost = mark();
  const helped = mark({ won: true, assisted: true, turn: 9, started: 200 });
  const won = mark({ won: true, started: 300, punctual: true });
  const sources = [lost, helped, won].map((each) => ({ 'mission-a': each, 'daily-1': each }));
  const expected = { 'mission-a': won, 'daily-1': { ...lost, punctual: true } };
  expect(merged(...sources)).toEqual(expected);
  expect(merged(...[...sources].reverse(), ...sources)).toEqual(expected);
});

test('what is damaged is left out, and the rest kept', () => {
  const stored = { a: mark(), b: null, c: { won: true }, d: { ...mark(), turn: '3' } };
  expect(merged(null, 7, 'text', stored)).toEqual({ a: mark() });
});

test('a streak lasts through today, and ends at a day that was missed or played late', () => {
  const marks = {
    'daily-2028-02-26': mark({ punctual: true }),
    'daily-2028-02-27': mark({ won: true }),
    'daily-2028-02-28': mark({ punctual: true }),
    'daily-2028-02-29': mark({ punctual: true }),
    'daily-2028-03-01': mark({ punctual: true }),
  };
  const days = ['2028-02-27', '2028-03-01', '2028-03-02', '2028-03-03'];
  expect(days.map((day) => streak(marks, day))).toEqual([1, 3, 3, 0]);
});

test('days are the time zone’s, also when the clocks change', () => {
  vi.stubEnv('TZ', 'America/Santiago');
  expect(dayOf(new Date('2026-09-06T03:30Z'))).toBe('2026-09-05');
  expect([1, 2].map((count) => daysBefore('2026-09-07', count))).toEqual([
    '2026-09-06',
    '2026-09-05',
  ]);
});

test('a deal counts if it began on its day and was not given up', () => {
  const started = new Date('2026-03-09T23:59').getTime() / 1000;
  function punctual(id: string, resigned: boolean) {
    const outcome = { won: false, resigned, assisted: false, turn: 9, text: '' };
    noteAttempt('game', { id, kind: 'daily', title: '', started, outcome });
    return progress()[id]?.punctual;
  }
  expect(punctual('daily-2026-03-08', false)).toBe(false);
  expect(punctual('daily-2026-03-09', true)).toBe(false);
  expect(punctual('daily-2026-03-09', false)).toBe(true);
});
