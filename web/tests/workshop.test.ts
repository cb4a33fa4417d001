import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { openTab, phone, visit } from './harness';
import type { Player } from './player';

const preview = (me: Player) => me.find('[data-region=preview] .face').getAttribute('aria-label');
const field = (me: Player, key: string) => me.find(`[data-field=${key}]`).first();

/** It lacks starters, so the hand will hold nothing but those that are added. */
const noStarters = `name = "Endor"\r
extends = "core"\r
remove = ["Alliance Shuttle", "rebel-trooper", "temple-guardian"]\r\n`;

async function openFile(me: Player, text: string) {
  await me.click(me.button('shelf'));
  const buffer = Buffer.from(`\ufeff${text}`, 'utf16le');
  await me.find('input[type=file]').setInputFiles({ name: 'a.toml', mimeType: '', buffer });
}

async function play(me: Player, opponent: string) {
  await me.click(me.button('play'));
  await me.click(me.dialog('play').locator(`[data-value=${opponent}]`));
  await me.click(me.button('start'));
}

test('a card is made on a phone in Spanish, outlives a reload, and is played', async () => {
  const me = await visit('workshop', { ...phone, locale: 'es' });
  await openFile(me, noStarters);
  await expect
    .poll(() => me.find('[data-region=mistakes]').innerText())
    .toContain('iniciales de Rebeldes');
  expect(await me.button('play').isDisabled()).toBe(true);

  await me.click(me.button('add-unit'));
  const name = '<b>[[card:nadie]]';
  await me.page.getByLabel('Nombre (Español)').fill(name);
  await field(me, 'pile').locator('select').selectOption({ label: 'Mazo inicial' });
  await field(me, 'copies').locator('input').fill('99');
  await expect.poll(() => field(me, 'copies').innerText()).toMatch(/"Copias" .*entre 1 y 50/);
  await field(me, 'copies').locator('input').fill('10');
  await me.click(me.page.getByRole('button', { name: 'Añadir una capacidad' }));
  await me.click(me.find('[data-add=on_play]'));
  await me.page.getByLabel('Efecto 1').selectOption('resources');
  await field(me, 'on_play').locator('input').fill('7');
  await me.page.reload();
  await expect.poll(() => preview(me)).toMatch(/^<b>\[\[card:nadie\]\].*7 recursos/);
  expect(await me.barriers()).toEqual([]);
  expect((await me.overflow()).across).toBe(0);

  await me.click(me.button('done'));
  await play(me, 'easy');
  await me.ready();
  const before = await me.total('resources');
  await me.take(me.card('hand', 'card-1'), 'play');
  expect(await me.total('resources')).toBe(before + 7);
});

test('a doubtful card is corrected from the gallery, and played in another match-up', async () => {
  const me = await visit('cards');
  await me.page.getByRole('searchbox').fill('Outer Rim Pilot');
  await me.click(me.find('[data-card=outer-rim-pilot]'));
  await me.click(me.page.getByRole('link', { name: 'Correct in the workshop' }));
  await me.click(me.page.getByLabel('Cost −1'));
  await me.click(me.button('checked'));
  await me.button('checked').waitFor({ state: 'detached' });
  await me.click(me.button('done'));

  await me.click(me.button('play'));
  await me.click(me.page.getByText('Another match-up'));
  await me.dialog('play').getByLabel('Starts').selectOption('mandalorian');
  await me.click(me.find('[data-value=mandalorian]'));
  await me.click(me.button('start'));
  await me.find('[data-zone=hand][data-seat=mandalorian][data-card]').first().waitFor();
  expect(await me.find('.board [data-card=outer-rim-pilot] .card-cost').first().innerText()).toBe(
    '1',
  );
});

