import { expect, test } from 'vitest';
import { newBrowser, openTab, phone, server, visit } from './harness';
import { secondsLeft } from './timed';

test('an invitation names its clock, which starts on accepting and outlasts a crash', async () => {
  const host = await visit();
  await host.click(host.find('[data-value=human]'));
  await host.click(host.find('[data-value="300+10"]'));
  await host.click(host.button('start'));
  const link = await host.dialog('invite').locator('input').inputValue();
  expect(await host.dialog('invite').innerText()).toContain('as soon as the invitation');
  expect(await host.find('[data-running=true]').count()).toBe(0);

  const guest = await openTab(await newBrowser({ ...phone, locale: 'es' }), link, true);
  expect(await guest.find('form').innerText()).toContain('5 min por jugador, y 10 s más');
  expect(await guest.barriers()).toEqual([]);
  await guest.click(guest.find('form .primary'));
  await expect.poll(() => secondsLeft(guest)).toBeLessThan(298);

  await server.kill();
  const atCrash = await secondsLeft(guest);
  // With no word from the server the page counts on, and is put right once it is back.
  await expect.poll(() => secondsLeft(guest)).toBeLessThan(atCrash - 8);
  const counted = await secondsLeft(guest);
  await server.start();
  await expect.poll(() => secondsLeft(guest)).toBeGreaterThan(counted);
  expect(await secondsLeft(guest)).toBeLessThan(300);
});
