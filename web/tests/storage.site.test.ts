// The static site loses nothing.
import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { BrowserContext } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { nativeProgram } from './engine-process';
import { newBrowser, openAsRebels, openTab, recordFrom, server, staticHost } from './harness';
import type { Player } from './player';
import { shortTurn } from './positions';

const position = {
  ...shortTurn,
  turn: 'rebel',
  empire: { hand: Array(5).fill('imperial-shuttle') },
};

async function sit(browser: BrowserContext): Promise<Player> {
  const me = await openTab(browser, staticHost.home);
  await openAsRebels(me, recordFrom(position));
  return me;
}

const play = (me: Player, card: string) => me.act(me.card('hand', card));

async function download(me: Player): Promise<string> {
  const saving = me.page.waitForEvent('download');
  await me.click(me.button('download'));
  return (await saving).path();
}

const movesIn = (file: string) =>
  (JSON.parse(readFileSync(file, 'utf8')) as { moves: { move: string }[] }).moves.map(
    ({ move }) => move,
  );

/** Stands between a page and IndexedDB: `window.storage` is "working", "full" or "stuck". */
function meddle() {
  const { put } = IDBObjectStore.prototype;
  const state = () => Reflect.get(window, 'storage') as string | undefined;
  IDBObjectStore.prototype.put = function (value, key) {
    if (state() === 'full') throw new DOMException('No room', 'QuotaExceededError');
    // A transaction commits only once it has no request pending.
    const stall = () => state() === 'stuck' && (this.count().onsuccess = stall);
    stall();
    return put.call(this, value, key);
  };
}
const setStorage = (me: Player, state: string) =>
  me.page.evaluate((value) => Reflect.set(window, 'storage', value), state);

test('a move shows only once it is stored, and storage is asked to last', async () => {
  const browser = await newBrowser();
  await browser.addInitScript(meddle);
  await browser.addInitScript(() => {
    if (isSecureContext) navigator.storage.persist = async () => Reflect.set(window, 'asked', true);
  });
  const me = await sit(browser);
  await me.ready();
  expect(await me.page.evaluate('window.asked')).toBe(true);

  await setStorage(me, 'stuck');
  await me.click(me.card('hand', 'alliance-shuttle'));
  await me.page.getByText('Still waiting').waitFor();
  expect(await me.seq()).toBe(0);
  await setStorage(me, 'working');
  await expect.poll(() => me.cards('play')).toEqual(['alliance-shuttle']);
});

test('a tab closed at a prompt or in the bot’s turn loses nothing, even with its tickets', async () => {
  const browser = await newBrowser();
  let me = await sit(browser);
  const table = me.page.url();
  await me.ready();
  await play(me, 'temple-guardian');
  const question = await me.prompt();
  await me.page.evaluate(() => localStorage.clear());
  await me.page.close();

  // The bot is held at its first thought.
  me = await openTab(browser, 'about:blank');
  await me.page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (order: { type?: string }) {
      if (order.type === 'work') document.body.dataset.thinking = '';
      else postMessage.call(this, order);
    };
  });
  await me.page.goto(table);
  await me.ready();
  expect(await me.prompt()).toBe(question);
  await me.act(me.find('[data-offer=answer]').first());
  await me.endTurn();
  await me.find('body[data-thinking]').waitFor();
  await me.page.close();

  me = await openTab(browser, staticHost.home);
  await me.click(me.find('[data-game] a').first());
  await me.ready();
  expect(await me.find('[data-region=log]').innerText()).toMatch(/Guardian[^]*Imperial Shuttle/);
});

test('two tabs follow one game', async () => {
  const browser = await newBrowser();
  const one = await sit(browser);
  const two = await openTab(browser, one.page.url());
  await two.ready();
  await play(one, 'alliance-shuttle');
  await expect.poll(() => two.cards('play')).toEqual(['alliance-shuttle']);
  await two.endTurn();
  await expect.poll(() => one.cards('hand')).toContain('bossk');
  for (const each of [one, two]) await each.ready();
  await expect.poll(one.seq).toBe(await two.seq());
});

test('a tab that has missed a move cannot write over it', async () => {
  const browser = await newBrowser();
  await browser.addInitScript(() => (BroadcastChannel.prototype.postMessage = () => {}));
  const one = await sit(browser);
  const two = await openTab(browser, one.page.url());
  await two.ready();
  await play(one, 'alliance-shuttle');
  await expect.poll(one.seq).toBe(1);
  await two.click(two.card('hand', 'rebel-trooper'));

  await two.page.getByRole('alert').waitFor();
  await expect.poll(() => two.cards('play')).toEqual(['alliance-shuttle']);
  await one.page.reload();
  await one.ready();
  expect(await one.cards('play')).toEqual(['alliance-shuttle']);
});

