import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, type Browser, type BrowserContextOptions } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import type { OpenRecord, Ticket } from '../src/api/types';
import { Player } from './player';
import { Server } from './server';

function findChromium(): string {
  const onPath = (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) =>
      ['chromium', 'chromium-browser', 'google-chrome'].map((name) => join(folder, name)),
    );
  const found = process.env.CHROMIUM ?? onPath.find((path) => existsSync(path));
  if (!found) throw new Error('Chromium is not on the PATH: install it, or name it in $CHROMIUM');
  return found;
}

export const server = new Server();
export const phone = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

let browser: Browser;
const faults: string[] = [];

beforeAll(async () => {
  await server.start();
  browser = await chromium.launch({ executablePath: findChromium() });
});

afterEach(async () => {
  await Promise.all(browser.contexts().map((context) => context.close()));
  expect(faults.splice(0)).toEqual([]);
});

afterAll(async () => {
  await server.remove();
  await browser.close();
});

/** Someone new, in a browser of their own. An error on their page fails the test. */
export async function visit(path = '', options: BrowserContextOptions = {}): Promise<Player> {
  const context = await browser.newContext({
    viewport: { width: 1366, height: 768 },
    // Painting in software is most of these tests' work, and layout is the same at any density.
    deviceScaleFactor: 0.5,
    locale: 'en',
    reducedMotion: 'reduce',
    ...options,
  });
  context.setDefaultTimeout(60_000);
  context.on('weberror', (error) => faults.push(error.error().message));
  context.on('console', (message) => {
    if (message.text().includes('Content Security Policy')) faults.push(message.text());
  });
  const page = await context.newPage();
  await page.goto(`${server.origin}/#/${path}`);
  return new Player(page, options.hasTouch ?? false);
}

/** The record of a game that starts from a set position. */
export const recordFrom = (start: object) =>
  JSON.stringify({ format: 'swdb-record', version: 1, seed: '1', start, moves: [] });

/** Seats someone as the Rebels, on their turn, in a set position. */
export async function sitAt(
  position: object,
  { opponent = 'easy', ...options }: BrowserContextOptions & { opponent?: string } = {},
): Promise<Player & { ticket: Ticket }> {
  const record = recordFrom({ turn: 'rebel', ...position });
  const reply = await fetch(`${server.origin}/api/records`, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify({ record, seat: 'rebel', opponent } satisfies OpenRecord),
  });
  if (!reply.ok) throw new Error(await reply.text());
  const ticket = (await reply.json()) as Ticket;
  const player = await visit(`seat/${ticket.id}/${ticket.token}`, options);
  await player.find('.board').waitFor();
  return Object.assign(player, { ticket });
}
