import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { phone, visit } from './harness';
import {
  cardSet,
  expectFitForPhones,
  expectGames,
  go,
  openBackup,
  resign,
  saveBackup,
  startGame,
  store,
  stored,
} from './keeping';

const released = readFileSync('../tests/released/v1-backup.json', 'utf8');

const attempt = (game: string, started: number, won: boolean) => ({
  game,
  started,
  won,
  resigned: false,
  assisted: false,
  turn: 9,
  punctual: true,
});

test('a backup merges into another browser, and a second time changes nothing', async () => {
  const old = await visit('', { ...phone, locale: 'es' });
  await old.click(old.find('[data-value=easy]'));
  const finished = await startGame(old);
  await resign(old);
  const going = await startGame(old);
  const hand = await old.cards('hand');
  await store(old, 'workshop.k', cardSet('Mía', 2));
  await store(old, 'tutorial', { step: 0, finished: true });
  const [lost, won] = [attempt('first', 1, false), attempt('second', 2, true)];
  await store(old, 'challenges', { 'daily-2026-12-01': lost, 'puzzle-1': won });
  await go(old, '');
  await old.find('[data-game]').waitFor();
  await expectFitForPhones(old);
  await old.click(old.find('[data-region=reminder] a'));
  const backup = await saveBackup(old);
  await expectFitForPhones(old);
  await go(old, '');
  await old.button('start').waitFor();
  expect(await old.find('[data-region=reminder]').count()).toBe(0);

  const fresh = await visit();
  const own = await startGame(fresh);
  await store(fresh, 'workshop.k', cardSet('Other', 1));
  await store(fresh, 'challenges', { 'daily-2026-12-01': won, 'puzzle-1': lost });
  await openBackup(fresh, backup);
  await fresh.page.getByText('2 partidas añadidas').waitFor();
  const everything = () =>
    fresh.page.evaluate(() => ({ ...localStorage, 'swdb.cache.uptime': '' }));
  const once = await everything();
  expect(await openBackup(fresh, backup)).toContain('2 partidas ya estaban aquí');
  expect(await everything()).toEqual(once);

  await expectGames(fresh, [finished, going, own]);
  expect(await fresh.find('[data-rating]').innerText()).toContain('según 1 partida');
  expect(await stored(fresh, 'settings')).toMatchObject({ opponent: 'easy' });
  expect(await stored(fresh, 'challenges')).toEqual({ 'daily-2026-12-01': lost, 'puzzle-1': won });
  expect(await stored(fresh, 'tutorial')).toMatchObject({ finished: true });
  expect(await stored(fresh, 'workshop.k')).toMatchObject({ draft: { name: 'Other' } });
  expect(await stored(fresh, 'workshop.k-2')).toMatchObject({ draft: { name: 'Mía' } });
  await fresh.act(fresh.find(`[data-game="${going}"] a`));
  expect(await fresh.cards('hand')).toEqual(hand);
});

test('a bad file is refused by name and changes nothing, and one from elsewhere opens', async () => {
  const me = await visit();
  expect(await openBackup(me, released.replace('"won":false', '"won":true'), '<b>.json')).toMatch(
    /“<b>\.json” is damaged/,
  );
  expect(await openBackup(me, released.replace('"version":1', '"version":2'))).toMatch(
    /“copia\.json” comes from a newer version/,
  );
  expect(await stored(me, 'results')).toEqual({});

  expect(await openBackup(me, released)).toContain('1 game added');
  expect(await openBackup(me, released)).toContain('1 game was here already');
  await go(me, 'mine');
  await me.click(me.button('replay'));
  await me.find('[data-frame]').waitFor();
});

test('a browser that can store nothing says so', async () => {
  const me = await visit();
  await me.page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  });
  expect(await openBackup(me, released)).toContain('storage is off or full');
});
