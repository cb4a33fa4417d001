// The static site as an app: with no network, as one file, across versions, in an old browser.
import { copyFileSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterEach, expect, onTestFinished, test } from 'vitest';
import { newBrowser, openAsRebels, openTab, phone, recordFrom, staticHost, visit } from './harness';
import type { Player } from './player';
import { shortTurn } from './positions';
import { siteFolder } from './static-host';

const deal = JSON.stringify({ version: 1, seed: '3', rules: { win: 2 }, moves: [] });
const untouched = staticHost.edit;
afterEach(() => (staticHost.edit = untouched));

async function playToTheEnd(me: Player): Promise<string> {
  for (await me.ready(); !(await me.dialog('end').count()); await me.ready()) await me.step();
  return me.find('.verdict').innerText();
}

test('after one visit, a whole game and its review need no host', async () => {
  const first = await visit('', { ...phone, locale: 'es' });
  await first.find('[data-site=offline]').waitFor();
  await first.page.close();
  await staticHost.kill();
  onTestFinished(() => staticHost.start());

  const me = await openTab(first.page.context(), staticHost.home, true);
  await openAsRebels(me, deal, 'master');
  expect(await playToTheEnd(me)).toMatch(/victoria|derrota/i);
  await me.click(me.button('replay'));
  await me.find('[data-graph=ready]').waitFor();
});

test('the one file plays a whole game from the disk, alone, and keeps it', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'swdb-file-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, 'el juego (1).html');
  copyFileSync(join(siteFolder, 'swdb.html'), file);
  const browser = await newBrowser();
  const fetched: string[] = [];
  browser.on('request', (request) => fetched.push(request.url()));

  const address = pathToFileURL(file).href;
  const me = await openTab(browser, address);
  await openAsRebels(me, deal);
  const verdict = await playToTheEnd(me);
  await me.page.close();

  const again = await openTab(browser, address);
  await again.click(again.find('[data-place=mine]'));
  expect((await again.find('[data-game]').innerText()).toUpperCase()).toContain(verdict);
  expect(fetched.filter((each) => !/^(data|blob):/.test(each))).toEqual([address, address]);
});

test('the home screen shows while the engine is on its way, and a game then starts', async () => {
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  staticHost.edit = async (name, content) => {
    if (name.endsWith('.bin')) await released;
    return content;
  };
  const me = await visit();
  await me.find('[data-site=loading] progress').waitFor();
  expect(await me.barriers()).toEqual([]);
  await me.click(me.button('start'));
  release();
  await me.ready();
  expect(await me.find('[data-site=loading]').count()).toBe(0);
});

test('an engine that does not arrive is reported, and can be tried again', async () => {
  staticHost.edit = async (name, content) => (name.endsWith('.bin') ? 'cut short' : content);
  const me = await visit();
  expect(await me.dialog('engine').innerText()).toContain('could not be loaded');
  staticHost.edit = untouched;
  await me.click(me.dialog('engine').locator('.primary'));
  await me.find('[data-site=offline]').waitFor();
});

test('it can be installed, and says how to play online', async () => {
  const me = await visit();
  await me.find('[data-site=offline]').waitFor();
  const tools = await me.page.context().newCDPSession(me.page);
  const { installabilityErrors } = await tools.send('Page.getInstallabilityErrors');
  // The tests' browsers are private ones, which install nothing.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
  const { errors, data } = await tools.send('Page.getAppManifest');
  expect([errors, JSON.parse(data ?? '')]).toMatchObject([[], { display: 'standalone' }]);

  await me.click(me.find('[data-value=human]'));
  expect(await me.find('form').innerText()).toContain('make share');
  expect(await me.button('start').isDisabled()).toBe(true);
});

test('a new version waits for the player, and the game goes on in it', async () => {
  const me = await visit();
  await me.find('[data-site=offline]').waitFor();
  await openAsRebels(me, recordFrom({ turn: 'rebel', ...shortTurn }));
  await me.ready();
  staticHost.edit = async (name, content) =>
    name !== 'service-worker.js'
      ? content
      : String(content).replace('"version":"', '$&next').replace('<body', '$& data-next');

  const other = await openTab(me.page.context(), staticHost.home);
  await other.find('[data-site=update]').waitFor();
  expect(await other.find('body[data-next]').count()).toBe(0);
  await other.click(other.find('[data-site=update] button'));
  await other.find('body[data-next]').waitFor();
  expect(await other.page.evaluate(() => caches.keys())).toEqual([expect.stringContaining('next')]);

  await me.act(me.card('hand', 'alliance-shuttle'));
  expect(await me.find('body[data-next], [data-site=update]').count()).toBe(0);
  await me.page.reload();
  await me.find('body[data-next] [data-acting=true]').waitFor();
  expect(await me.cards('play')).toEqual(['alliance-shuttle']);
});

test.each(['WebAssembly', 'DecompressionStream'])('a browser without %s is told', async (name) => {
  const browser = await newBrowser();
  await browser.addInitScript((lacking) => Reflect.deleteProperty(window, lacking), name);
  const me = await openTab(browser, staticHost.home);
  expect(await me.find('body').innerText()).toMatch(/too old[^]*demasiado antiguo/);
  expect(await me.button('start').count()).toBe(0);
});
