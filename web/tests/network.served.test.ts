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
