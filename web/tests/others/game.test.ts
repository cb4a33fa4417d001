// A short game in Firefox and in WebKit. Each leaves a screenshot in build/screenshots.
import { mkdirSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { Server } from '../server';
import { siteFolder, StaticHost } from '../static-host';
import { firefox, webkit } from './drivers';

const server = new Server();
const staticHost = new StaticHost();
beforeAll(() => Promise.all([server.start(), staticHost.start()]));
afterAll(() => Promise.all([server.remove(), staticHost.remove()]));

const addresses = {
  served: () => server.home,
  site: () => staticHost.home,
  file: () => pathToFileURL(resolve(siteFolder, 'swdb.html')).href,
};

// These run in the page.

function openDeal(): boolean {
  const input = document.querySelector<HTMLInputElement>('input[type=file]');
  if (!input) return false;
  const chosen = new DataTransfer();
  chosen.items.add(new File(['{"version":1,"seed":"3","rules":{"win":2},"moves":[]}'], 'a.json'));
  input.files = chosen.files;
  return input.dispatchEvent(new Event('change', { bubbles: true }));
}

/** Makes one simple decision, if the table wants one. */
function step(): string {
  if (document.querySelector('[data-dialog=end]')) return 'over';
  const control = [
    '[data-button=skip]',
    '[data-dialog=end-turn] .primary',
    ...[
      '[data-offer=answer]',
      '[data-button=play-all]:enabled',
      '[data-button=confirm-attack]:enabled',
      '[data-zone=base] [data-offer=attack]',
      '[data-zone=row] [data-offer=buy]',
      '[data-button=end-turn]:enabled',
    ].map((wish) => `body:has([data-acting=true]) ${wish}`),
  ]
    .map((selector) => document.querySelector<HTMLElement>(selector))
    .find((found) => found);
  control?.click();
  return 'playing';
}

const text = (selector: string) => `document.querySelector('${selector}')?.textContent ?? ''`;
const patiently = { timeout: 240_000, interval: 100 };

describe.each(Object.entries({ firefox, webkit }))('%s', (name, launch) => {
  test.each(Object.entries(addresses))('plays a game, %s, and keeps it', async (form, address) => {
    const browser = await launch();
    onTestFinished(async () => void (await browser.close()));
    const run = (script: () => unknown) => () => browser.evaluate(`(${script})()`);
    const read = (selector: string) => () => browser.evaluate(text(selector));

    await browser.open(address());
    await expect.poll(run(openDeal), patiently).toBe(true);
    await expect.poll(read('[data-acting=true]'), patiently).not.toBe('');
    mkdirSync('../build/screenshots', { recursive: true });
    writeFileSync(`../build/screenshots/${name}-${form}.png`, await browser.screenshot());

    await expect.poll(run(step), patiently).toBe('over');
    const verdict = await read('.verdict')();
    expect(verdict).toMatch(/\w/);
    await browser.open('about:blank');
    await browser.open(`${address()}#/mine`);
    await expect.poll(read('[data-game] .status'), patiently).toBe(verdict);
  });
});
