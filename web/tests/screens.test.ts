import { expect, test } from 'vitest';
import { phone, sitAt, visit } from './harness';
import type { Player } from './player';
import { shortTurn } from './positions';

const chosen = (me: Player, value: string) => me.find(`[data-value=${value}] input`).isChecked();
const scrolled = (me: Player) => me.page.evaluate(() => Math.round(scrollY));

test('the level outlives a change of opponent and a reload', async () => {
  const me = await visit();
  for (const value of ['hard', 'hotseat']) await me.click(me.find(`[data-value=${value}]`));
  await me.page.reload();
  await me.click(me.find('[data-value=bot]'));
  expect(await chosen(me, 'hard')).toBe(true);
});

test('a rule set’s line names what was changed, until that is undone', async () => {
  const me = await visit();
  const line = () => me.find('fieldset:has([data-value=house]) p').innerText();
  await me.click(me.page.getByText('Change individual rules'));
  const usual = await line();
  await me.click(me.find('[data-value=secret]'));
  expect(await line()).toMatch(/with changes.*secret/i);
  await me.click(me.page.getByRole('button', { name: 'Undo the changes' }));
  expect(await line()).toBe(usual);
});

test('the gallery puts names first, and keeps its place through Back and a new language', async () => {
  const me = await visit('cards', phone);
  const first = () => me.find('[data-card]').first().getAttribute('data-card');
  await me.page.getByRole('searchbox').fill('falcon');
  await expect.poll(first).toBe('millennium-falcon');
  await me.page.getByRole('searchbox').fill('a');
  await me.click(me.page.getByText('Filter by'));
  await me.click(me.find('[data-value=rebel]'));
  await me.page.evaluate(() => scrollTo(0, 900));
  await me.page.evaluate(() => new Promise(requestAnimationFrame));

  await me.page.evaluate(() => (location.hash = '#/rules'));
  await me.find('article h2').first().waitFor();
  expect(await scrolled(me)).toBe(0);
  await me.page.goBack();
  await expect.poll(() => scrolled(me)).toBe(900);
  await me.page.getByLabel('Language').selectOption('es');
  await me.page.getByText('Facción', { exact: true }).waitFor();
  expect(await me.page.getByRole('searchbox').inputValue()).toBe('a');
  expect(await chosen(me, 'rebel')).toBe(true);
});

test('a new language leaves the settings open and the shared screen in the same hands', async () => {
  const us = await sitAt(shortTurn, { opponent: 'hotseat' });
  await us.click(us.dialog('handover').locator('.primary'));
  await us.find('[data-acting=true]').waitFor();
  await us.click(us.button('menu'));
  await us.click(us.button('settings'));
  await us.click(us.find('[data-value=es]'));
  await us.page.getByText('Terminar turno').waitFor();
  expect(await us.dialog('settings').innerText()).toContain('Ajustes');
  expect(await us.cards('hand')).toEqual(shortTurn.rebel.hand);
});

test('sound is started by a gesture, and then tells of a turn once', async () => {
  const me = await sitAt({ rebel: { hand: ['alliance-shuttle'] } });
  await me.page.evaluate(() => localStorage.setItem('swdb.settings', '{"sound":true}'));
  await me.page.addInitScript(() => {
    const heard = (what: string) => (document.documentElement.dataset.heard += what);
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        document.documentElement.dataset.heard = `made in ${window.event?.type}`;
      }
    };
    OscillatorNode.prototype.stop = () => heard(', note');
  });
  await me.page.reload();
  await me.ready();
  const heard = () => me.find('html').getAttribute('data-heard');
  expect(await heard()).toBeNull();
  await me.act(me.button('play-all'));
  await me.endTurn();
  await expect.poll(heard).toBe('made in click, note, note');
});

test('a notification is shown by a service worker, and leads to its game', async () => {
  const me = await sitAt(shortTurn, { permissions: ['notifications'] });
  await me.page.evaluate(() => localStorage.setItem('swdb.settings', '{"notifications":true}'));
  await me.page.addInitScript(() => {
    document.hasFocus = () => false;
    ServiceWorkerRegistration.prototype.showNotification = async function (title, options) {
      document.documentElement.dataset.notified = `${Boolean(this.active)} ${title} ${options?.data}`;
    };
  });
  await me.page.reload();
  await expect
    .poll(() => me.find('html').getAttribute('data-notified'))
    .toBe(`true Your move ${me.page.url()}`);
});
