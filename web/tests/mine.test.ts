import { expect, test } from 'vitest';
import { phone, visit } from './harness';
import { expectFitForPhones, go, resign, startGame, store, stored, tabTo } from './keeping';
import type { Player } from './player';

const spanishPhone = { ...phone, locale: 'es' };
const rows = async (me: Player) =>
  (await me.find('[data-region=tallies] tbody tr').allInnerTexts()).map((row) =>
    row.replace(/\s+/g, ' ').trim(),
  );

test('the home screen offers little, and all the rest in one step', async () => {
  const me = await visit('', spanishPhone);
  const chosen = me.find('[data-more=game] > summary');
  expect(await chosen.innerText()).toMatch(/Normal\s+Rebeldes contra Imperio · Reglas de la casa/);
  expect(await me.find('[data-value=hard]').isVisible()).toBe(false);
  expect(await me.find('[data-region=reminder]').count()).toBe(0);
  await expectFitForPhones(me);

  await tabTo(me, '[data-more=game] > summary');
  await me.page.keyboard.press('Enter');
  await me.click(me.find('[data-value=hard]'));
  expect(await chosen.innerText()).toContain('Difícil');

  const places = await me
    .find('[data-place]')
    .evaluateAll((links) => links.map((link) => link.dataset.place));
  expect(places).toEqual(expect.arrayContaining(['campaign', 'mine', 'workshop', 'backup']));
  for (const place of places) {
    await me.click(me.find(`[data-place="${place}"]`));
    await me.find('[data-place]').first().waitFor({ state: 'detached' });
    await me.page.goBack();
  }
});

test('games are counted, reviewed and rated, those with a hint apart, and deleting hides none', async () => {
  const me = await visit();
  await me.click(me.find('[data-choice=side] [data-value=empire]'));
  await startGame(me);
  await me.click(me.button('hint'));
  await me.find('[data-hint]').first().waitFor();
  await me.page.reload();
  await resign(me);
  const whole = await startGame(me);
  for (let turn = 0; turn < 3; turn++) {
    const before = await me.seq();
    await me.endTurn();
    await expect.poll(() => me.seq()).toBeGreaterThan(before + 1);
    await me.ready();
    while (await me.find('[data-offer=answer]').count())
      await me.act(me.find('[data-offer=answer]').first());
  }
  await resign(me);

  await go(me, 'mine');
  await expect.poll(() => rows(me)).toEqual(['Normal 0 1 0–1', 'All 0 1 0–1']);
  await me.find('[data-region=errors] li').waitFor();
  expect(parseInt(await me.find('[data-trend]').innerText())).toBeGreaterThan(10);
  expect(Object.keys(await stored(me, 'scorecards'))).toEqual([whole]);

  await me.click(me.find(`[data-game="${whole}"] button`));
  await me.click(me.dialog('confirm').locator('.danger'));
  await me.find(`[data-game="${whole}"]`).waitFor({ state: 'detached' });
  await me.page.reload();
  await expect.poll(() => rows(me)).toEqual(['Normal 0 1 0–1', 'All 0 1 0–1']);

  await tabTo(me, '[data-button=next]');
  expect(await me.button('next').innerText()).toContain('Easy');
  await me.page.keyboard.press('Enter');
  expect(await me.find('[data-region=far]').innerText()).toContain('Easy');
});

test('a long record shows its trend and an overrated card, on a phone in Spanish', async () => {
  const me = await visit('', spanishPhone);
  const games = Array.from({ length: 12 }, (_, n) => ({
    id: `game-${n}`,
    n,
    at: 1.79e9 + n * 9e4,
  }));
  const byId = (make: (game: (typeof games)[0]) => object) =>
    Object.fromEntries(games.map((game) => [game.id, { at: game.at, ...make(game) }]));
  await store(
    me,
    'results',
    byId(({ n }) => ({
      counted: 'fair',
      won: n % 2 === 1,
      turns: 15,
      opponent: 'hard',
      faction: n < 3 ? 'separatist' : 'rebel',
      rules: 'official',
    })),
  );
  await store(
    me,
    'scorecards',
    byId(({ n }) => ({
      error: 900 - 60 * n,
      purchases: [n % 4 ? { card: 'at-at', best: 'darth-vader', cost: 50 } : { card: 'at-at' }],
    })),
  );

  await me.click(me.find('[data-place=mine]'));
  expect(await me.find('[data-overrated=at-at] > p').innerText()).toMatch(
    /9 de 12 .* 5 puntos.*Darth Vader/,
  );
  expect(await me.find('[data-trend]').innerText()).toBe('57 puntos de media. Va bajando.');
  expect(await me.button('next').innerText()).toContain('Difícil');
  await tabTo(me, '[data-value=opponents] input');
  await me.page.keyboard.press('ArrowRight');
  expect(await rows(me)).toEqual(['Separatistas 1 2', 'Rebeldes 5 4', 'Total 6 6']);
  await expectFitForPhones(me);
});
