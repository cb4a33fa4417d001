import { expect, test } from 'vitest';
import { phone, sitAt, visit } from './harness';
import type { Player } from './player';
import { dearCards } from './positions';
import { obstacles } from './reach';

/** How many of the rings lie under the callout, which must also be wholly on the screen. */
const covered = (me: Player) =>
  me.page.evaluate(() => {
    const note = document.querySelector('[data-callout]')?.getBoundingClientRect();
    if (!note || note.top < 0 || note.bottom > innerHeight || note.right > innerWidth) return NaN;
    return [...document.querySelectorAll('[data-ring]')]
      .map((ring) => ring.getBoundingClientRect())
      .filter((ring) => ring.left < note.right && note.left < ring.right)
      .filter((ring) => ring.top < note.bottom && note.top < ring.bottom).length;
  });

/** Does what a pupil would: goes on where the coach asks nothing, or clicks inside the gold ring. */
async function obey(me: Player): Promise<void> {
  const step = await me.seq();
  const ringed = (selector: string) =>
    me.page.waitForFunction((wanted) => {
      const ring = document.querySelector('[data-ring=point]')?.getBoundingClientRect();
      const [x, y] = ring ? [ring.x + ring.width / 2, ring.y + ring.height / 2] : [-1, -1];
      return document.elementFromPoint(x, y)?.closest(wanted);
    }, selector);

  await expect.poll(() => covered(me), { message: `step ${step}` }).toBe(0);
  if (await me.button('next').count()) {
    await me.act(me.button('next'));
  } else {
    const control = (await ringed('.piece.lit button, .button:enabled')).asElement();
    await control?.evaluate((button, mark) => button.setAttribute('data-step', mark), `${step}`);
    await me.click(me.find(`[data-step="${step}"]`));
    if (await me.dialog('card').count()) await me.click(me.dialog('card').locator('.primary'));
    if (await me.button('confirm-attack').count()) {
      await ringed('[data-button=confirm-attack]');
      await expect.poll(() => covered(me), { message: `step ${step}` }).toBe(0);
      await me.click(me.button('confirm-attack'));
    }
  }
  await expect.poll(() => me.seq()).toBe(step + 1);
  await me.find('[data-callout=coach]').waitFor();
}

test.each([
  ['a desktop in English', { locale: 'en' }],
  ['a phone in Spanish', { ...phone, locale: 'es' }],
  ['a phone on its side', { ...phone, viewport: { width: 640, height: 360 }, locale: 'es' }],
])('the tutorial, from the home screen to a real game, on %s', async (_, options) => {
  const me = await visit('', options);
  await me.act(me.button('tutorial'));
  while (!(await me.button('real-game').count())) {
    if ((await me.seq()) === 6) expect(await me.barriers()).toEqual([]);
    await obey(me);
  }
  expect(await me.overflow()).toEqual({ across: 0, down: 0 });
  await me.click(me.button('real-game'));
  await me.button('hint').waitFor();
});

test('the tutorial refuses other moves, resumes, goes back and starts again', async () => {
  const me = await visit('tutorial');
  await me.ready();
  while ((await me.seq()) < 2) await obey(me);
  await me.click(me.card('hand', 'rebel-trooper'));
  expect(await me.dialog('card').innerText()).toContain('not yet');
  await me.page.keyboard.press('Escape');
  while ((await me.seq()) < 4) await obey(me);
  await me.click(me.find('[data-move="choose attack"]'));
  expect(await me.page.getByRole('alert').innerText()).toContain('For now: Choose 1');

  await me.click(me.page.getByRole('link', { name: 'Home' }));
  await me.act(me.page.getByRole('link', { name: 'Go on with the tutorial' }));
  expect(await me.seq()).toBe(4);
  await me.act(me.button('undo'));
  expect(await me.cards('play')).toEqual(['alliance-shuttle']);
  await me.click(me.button('restart'));
  expect(await me.dialog('confirm').innerText()).toContain('step 4');
  expect(await me.seq()).toBe(3);
  await me.click(me.dialog('confirm').locator('.danger'));
  await expect.poll(() => me.seq()).toBe(0);
});

/** The next base decides the game. The Rebels can take it now; if they do not, the Empire will. */
const lastChance = {
  row: dearCards,
  rebel: {
    base: 'sullust',
    damage: 15,
    lost: ['dantooine', 'hoth'],
    play: ['rebel-trooper'],
    deck: ['alliance-shuttle'],
  },
  empire: { base: 'endor', damage: 15, lost: ['lothal', 'kessel'], hand: ['stormtrooper'] },
};

const screens = [
  ['a desktop', {}],
  ['a phone', phone],
  ['a phone on its side', { ...phone, viewport: { width: 640, height: 360 } }],
] as const;