test('where storage is refused, the page says so and gives the record', async () => {
  const browser = await newBrowser();
  await browser.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('Denied', 'SecurityError');
    };
  });
  const me = await sit(browser);
  expect(await me.dialog('unsaved').innerText()).toContain('does not let this page store');
  expect(await me.barriers()).toEqual([]);
  await me.act(me.button('play-on'));
  await play(me, 'alliance-shuttle');
  await me.find('[data-unsaved]').waitFor();
  await me.click(me.button('menu'));
  expect(movesIn(await download(me))).toEqual(['play alliance-shuttle']);
});

test('moves made while storage is full are stored once there is room', async () => {
  const browser = await newBrowser();
  await browser.addInitScript(meddle);
  const me = await sit(browser);
  await me.ready();
  await setStorage(me, 'full');
  await me.click(me.card('hand', 'alliance-shuttle'));
  expect(await me.dialog('unsaved').innerText()).toContain('no room');
  expect(movesIn(await download(me))).toEqual(['play alliance-shuttle']);
  await me.act(me.button('play-on'));

  await setStorage(me, 'working');
  await play(me, 'rebel-trooper');
  await me.find('[data-unsaved]').waitFor({ state: 'detached' });
  await me.page.reload();
  await me.ready();
  await me.click(me.button('menu'));
  expect(movesIn(await download(me))).toEqual(['play alliance-shuttle', 'play rebel-trooper']);
});

/** Lays out version 1 of the database with no help from today's code. */
function restore({ games, moves }: { games: object[]; moves: [[string, number], string][] }) {
  const request = indexedDB.open('swdb', 1);
  request.onupgradeneeded = () => {
    const heads = request.result.createObjectStore('games', { keyPath: 'id' });
    const rows = request.result.createObjectStore('moves');
    for (const game of games) heads.put(game);
    for (const [key, move] of moves) rows.put(move, key);
  };
  return new Promise<void>((resolve) => (request.onsuccess = () => resolve()));
}

test('the games that the first version stored open whole', async () => {
  const me = await openTab(await newBrowser(), `${staticHost.home}manifest.json`);
  const stored = readFileSync('../tests/released/v1-browser.json', 'utf8');
  await me.page.evaluate(restore, JSON.parse(stored) as Parameters<typeof restore>[0]);
  await me.page.goto(`${staticHost.home}#/mine`);
  await expect.poll(() => me.find('[data-game]').count()).toBe(2);

  await me.click(me.find('[data-game] a').first());
  await me.act(me.find('[data-offer=answer]').first());
  expect(await me.cards('play')).toEqual(['alliance-shuttle', 'temple-guardian']);

  await me.page.goto(`${staticHost.home}#/mine`);
  await me.click(me.find('[data-game]').last().locator('a').first());
  expect(movesIn(await download(me))).toEqual(movesIn('../tests/released/v1-finished.json'));
});

test('the games of a newer version are left alone', async () => {
  const me = await sit(await newBrowser());
  await me.page.evaluate(
    () => new Promise((resolve) => (indexedDB.open('swdb', 999).onsuccess = resolve)),
  );
  await me.click(me.card('hand', 'alliance-shuttle'));
  expect(await me.dialog('unsaved').innerText()).toContain('A newer version');
  const other = await openTab(me.page.context(), staticHost.home);
  expect(await other.find('[data-site=update]').innerText()).toContain('saved by a newer version');
});

test('a record goes from the page to the terminal, to the server and back', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'swdb-record-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, 'game.json');
  const browser = await newBrowser();
  const me = await sit(browser);
  await me.ready();
  await play(me, 'alliance-shuttle');
  await me.click(me.button('menu'));
  copyFileSync(await download(me), file);

  const input = 'play rebel-trooper\nquit\n';
  execFileSync(nativeProgram, ['play', '--lang', 'en', '--resume', file], { input });

  await server.start();
  onTestFinished(() => server.remove());
  const online = await openTab(browser, server.home);
  await openAsRebels(online, readFileSync(file, 'utf8'));
  await online.click(online.button('menu'));
  await online.click(online.button('resign'));
  await online.click(online.dialog('confirm').locator('.danger'));
  const finished = await download(online);
  expect(movesIn(finished)).toEqual(['play alliance-shuttle', 'play rebel-trooper']);

  const back = await openTab(browser, staticHost.home);
  await openAsRebels(back, readFileSync(finished, 'utf8'));
  expect(await back.dialog('end').innerText()).toContain('resigned');
});
