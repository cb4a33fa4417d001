import { expect, test } from 'vitest';
import { newBrowser, openTab, phone, sideways, visit } from './harness';
import type { Player } from './player';

const spanishPhone = { ...phone, locale: 'es' };

const pile = (me: Player, side: string, name: string) =>
  me.find(`[data-side=${side}] [data-pile=${name}]`);
const cardsIn = (me: Player, side: string, name: string) =>
  pile(me, side, name)
    .locator('[data-card]')
    .evaluateAll((tiles) => tiles.map((tile) => tile.dataset.card));
const problem = (me: Player) => me.find('[data-problem]').textContent();

/** Types each name into a pile's search, and takes the first card found. */
async function fill(me: Player, side: string, name: string, typed: string[]) {
  await me.click(pile(me, side, name).locator('[data-button=add]'));
  for (const words of typed) {
    await me.dialog('picker').locator('input').fill(words);
    await me.page.keyboard.press('Enter');
  }
  if (await me.dialog('picker').count()) await me.click(me.button('done'));
}

async function analyse(me: Player): Promise<string> {
  await me.click(me.button('analyse'));
  return me.dialog('lines').innerText();
}

test('a table is copied on a phone, analysed, shared and played on', async () => {
  const me = await visit('', spanishPhone);
  await me.click(me.find('a[href="#/board"]'));
  await expect.poll(() => problem(me)).toContain('Indica todas las cartas');
  const row = ['at-st', 'lobot', 'u-wing', 'scout-trooper', 'han-solo', 'tie-bomber'];
  await fill(me, 'middle', 'row', ['atst', 'lobot', 'ala u', 'scout', 'han so', 'bombardero']);
  await fill(me, 'own', 'hand', ['x-wing', 'soldado reb', 'lanz', 'lanz', 'lanz']);
  await me.find('[data-side=rival] [name=damage]').selectOption('3');

  await fill(me, 'rival', 'bought', ['lobot']);
  await expect.poll(() => problem(me)).toContain('Lobot aparece 2 veces, pero la caja solo trae 1');
  expect(await me.button('analyse').isEnabled()).toBe(false);
  await me.click(me.button('undo'));
  await expect.poll(() => problem(me)).toBe('');
  expect((await me.overflow()).across).toBe(0);
  expect(await me.barriers()).toEqual([]);

  const lines = await analyse(me);
  expect(lines).toContain('Probabilidad de victoria de los Rebeldes');
  expect(lines).toContain('Ala-X');
  expect(await me.barriers()).toEqual([]);
  await me.page.keyboard.press('Escape');
  await me.click(me.button('share'));
  const link = await me.dialog('share').locator('input').inputValue();

  const friend = await openTab(await newBrowser({ ...sideways, locale: 'es' }), link, true);
  expect(await analyse(friend)).toBe(lines);
  expect(await cardsIn(friend, 'middle', 'row')).toEqual(row);
  await friend.click(friend.dialog('lines').locator('[data-button=play-line]').first());
  await expect.poll(() => cardsIn(friend, 'own', 'hand')).not.toContain('x-wing');
  await expect.poll(() => problem(friend)).toContain('Indica todas las cartas');
  await friend.click(friend.button('undo'));

  await friend.click(friend.button('play-on'));
  await friend.click(friend.find('[data-value=easy]'));
  await friend.act(friend.button('start'));
  expect(await friend.cards('row')).toEqual(row);
  expect(await friend.cards('hand')).toContain('x-wing');
});

test("a replay's position opens in the board, and a cut link says so", async () => {
  const me = await visit();
  await me.openRecord({
    version: 1,
    seed: '4',
    matchup: { factions: ['separatist', 'republic'], neutrals: 'clone-wars' },
    moves: ['end', 'end'],
    result: { winner: 'republic', resigned: true },
  });
  await me.page.goto(me.page.url().replace('#/game/', '#/replay/'));
  await me.find('[data-frame="0"]').waitFor();
  await me.page.keyboard.press('ArrowRight');
  await me.find('[data-frame="1"]').waitFor();
  const row = await me.cards('row');
  await me.button('open-in-board').press('Enter');

  expect(await analyse(me)).toContain('Chance of winning for the Republic');
  expect(await cardsIn(me, 'middle', 'row')).toEqual(row);
  expect(await cardsIn(me, 'rival', 'hand')).toEqual(Array(5).fill('?'));

  await me.page.goto(me.page.url().slice(0, -20));
  expect(await me.find('[role=alert]').innerText()).toContain('Check that you have all of it');
});
