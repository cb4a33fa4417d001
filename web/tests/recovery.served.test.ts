import { expect, test } from 'vitest';
import { phone, visit } from './harness';
import {
  cardSet,
  expectFitForPhones,
  expectGames,
  go,
  startGame,
  store,
  stored,
  tabTo,
} from './keeping';
import type { Player } from './player';

async function catchUp(me: Player) {
  await go(me, 'backup');
  await me.find('[data-region=link] svg').waitFor();
}

test('a recovery link brings back what came after it too, joins two devices, and can be cancelled', async () => {
  const lost = await visit('backup', { ...phone, locale: 'es' });
  await tabTo(lost, '[data-button=link]');
  await lost.page.keyboard.press('Enter');
  const path = (await lost.find('input[readonly]').inputValue()).replace(/.*#\//, '');
  await expectFitForPhones(lost);
  await store(lost, 'workshop.k', cardSet('First', 1));
  const first = await startGame(lost);
  const written = async () => JSON.stringify(await stored(lost, 'recovery'));
  const before = await written();
  await store(lost, 'tutorial', { step: 4 });
  await go(lost, '');
  await expect.poll(written).not.toBe(before);

  const found = await visit();
  const second = await startGame(found);
  await go(found, path);
  await found.click(found.button('recover'));
  await found.page.getByText('1 partida añadida').waitFor();
  expect(found.page.url()).toMatch(/#\/backup$/);
  expect(await stored(found, 'tutorial')).toEqual({ step: 4 });
  await expectGames(found, [first, second]);

  await store(found, 'workshop.k', cardSet('Edited', 2));
  await catchUp(found);
  await catchUp(lost);
  expect(await stored(lost, 'workshop.k')).toMatchObject({ draft: { name: 'Edited' } });
  expect(await stored(lost, 'workshop.k-2')).toEqual({});
  await expectGames(lost, [first, second]);

  await found.click(found.button('cancel-link'));
  await found.click(found.dialog('confirm').locator('.danger'));
  await found.button('cancel-link').waitFor({ state: 'detached' });
  await lost.page.reload();
  await expect.poll(() => stored(lost, 'recovery')).toEqual({});
  await go(lost, path);
  await lost.click(lost.button('recover'));
  await lost.page.getByText('Puede que se haya anulado').waitFor();
});
