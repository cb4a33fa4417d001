import { expect, test } from 'vitest';
import { phone, sitAt, visit } from './harness';
import type { Player } from './player';
import { crowded, deal, dearCards, shortTurn } from './positions';
import { clickNext, obstacles, settled } from './reach';

/** A folder for a picture of each kind of moment at each size, for whoever changes the layouts. */
const album = process.env.SWDB_SHOTS;
const fingertip = 44;

function screen(size: string, touch = true) {
  const [width = 0, height = 0] = size.split('x').map(Number);
  return {
    ...(touch && phone),
    ...(album && { deviceScaleFactor: 2 }),
    viewport: { width, height },
    locale: 'es',
  };
}

async function check(me: Player, moment: string): Promise<void> {
  const { width, height } = me.page.viewportSize() ?? {};
  if (album) await me.page.screenshot({ path: `${album}/${width}x${height} ${moment}.png` });
  expect.soft(await me.page.evaluate(obstacles, fingertip), moment).toEqual([]);
}

// The last two are 1366×768 and 1920×1080 at 200% zoom.
test.each([
  { size: '360x640', opponent: 'easy', seed: 1, rules: {} },
  { size: '390x844', opponent: 'hotseat', seed: 2, rules: { win: 2, bases: 'all' } },
  { size: '844x390', opponent: 'easy', seed: 3, rules: { preset: 'official' } },
  { size: '740x360', opponent: 'hotseat', seed: 4, rules: { win: 2 } },
  { size: '640x360', opponent: 'easy', seed: 5, rules: { bases: 'secret' } },
  { size: '683x384', opponent: 'easy', seed: 6, rules: { win: 2 }, zoomed: true },
  { size: '960x540', opponent: 'easy', seed: 7, rules: { win: 2 }, zoomed: true },
])(
  'every control is in reach through a whole game at $size against $opponent',
  async ({ size, opponent, seed, rules, zoomed }) => {
    const me = await visit('', screen(size, !zoomed));
    await me.click(me.find(`[data-value=${opponent}]`));
    await me.openRecord(deal(seed, rules));
    const made = new Set<string>();
    for (let count = 0, wish = 'deal'; !(await me.page.evaluate(settled)); count++) {
      if (album && count % 7 === 0) await check(me, `${count} after ${wish}`);
      expect(await me.page.evaluate(obstacles, fingertip), `${count}: ${wish}`).toEqual([]);
      wish = await me.page.evaluate(clickNext, { wish, count });
      made.add(wish);
    }
    await check(me, 'end');
    expect([...made]).toEqual(expect.arrayContaining(['answer', 'confirm', 'buy card']));
  },
);

test.each(['360x640', '640x360'])(
  'so is each in a crowd, and in the dialogs, at %s',
  async (size) => {
    const me = await sitAt(crowded, screen(size));
    await me.ready();
    await check(me, 'crowd');
    const openers = {
      'dear card': me.card('row', 'jabba-the-hutt'),
      'card to buy': me.card('row', 'quarren-mercenary'),
      ship: me.card('play', 'star-destroyer'),
      piles: me.find('[data-region=empire-piles] button'),
      menu: me.button('menu'),
      warning: me.button('end-turn'),
    };
    for (const [moment, opener] of Object.entries(openers)) {
      await me.click(opener);
      await me.find('dialog[open]').waitFor();
      await check(me, moment);
      await me.page.keyboard.press('Escape');
    }
    await me.take(me.card('base', 'rodia'), 'attack');
    await check(me, 'attack');
  },
);

test.each(['360x640', '640x360'])(
  'so is each answer in a hand and a long pile at %s',
  async (size) => {
    const { hand, play } = crowded.rebel;
    const me = await sitAt(
      {
        row: dearCards,
        rebel: { play: ['kel-dor-mystic'], hand: hand.slice(0, 5), discard: play.slice(7) },
      },
      screen(size),
    );
    await me.take(me.card('play', 'kel-dor-mystic'), 'use');
    await check(me, 'exile');
  },
);

test.each(['360x640', '640x360'])('the row and the hand show their rules at %s', async (size) => {
  const hand = ['alliance-shuttle', 'x-wing', 'alliance-shuttle', 'han-solo', 'rebel-trooper'];
  const me = await sitAt({ row: ['y-wing', 'at-at', ...dearCards], rebel: { hand } }, screen(size));
  await me.ready();
  await check(me, 'texts');
  for (const card of [me.card('row', 'at-at'), me.card('hand', 'x-wing')]) {
    const { size, cut } = await card.locator('.card-text > span').evaluate((text) => ({
      size: text.clientHeight && parseFloat(getComputedStyle(text).fontSize),
      cut: text.scrollHeight - text.clientHeight,
    }));
    expect(size).toBeGreaterThanOrEqual(9);
    expect(cut).toBeLessThanOrEqual(1);
  }
});

test.each(['360x640', '640x360'])('so is each in a long undo’s warning at %s', async (size) => {
  const hand = ['stormtrooper', 'imperial-shuttle', 'inquisitor', 'at-st', 'darth-vader'];
  const me = await sitAt({ ...shortTurn, empire: { hand } }, screen(size));
  await me.ready();
  await me.endTurn();
  await me.ready();
  await me.click(me.button('undo'));
  await me.find('dialog[open]').waitFor();
  await check(me, 'undo');
});

test('the check finds a control that is small, covered or off the screen', async () => {
  const me = await sitAt({}, screen('360x640'));
  await me.ready();
  await me.page.addStyleTag({
    content: `[data-button=hint] { scale: 0.8 }
      [data-button=menu] { translate: 0 -30px }
      [data-button=end-turn] { pointer-events: none }`,
  });
  const found = await me.page.evaluate(obstacles, fingertip);
  expect(found.join()).toMatch(/too small.*off the screen.*covered/);
});
