import { expect, test, vi } from 'vitest';
import type { Clock } from '../api/types';
import { isLow, leftAfter, reading } from './time';

vi.mock('../app/strings.svelte', () => ({}));

test.each([
  [0, '0:00'],
  [0.01, '0:01'],
  [59.2, '1:00'],
  [598.2, '9:59'],
  [3599.5, '1 h 00'],
  [18_420, '5 h 07'],
  [259_200, '3 d 0 h'],
  [259_190, '2 d 23 h'],
])('%d seconds read as %s', (left, text) => expect(reading(left)).toBe(text));

test('only the running clock goes down, after its wait, and not below zero', () => {
  const [first, second] = ['(first faction)', '(second faction)'] as const;
  const clock: Clock = { days: 1, left: { [first]: 20, [second]: 30 }, running: second, wait: 2 };
  expect([1, 5, 99].map((passed) => leftAfter(clock, second, passed))).toEqual([30, 27, 0]);
  expect(leftAfter(clock, first, 5)).toBe(20);
});

test('the warning comes in time for the control', () => {
  const warnings = (control: Parameters<typeof isLow>[0]) =>
    [9, 29, 31, 21_599, 21_601].filter((left) => isLow(control, left)).length;
  expect(warnings({ seconds: 60, increment: 0 })).toBe(1);
  expect(warnings({ seconds: 1200, increment: 30 })).toBe(2);
  expect(warnings({ days: 1 })).toBe(4);
});
