import {
  chromium,
  type Browser,
  type BrowserContext,
  type BrowserContextOptions,
} from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import type { OpenRecord, Ticket } from '../src/api/types';
import { findProgram } from './machine';
import { Player } from './player';
import { Server } from './server';
import { StaticHost } from './static-host';

export const server = new Server();
export const staticHost = new StaticHost();
/** The same tests run against a server or, if $SWDB_SITE names its folder, the static site. */
const host = process.env.SWDB_SITE ? staticHost : server;
export const phone = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const sideways = { ...phone, viewport: { width: 640, height: 360 } };

let browser: Browser;
const faults: string[] = [];

beforeAll(async () => {
  await host.start();
  browser = await chromium.launch({
    executablePath: findProgram('CHROMIUM', 'chromium', 'chromium-browser', 'google-chrome'),
  });
});

afterEach(async () => {
  await Promise.all(browser.contexts().map((context) => context.close()));
  expect(faults.splice(0)).toEqual([]);
});

afterAll(async () => {
  await host.remove();
  await browser.close();
});

/** A browser with nothing stored. An error on one of its pages fails the test. */
export async function newBrowser(options: BrowserContextOptions = {}): Promise<BrowserContext> {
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
  context.on('request', (request) => {
    const { protocol, hostname } = new URL(request.url());
    if (protocol.startsWith('http') && hostname !== '127.0.0.1') faults.push(request.url());
  });
  return context;
}

export async function openTab(context: BrowserContext, address: string, touch = false) {
  const page = await context.newPage();
  await page.goto(address);
  return new Player(page, touch);
}

/** Someone new, in a browser of their own. */
export async function visit(path = '', options: BrowserContextOptions = {}): Promise<Player> {
  return openTab(await newBrowser(options), `${host.home}#/${path}`, options.hasTouch);
}

/** Opens a record from the home screen, as the Rebels. */
export async function openAsRebels(player: Player, record: string, opponent = 'easy') {
  await player.click(player.find(`[data-value=${opponent}]`));
  await player.openRecord(JSON.parse(record) as object);
}

/** The record of a game that starts from a set position. */
export function recordFrom(start: object): string {
  const matchup = 'matchup' in start ? start.matchup : undefined;
  return JSON.stringify({
    format: 'swdb-record',
    version: 1,
    seed: '1',
    matchup,
    start,
    moves: [],
  });
}

/** Seats someone as the Rebels, on their turn, in a set position. */
export async function sitAt(
  position: object,
  { opponent = 'easy', ...options }: BrowserContextOptions & { opponent?: string } = {},
): Promise<Player & { ticket: Ticket }> {
  const record = recordFrom({ turn: 'rebel', ...position });
  if (host === staticHost) {
    const player = await visit('', options);
    await openAsRebels(player, record, opponent);
    const id = player.page.url().replace(/.*\//, '');
    return Object.assign(player, { ticket: { id, token: 'owner' } });
  }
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
