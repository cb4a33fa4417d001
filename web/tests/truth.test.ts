import { expect, test } from 'vitest';
import { phone, sitAt, visit } from './harness';
import type { Player } from './player';
import { deal, dearCards, shortTurn } from './positions';

const animated = { reducedMotion: 'no-preference' } as const;
const closeUp = (me: Player) => me.find('[data-region=close-up]');

async function takeScreen(us: Player): Promise<void> {
  await us.click(us.dialog('handover').locator('.primary'));
  await us.find('[data-acting=true]').waitFor();
}

/** Stops the page's clock, so that moves play out only as the test lets time pass. */
async function holdTime(me: Player): Promise<void> {
  await me.page.clock.install();
  await me.page.clock.pauseAt(Date.now() + 60_000);
}

test('the close-up follows a base’s and a ship’s hit points', async () => {
  const me = await sitAt({
    rebel: { play: ['x-wing', 'chewbacca', 'rebel-trooper'] },
    empire: { play: ['star-destroyer'] },
  });
  const points = () => closeUp(me).locator('.card-hit-points').innerText();
  async function attack(watched: string) {
    await me.find(`[data-card=${watched}]`).hover();
    await me.page.mouse.move(0, 0);
    await me.page.keyboard.press('c');
    await me.ready();
  }

  await me.take(me.card('play', 'x-wing'), 'commit');
  await me.take(me.card('base', 'lothal'), 'attack');
  await attack('star-destroyer');
  await expect.poll(points).toMatch(/^4\s*\/7$/);
  await me.take(me.card('base', 'lothal'), 'attack');
  await attack('lothal');
  await expect.poll(points).toMatch(/^5\s*\/8$/);
});

test('a hand card does not stay in the close-up through a hand-over', async () => {
  const us = await sitAt({ rebel: { hand: ['lobot'] } }, { opponent: 'hotseat' });
  await takeScreen(us);
  await us.card('hand', 'lobot').hover();
  await expect.poll(() => closeUp(us).innerText()).toContain('Lobot');
  await us.endTurn();
  await us.dialog('handover').waitFor();
  expect(await closeUp(us).innerText()).not.toContain('Lobot');
});

test.each([
  [360, 640],
  [640, 360],
  [1366, 768],
])('"Show my hand" is never where the last tap fell, at %i×%i', async (width, height) => {
  const us = await sitAt(
    { resources: 2, rebel: { play: ['snowspeeder'] }, empire: { hand: ['bossk', 'dengar'] } },
    { ...phone, viewport: { width, height }, opponent: 'hotseat' },
  );
  async function handOver() {
    const { y = 0, height: tall = 0 } =
      (await us.dialog('handover').locator('.primary').boundingBox()) ?? {};
    expect(Math.abs(us.lastClick.y - y - tall / 2)).toBeGreaterThan(tall);
    await takeScreen(us);
  }

  await takeScreen(us);
  await us.take(us.card('play', 'snowspeeder'), 'use');
  await handOver();
  await us.take(us.card('hand', 'dengar'), 'answer');
  await handOver();
  await us.endTurn();
  await handOver();
});

test('a double click plays one card, undoes one move and flips a setting once', async () => {
  const hand = ['alliance-shuttle', 'alliance-shuttle', 'alliance-shuttle', 'alliance-shuttle'];
  const me = await sitAt({ rebel: { hand } });
  async function twice(selector: string) {
    await me.act(me.find(selector).first());
    await me.page.mouse.down({ clickCount: 2 });
    await me.page.mouse.up({ clickCount: 2 });
    await me.ready();
  }

  await me.take(me.card('hand', 'alliance-shuttle'), 'play');
  await twice('[data-zone=hand][data-index="1"] .face');
  expect(await me.total('resources')).toBe(2);
  await twice('[data-button=undo]');
  expect(await me.total('resources')).toBe(1);

  await me.click(me.page.getByRole('link', { name: 'Home' }));
  await me.click(me.button('settings'));
  await me.page.getByText('Warn me').dblclick();
  expect(await me.page.getByLabel('Warn me').isChecked()).toBe(false);
});

test('answers show their keys, and no note covers one', async () => {
  const me = await sitAt({
    rebel: { play: ['kel-dor-mystic'], hand: ['temple-guardian', 'lobot', 'bossk', 'lobot'] },
  });
  await me.take(me.card('hand', 'temple-guardian'), 'play');
  expect(await me.find('[data-offer=answer] kbd').allInnerTexts()).toEqual(['1', '2', '3']);
  await me.card('hand', 'bossk').hover();
  const note = await me.find('[role=tooltip]').boundingBox();
  const prompt = await me.find('[data-region=prompt]').boundingBox();
  expect(note?.x).toBeGreaterThan((prompt?.x ?? NaN) + (prompt?.width ?? NaN));
  await me.page.keyboard.press('2');
  await expect.poll(() => me.total('resources')).toBe(1);

  await me.take(me.card('play', 'kel-dor-mystic'), 'use');
  expect(await me.find('[data-zone=hand] kbd').allInnerTexts()).toEqual(['1', '2', '1']);
  await me.page.keyboard.press('2');
  await expect.poll(() => me.cards('hand')).toEqual(['lobot', 'lobot']);
});

