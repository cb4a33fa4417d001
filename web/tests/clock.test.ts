import { expect, test } from 'vitest';
import { phone, sideways, visit } from './harness';
import { startTimed } from './timed';

test.each([
  ['upright', phone],
  ['on its side', sideways],
])('a phone %s shows both clocks, and only the one that runs goes down', async (_, screen) => {
  const me = await visit('', { ...screen, locale: 'es' });
  await me.click(me.find('[data-value=easy]'));
  await me.click(me.find('[data-choice=clock] [data-value="600+20"]'));
  expect(await me.find('[data-choice=clock] [data-value="3d"]').count()).toBe(0);
  expect((await me.overflow()).across).toBe(0);
  expect(await me.barriers()).toEqual([]);
  await me.act(me.button('start'));

  const resting = await me.find('[data-clock][data-running=false]').innerText();
  await expect.poll(() => me.find('[data-running=true]').innerText()).toMatch(/^9:\d\d$/);
  expect(await me.find('[data-clock][data-running=false]').innerText()).toBe(resting);
  const clipped = await me.find('[data-clock]').evaluateAll((dials) =>
    dials.filter((dial) => {
      const { right, y, height } = dial.getBoundingClientRect();
      return !dial.contains(document.elementFromPoint(right - 2, y + height / 2));
    }),
  );
  expect(clipped).toEqual([]);
  expect(await me.unreachable()).toEqual([]);
  expect(await me.overflow()).toEqual({ across: 0, down: 0 });
  expect(await me.barriers()).toEqual([]);

  await me.click(me.find('.board a[href="#/"]'));
  expect(await me.find('[data-game]').innerText()).toMatch(/Tiempo: 9:\d\d/);
});

test('a clock is chosen by keyboard, and shows while a shared screen is passed', async () => {
  const me = await visit();
  await me.click(me.find('[data-value=hotseat]'));
  await me.find('[data-choice=clock] :checked').focus();
  await me.page.keyboard.press('ArrowRight');
  await me.page.keyboard.press('Enter');
  const running = me.dialog('handover').locator('[data-running=true]');
  await expect.poll(() => running.innerText()).toMatch(/^4:\d\d$/);
});

test('a player is warned, loses on time, and the replay says so', async () => {
  const me = await visit();
  await me.click(me.find('[data-value=easy]'));
  await startTimed(me, { seconds: 6, increment: 0 });
  await me.find('[data-running=true][data-low=true]').waitFor();
  await expect.poll(() => me.find('[data-clock-warning]').textContent()).toContain('running out');
  expect(await me.dialog('end').innerText()).toMatch(/Defeat[^]*ran out of time on turn/i);
  expect(await me.find('[data-clock]').allInnerTexts()).toContainEqual(
    expect.stringMatching(/^0:00/),
  );

  await me.page.goto(me.page.url().replace('#/game/', '#/replay/'));
  await me.find('[data-frame]').waitFor();
  await me.page.keyboard.press('End');
  await expect.poll(() => me.find('.board').innerText()).toContain('ran out of time');
});