test.each(screens)('a hint leads to the win step by step, on %s', async (_, options) => {
  const rebel = { ...lastChance.rebel, play: [], hand: ['alliance-shuttle', 'rebel-trooper'] };
  const me = await sitAt({ ...lastChance, rebel }, { ...options, locale: 'es' });
  const told = (stage: string) => me.find(`[data-hint=${stage}]`).innerText();
  await me.ready();
  await me.page.keyboard.press('h');
  expect(await told('nudge')).toContain('Puedes ganar en este turno');
  expect(await me.find('[data-ring]').count()).toBe(0);

  await me.click(me.button('hint-move'));
  expect(await told('move')).toMatch(/Jugar el Soldado rebelde.*victoria segura/is);
  await me.click(me.button('hint-line'));
  expect(await told('line')).toMatch(/100\s%.*Destruye Endor y gana la partida/s);
  await expect.poll(() => me.find('[data-mark]').allInnerTexts()).toEqual(['1', '2']);
  await expect.poll(() => covered(me)).toBe(0);
  expect(await me.barriers()).toEqual([]);
  await me.click(me.button('play-line'));
  expect(await me.dialog('end').innerText()).toMatch(/victoria/i);
});

test('one click plays a winning line on past the card that it draws', async () => {
  const me = await sitAt({
    ...lastChance,
    rebel: { ...lastChance.rebel, play: ['han-solo'], deck: ['rebel-trooper'] },
    empire: { ...lastChance.empire, damage: 11 },
  });
  await me.ready();
  await me.click(me.button('hint'));
  await me.click(me.button('hint-line'));
  await me.click(me.button('play-line'));
  expect(await me.dialog('end').innerText()).toMatch(/victory/i);
});

test("a phone's review opens with the win passed up, and tries it again", async () => {
  const me = await sitAt(lastChance, { ...phone, locale: 'es' });
  await me.ready();
  await me.endTurn();
  await me.click(me.dialog('end').locator('[data-button=replay]'));
  const lesson = me.dialog('review').locator('[data-lesson=missed_win]');
  expect(await lesson.innerText()).toMatch(/Se escapó una victoria.*Destruye Endor y gana/s);
  expect(await me.find('[data-account]').innerText()).toMatch(/perdieron por sus decisiones/);
  expect((await me.find('[data-graph=large] input').boundingBox())?.width).toBeGreaterThan(250);
  expect(await me.barriers()).toEqual([]);
  await me.click(lesson.locator('[data-button=try-again]'));
  await me.act(me.button('start'));
  expect(await me.cards('play')).toEqual(['rebel-trooper']);
});

test('a lost game is replayed and reviewed, and won at the second try', async () => {
  const me = await sitAt(lastChance);
  const frame = async () => Number(await me.find('[data-frame]').getAttribute('data-frame'));
  const enemyHand = me.find('[data-zone=hand][data-seat=empire]');
  await me.ready();
  await me.endTurn();
  await me.click(me.dialog('end').locator('[data-button=replay]'));
  await me.find('[data-graph=ready]').waitFor();

  expect(await enemyHand.locator('.card').count()).toBe(0);
  await me.click(me.find('[data-value=all]'));
  await enemyHand.locator('.card').waitFor();
  await me.page.keyboard.press('PageDown');
  expect(await frame()).toBe(1);
  await me.page.keyboard.press('ArrowRight');
  expect(await me.cards('play')).toEqual(['stormtrooper']);
  await me.page.keyboard.press('End');
  expect(await me.prompt()).toContain('The Empire defeated the Rebels');
  expect(await me.button('retry').isDisabled()).toBe(true);

  await me.click(me.find('[data-lesson=missed_win] [data-button=show]'));
  expect(await frame()).toBe(0);
  expect(await me.prompt()).toMatch(/Played: End.*Better: Attack.*100%/s);
  expect(await me.barriers()).toEqual([]);

  await me.click(me.page.getByRole('link', { name: 'Home' }));
  await me.click(me.page.getByRole('link', { name: 'My games' }));
  await me.click(me.button('replay'));
  await me.find('[data-graph=ready]').waitFor();
  await me.page.keyboard.press('PageDown');
  await me.page.goBack();
  await me.find('[data-game]').waitFor();
  await me.page.goForward();
  await expect.poll(frame).toBe(1);
  await me.page.keyboard.press('Home');
  for (const viewport of [{ width: 640, height: 360 }, phone.viewport]) {
    await me.page.setViewportSize(viewport);
    await expect.poll(() => me.page.evaluate(obstacles, 44)).toEqual([]);
  }
  await me.click(me.button('retry'));
  await me.act(me.button('start'));
  await me.take(me.card('base', 'endor'), 'attack');
  await me.act(me.button('confirm-attack'));
  expect(await me.dialog('end').innerText()).toMatch(/victory/i);
});