test('the key 1 takes a card, and never skips', async () => {
  const me = await sitAt({
    resources: 4,
    row: ['quarren-mercenary'],
    rebel: { hand: ['lobot'] },
  });
  await me.take(me.card('row', 'quarren-mercenary'), 'buy');
  expect(await me.find('[data-move=skip] kbd').innerText()).toBe('0');
  await me.page.keyboard.press('1');
  await expect.poll(() => me.pile('exile', 'rebel')).toBe(1);
});

test('an enemy ship says how it is attacked, and a click on it aims there', async () => {
  const me = await sitAt({ rebel: { play: ['chewbacca'] }, empire: { play: ['gozanti-cruiser'] } });
  await me.ready();
  await me.card('play', 'gozanti-cruiser').hover();
  expect(await me.find('[role=tooltip]').innerText()).toContain('through their base');
  await me.take(me.card('play', 'gozanti-cruiser'), 'attack');
  expect(await me.prompt()).toMatch(/Destroys .*Gozanti/);
});

/** The Empire will destroy two ships and then the base, in one attack. */
const onslaught = {
  row: dearCards,
  rebel: { damage: 7, play: ['blockade-runner', 'rebel-transport'], bases: ['hoth', 'jedha'] },
  empire: { hand: ['darth-vader', 'at-at'] },
};

test('the caption tells all that an attack did', async () => {
  const me = await sitAt(onslaught, animated);
  await me.ready();
  await holdTime(me);
  await me.page.keyboard.press('e');
  await me.page.keyboard.press('Enter');
  await me.button('skip').waitFor();
  let told = '';
  while (!(await me.find('[data-region=tray]').count())) {
    told += await me.prompt();
    await me.page.clock.runFor(700);
  }
  expect(told).toMatch(/lose .*Runner/);
  expect(told).toMatch(/lose .*Transport/);
  expect(told).toMatch(/Dantooine[^.]*!/);
});

test.each([{}, phone])('Skip gives way to no button, and leaves a recap', async (device) => {
  const position = { rebel: { deck: ['lobot'] }, empire: { hand: ['stormtrooper'] } };
  const me = await sitAt(position, { ...animated, ...device });
  await me.ready();
  await holdTime(me);
  await me.page.keyboard.press('e');
  await me.act(me.button('skip'));
  const under = await me.page.evaluate(
    ({ x, y }) => document.elementFromPoint(x, y)?.closest('button, [role=button]')?.outerHTML,
    me.lastClick,
  );
  expect(under).toBeUndefined();
  expect(await me.prompt()).toMatch(/Meanwhile: .*Dantooine/);
});

test('the computer’s opening turn plays out, even if it was over before the table opened', async () => {
  const me = await visit('', animated);
  await me.click(me.find('[data-value=easy]'));
  await me.openRecord(deal(1));
  await me.ready();
  const log = () => me.find('[data-region=log]').innerText();
  const whole = await log();

  await holdTime(me);
  await me.page.reload();
  await me.button('skip').waitFor();
  expect(await me.cards('play')).toHaveLength(1);
  await me.act(me.button('skip'));
  expect(await log()).toBe(whole);
});

test('the secret bases picked so far are named', async () => {
  const me = await visit('', phone);
  await me.openRecord(deal(1, { bases: 'secret' }));
  await me.ready();
  for (const base of ['hoth', 'jedha']) await me.take(me.card('bases', base), 'answer');
  expect(await me.find('[data-region=tray]').innerText()).toMatch(/Picked: Hoth, Jedha/);
});

test('a card set’s own names for the sides stand everywhere', async () => {
  const source = `extends = "core"
    [factions.dogs]\nseat = "empire"\nname = "Dogs"
    [factions.cats]\nseat = "rebel"\nname = "Cats"`;
  const us = await visit();
  await us.click(us.find('[data-value=hotseat]'));
  await us.openRecord({ ...deal(1), cards: { name: 'custom', source } });
  expect(await us.dialog('handover').innerText()).toContain('Dogs');
  await takeScreen(us);
  await us.act(us.button('play-all'));
  await us.click(us.button('menu'));
  await us.click(us.button('rules'));
  await expect.poll(() => us.dialog('rules').innerText()).toMatch(/Dogs.*Cats/);
  await us.page.keyboard.press('Escape');
  await us.click(us.button('menu'));
  await us.click(us.button('resign'));
  await us.click(us.dialog('confirm').locator('.danger'));
  expect(await us.dialog('end').innerText()).toMatch(/Cats side wins/i);
  expect(await us.find('body').ariaSnapshot()).not.toMatch(/Empire|Rebels/);
  await us.page.keyboard.press('Escape');
  expect(await us.find('body').ariaSnapshot()).not.toMatch(/Empire|Rebels/);
});

test('a figure of one has its word in the singular', async () => {
  const me = await sitAt(shortTurn, { locale: 'es' });
  await me.take(me.card('hand', 'alliance-shuttle'), 'play');
  expect(await me.page.getByRole('status').textContent()).toMatch(/1 recurso\b/);
});
