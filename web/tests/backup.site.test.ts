import { expect, test } from 'vitest';
import { visit } from './harness';
import { expectGames, go, openBackup, saveBackup, startGame } from './keeping';

test('a game that goes on elsewhere comes back further on', async () => {
  const laptop = await visit();
  const id = await startGame(laptop);
  const other = await visit();
  await openBackup(other, await saveBackup(laptop));
  await go(other, `game/${id}`);
  await other.act(other.button('play-all'));
  const played = await other.cards('play');
  expect(played).not.toEqual([]);

  expect(await openBackup(laptop, await saveBackup(other))).toContain('1 game brought up to date');
  await laptop.page.reload();
  await expectGames(laptop, [id]);
  await laptop.act(laptop.find('[data-game] a'));
  expect(await laptop.cards('play')).toEqual(played);
});