test('an ability is written by keyboard alone', async () => {
  const me = await visit('workshop/card/stormtrooper');
  const press = async (...keys: string[]) => {
    for (const key of keys) await me.page.keyboard.press(key);
  };
  async function tabTo(selector: string) {
    for (let tabs = 0; !(await me.find(`${selector}:focus`).count()); tabs++) {
      expect(tabs).toBeLessThan(60);
      await press('Tab');
    }
  }
  await field(me, 'name').waitFor();
  await tabTo('[data-adder]');
  await press('Enter');
  await tabTo('[data-add=on_exiled]');
  await press('Enter');
  await me.find('[data-effect] select:focus').waitFor();
  await press('Tab', 'ArrowUp', 'Tab', 'Enter');
  await tabTo('[data-add=if]');
  await press('Enter');
  await me.find('[data-field=if] select:focus').waitFor();
  await press('End');
  await expect.poll(() => preview(me)).toMatch(/exiled.*Force is not with you.*draw 2 cards/i);
});

test('a changed card is downloaded, printed at its size and tried by a bot', async () => {
  const me = await visit('workshop/card/stormtrooper');
  await field(me, 'attack').locator('input').fill('20');
  await me.click(me.page.getByRole('button', { name: 'Add an ability' }));
  await me.click(me.find('[data-add=text]'));
  await field(me, 'text').locator('input').first().fill('<i>Call [[card:nobody]]');
  await expect.poll(() => preview(me)).toContain('<i>Call [[card:nobody]]');
  await me.click(me.button('done'));

  const [file] = await Promise.all([
    me.page.waitForEvent('download'),
    me.click(me.button('download')),
  ]);
  expect(readFileSync(await file.path(), 'utf8')).toContain('[cards.stormtrooper]\nattack = 20\n');
  expect(await me.barriers()).toEqual([]);

  await me.click(me.button('balance'));
  await expect
    .poll(() => me.find('progress').getAttribute('value').then(Number))
    .toBeGreaterThan(0);
  await me.page.keyboard.press('Escape');

  await me.click(me.button('print'));
  await me.find('[data-sheet]').waitFor();
  await me.page.emulateMedia({ media: 'print' });
  const millimetres = await me.find('[data-sheet] [data-card]').evaluateAll((slots) =>
    slots.map((slot) => {
      const { width, height } = slot.getBoundingClientRect();
      return [width, height].map((pixels) => ((pixels * 25.4) / 96).toFixed(1)).join(' × ');
    }),
  );
  expect(millimetres).toEqual(['63.0 × 88.0', '63.0 × 88.0']);
});

test('a file that cannot be read is named with its line, and two tabs share a set', async () => {
  const me = await visit('workshop/card/x-wing');
  await field(me, 'cost').locator('input').fill('9');
  const twin = await openTab(me.page.context(), me.page.url());
  await field(twin, 'attack').locator('input').fill('8');
  await expect.poll(() => preview(me)).toMatch(/Cost 9, Attack 8/i);

  await me.click(me.button('done'));
  await openFile(me, 'extends = "core"\nname = “Endor”');
  await expect.poll(() => me.dialog('shelf').innerText()).toMatch(/a\.toml:2: .*curly/);
  expect(await me.barriers()).toEqual([]);
});

test.skipIf(process.env.SWDB_SITE)('a guest is shown the set, and plays with it', async () => {
  const host = await visit('workshop');
  const ewok = '[cards.ewok]\nname = "Ewok"\nfaction = "rebel"\npile = "starter"\ncopies = 10';
  await openFile(host, noStarters + ewok);
  await host.find('[data-card=ewok]').waitFor();
  await play(host, 'human');
  const link = await host.dialog('invite').getByLabel('Link', { exact: true }).inputValue();
  const guest = await visit(link.replace(/.*#\//, ''), phone);
  await expect
    .poll(() => guest.find('[data-region=set]').innerText())
    .toMatch(/Endor.*Ewok.*Rebel Trooper/s);
  expect((await guest.find('[data-card=ewok]').boundingBox())?.height).toBeLessThan(160);
  await guest.click(guest.page.getByRole('button', { name: 'Take your seat' }));
  await guest.ready();
  await guest.endTurn();
  await host.ready();
  await host.take(host.card('hand', 'ewok'), 'play');
  await expect.poll(() => guest.cards('play')).toEqual(['ewok']);
});
