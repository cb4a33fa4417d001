import type { Route } from 'playwright-core';
import { expect, test } from 'vitest';
import { sitAt, visit } from './harness';
import { shortTurn } from './positions';

test('a table keeps one WebSocket through its moves', async () => {
  const me = await sitAt(shortTurn);
  await me.ready();
  let sockets = 0;
  me.page.on('websocket', () => sockets++);
  await me.page.reload();
  for (let steps = 0; steps < 8; steps++) {
    await me.ready();
    await me.step();
  }
  expect(sockets).toBe(1);
});

test('the first load is under 400 KB', async ({ annotate }) => {
  const me = await visit();
  await me.button('start').waitFor();
  await me.page.waitForLoadState('networkidle');
  const bytes = await me.page.evaluate(() =>
    performance
      .getEntries()
      .map((entry) => (entry instanceof PerformanceResourceTiming ? entry.transferSize : 0))
      .reduce((sum, size) => sum + size),
  );
  await annotate(`${Math.round(bytes / 1000)} KB`);
  expect(bytes).toBeGreaterThan(0);
  expect(bytes).toBeLessThan(400_000);
});

test('a move that gets no answer says so, until it does', async () => {
  const me = await sitAt(shortTurn);
  await me.ready();
  const held = new Promise<Route>((hold) => void me.page.route('**/gestures*', hold));
  await me.click(me.button('play-all'));
  expect(await me.page.getByRole('alert').innerText()).toContain('Still waiting');
  await (await held).continue();
  await me.page.getByRole('alert').waitFor({ state: 'detached' });
});

test('a tutorial whose step does not arrive says so, and keeps its place', async () => {
  const me = await visit();
  await me.page.evaluate(() => localStorage.setItem('swdb.tutorial', '{"step":5}'));
  await me.page.route('**/steps/5*', (route) => route.abort(), { times: 1 });
  await me.click(me.button('tutorial'));
  await me.act(me.page.getByRole('button', { name: 'Try again' }));
  expect(await me.seq()).toBe(5);
});
