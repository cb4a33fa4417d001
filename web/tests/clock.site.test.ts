import { expect, test } from 'vitest';
import { newBrowser, openTab, staticHost, visit } from './harness';
import { secondsLeft, startTimed } from './timed';

test('a closed page costs no time, and two open ones cost it once', async () => {
  const browser = await newBrowser();
  await browser.clock.install();
  const first = await openTab(browser, staticHost.home);
  await startTimed(first, { seconds: 600, increment: 0 });
  await first.ready();
  const address = first.page.url();
  const second = await openTab(browser, address);
  await second.ready();

  await browser.clock.pauseAt(await first.page.evaluate(() => Date.now() + 60_000));
  await second.page.reload();
  await second.ready();
  const before = await secondsLeft(second);
  for (let step = 0; step < 30; step++) await browser.clock.runFor(1000);
  await Promise.all([first.page.close(), second.page.close()]);
  await browser.clock.fastForward('10:00:00');

  const later = await openTab(browser, address);
  await later.ready();
  expect(before - (await secondsLeft(later))).toBeGreaterThan(20);
  expect(before - (await secondsLeft(later))).toBeLessThanOrEqual(31);
});

test('a flag falls while only the home screen is open', async () => {
  const me = await visit();
  await startTimed(me, { seconds: 8, increment: 0 });
  await me.page.goto(staticHost.home);
  await me.page.reload();
  const stored = () =>
    me.page.evaluate(async () => {
      const done = <T>(request: IDBRequest<T>) =>
        new Promise<T>((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await done(indexedDB.open('swdb'));
      const [game] = await done<{ head: string }[]>(
        database.transaction('games').objectStore('games').getAll(),
      );
      database.close();
      return game?.head;
    });
  await expect.poll(stored).toContain('"on_time":true');
});
