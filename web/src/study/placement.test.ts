import { expect, test } from 'vitest';
import { overlap, place, type Box } from './placement';

const screen = { width: 360, height: 640 };
const note = { width: 350, height: 150 };
const band = (top: number, bottom: number): Box => ({ left: 0, top, right: 360, bottom });

test('a note takes the only gap that it fits, however far from its subject', () => {
  const clear = [band(0, 100), band(200, 470)];
  const box = place(note, { screen, clear, busy: [band(470, 640)], near: clear[0] });
  expect(clear.map((each) => overlap(box, each))).toEqual([0, 0]);
  expect(box.bottom).toBeLessThanOrEqual(screen.height);
});

test('of two sides of its subject, it takes the emptier', () => {
  const near = band(280, 360);
  const side = (busy: Box) => place(note, { screen, clear: [near], busy: [busy], near });
  expect(side(band(0, 280)).top).toBeGreaterThanOrEqual(360);
  expect(side(band(360, 640)).bottom).toBeLessThanOrEqual(280);
});

test('with no subject it stands in the middle', () => {
  expect(place(note, { screen, clear: [], busy: [] })).toMatchObject({ left: 5, top: 245 });
});
