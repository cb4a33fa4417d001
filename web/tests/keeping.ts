// What the tests of My games and of backups share.
import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import type { Player } from './player';

export const go = (me: Player, path: string) =>
  me.page.evaluate((path) => void (location.hash = `#/${path}`), path);

export const store = (me: Player, name: string, value: object) =>
  me.page.evaluate(([name, text]) => localStorage.setItem(`swdb.${name}`, text), [
    name,
    JSON.stringify(value),
  ] as const);

export const stored = async (me: Player, name: string) =>
  JSON.parse(
    await me.page.evaluate((name) => localStorage.getItem(`swdb.${name}`) ?? '{}', name),
  ) as Record<string, unknown>;

export const cardSet = (name: string, updated: number) => ({
  key: 'k',
  updated,
  draft: { name, remove: [], factions: {}, traits: {}, cards: {} },
});

/** Starts a game from the home screen, and gives its id. */
export async function startGame(me: Player): Promise<string> {
  await go(me, '');
  await me.act(me.button('start'));
  return me.page.url().replace(/.*\//, '');
}

export async function resign(me: Player): Promise<void> {
  await me.click(me.button('menu'));
  await me.click(me.button('resign'));
  await me.click(me.dialog('confirm').locator('.danger'));
  await me.dialog('end').waitFor();
}

export async function tabTo(me: Player, selector: string): Promise<void> {
  await me.find(selector).first().waitFor();
  for (let tabs = 0; !(await me.find(`${selector}:focus`).count()); tabs++) {
    expect(tabs).toBeLessThan(40);
    await me.page.keyboard.press('Tab');
  }
}

/** In both phone layouts: nothing too wide, no control too small, and nothing that axe minds. */
export async function expectFitForPhones(me: Player): Promise<void> {
  for (const viewport of [
    { width: 640, height: 360 },
    { width: 360, height: 640 },
  ]) {
    await me.page.setViewportSize(viewport);
    await expect.poll(async () => (await me.overflow()).across).toBe(0);
    const small = await me.find('main :is(a, button, summary, label)').evaluateAll((controls) =>
      controls
        .filter((control) => control.checkVisibility())
        .filter((control) => {
          const { width, height } = control.getBoundingClientRect();
          return Math.min(width, height) < 43.5;
        })
        .map((control) => control.textContent),
    );
    expect(small).toEqual([]);
    const folder = process.env.SWDB_SHOTS;
    const name = `${new URL(me.page.url()).hash.split('/')[1] || 'home'}-${viewport.width}`;
    if (folder) await me.page.screenshot({ path: `${folder}/${name}.png`, fullPage: true });
  }
  expect(await me.barriers()).toEqual([]);
}

export async function saveBackup(me: Player): Promise<string> {
  await go(me, 'backup');
  await tabTo(me, '[data-button=save-backup]');
  const saving = me.page.waitForEvent('download');
  await me.page.keyboard.press('Enter');
  return readFileSync(await (await saving).path(), 'utf8');
}

/** Gives what the page then says. */
export async function openBackup(me: Player, text: string, name = 'copia.json'): Promise<string> {
  await go(me, '');
  await me.click(me.find('[data-place=backup]'));
  // The browser takes a moment to start listening.
  const choosing = me.page.waitForEvent('filechooser');
  await tabTo(me, '[data-button=open-backup]');
  await me.page.keyboard.press('Enter');
  await (await choosing).setFiles({ name, mimeType: '', buffer: Buffer.from(text) });
  return me.find('[data-region=outcome] :is(ul, p)').innerText();
}

/** The ids of the games under My games. */
export async function expectGames(me: Player, ids: string[]): Promise<void> {
  await go(me, 'mine');
  const listed = () =>
    me.find('[data-game]').evaluateAll((games) => games.map((game) => game.dataset.game).sort());
  await expect.poll(listed).toEqual([...ids].sort());
}
