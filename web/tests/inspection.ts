import { expect } from 'vitest';
import { phone } from './harness';
import type { Player } from './player';
import { clickNext, obstacles, settled } from './reach';

const album = process.env.SWDB_SHOTS;
export const sharp = album ? { deviceScaleFactor: 2 } : {};
export const upright = { ...phone, ...sharp, locale: 'es' };
export const sideways = { ...upright, viewport: { width: 740, height: 360 } };

/** No barrier, nothing too wide and, in a dialog, every control within a finger's reach. */
export async function inspect(me: Player, moment: string): Promise<void> {
  const { width = 0, height } = me.page.viewportSize() ?? {};
  if (album) await me.page.screenshot({ path: `${album}/${width}x${height} ${moment}.png` });
  expect.soft(await me.barriers(), moment).toEqual([]);
  expect.soft((await me.overflow()).across, moment).toBe(0);
  if (width < 1000 && (await me.find('dialog[open], .board').count())) {
    expect.soft(await me.page.evaluate(obstacles, 44), moment).toEqual([]);
  }
}

export async function playToTheEnd(me: Player): Promise<void> {
  for (let count = 0, wish = 'deal'; !(await me.page.evaluate(settled)); count++) {
    wish = await me.page.evaluate(clickNext, { wish, count });
  }
}

export async function press(me: Player, selector: string): Promise<void> {
  await me.find(selector).waitFor();
  for (let tabs = 0; !(await me.find(`${selector}:focus`).count()); tabs++) {
    expect(tabs).toBeLessThan(60);
    await me.page.keyboard.press('Tab');
  }
  await me.page.keyboard.press('Enter');
}

export async function resign(me: Player): Promise<void> {
  await me.click(me.button('menu'));
  await me.click(me.button('resign'));
  await me.click(me.find('dialog[open] .danger'));
}
