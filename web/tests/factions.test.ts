import { expect, test } from 'vitest';
import survey from '../src/screens/worth.json';
import { phone, sitAt, visit } from './harness';
import type { Player } from './player';
import { deal } from './positions';
import { clickNext, obstacles, settled } from './reach';

const spanishPhone = { ...phone, locale: 'es' };
const choice = (me: Player, name: string, value: string) =>
  me.find(`[data-choice=${name}] [data-value=${value}]`);

/** The Rebels, on their turn, with the Clone Wars' neutrals against `rival`. */
const against = (rival: string, position: object) => ({
  matchup: { factions: [rival, 'rebel'], neutrals: 'clone-wars' },
  ...position,
});

test('a faction is one click, brings its own box, and is remembered', async () => {
  const me = await visit('', spanishPhone);
  await me.click(me.find('[data-value=easy]'));
  await me.click(choice(me, 'side', 'separatist'));
  expect(await me.find('[data-more=matchup] summary').innerText()).toContain('Guerras Clon');
  expect((await me.overflow()).across).toBe(0);
  expect(await me.barriers()).toEqual([]);

  await me.page.reload();
  await me.act(me.button('start'));
  expect(await me.cards('base')).toEqual(['rishi', 'xorrn']);
  expect(await me.find('[data-region=force]').getAttribute('aria-label')).toBe(
    'La Fuerza acompaña a la República: casilla 3 de 3',
  );
  await me.click(me.button('menu'));
  await me.click(me.button('rules'));
  await me.dialog('rules').getByText('Lo que añaden estas cartas').waitFor();

  await me.page.evaluate(() => (location.hash = '#/'));
  expect(await me.find('[data-game]').innerText()).toContain('Separatistas 0–0 República');
  await me.click(choice(me, 'side', 'empire'));
  await me.click(choice(me, 'rival', 'mandalorian'));
  await me.click(me.find('[data-value=hotseat]'));
  await me.act(me.button('start'));
  expect(await me.dialog('handover').innerText()).toContain('Pasa la pantalla al Imperio');
  expect(await me.cards('base')).toEqual(['concord-dawn', 'lothal']);
});

test('the table shows prices, targets and hit points as they stand, and what is in force', async () => {
  const me = await sitAt(
    against('republic', {
      force: 1,
      resources: 4,
      row: ['cad-bane', 'jar-jar-binks'],
      rebel: { play: ['underworld-contact', 'assassin-droid'] },
      republic: { base: 'naboo', play: ['acclamator'] },
    }),
  );
  const figure = (card: string, name: string) =>
    me.find(`.piece[data-card=${card}] .card-${name}`).innerText();
  expect(await figure('acclamator', 'hit-points')).toBe('7');
  expect(await figure('cad-bane', 'target')).toBe('6');
  expect(await figure('jar-jar-binks', 'cost')).toBe('0');

  await me.take(me.card('play', 'underworld-contact'), 'use');
  expect(await figure('cad-bane', 'cost')).toMatch(/^4\s*6$/);
  expect(await me.find('[data-region=lasting]').innerText()).toContain('Underworld Contact');
  expect(await me.barriers()).toEqual([]);
  await me.take(me.card('row', 'cad-bane'), 'buy');
  expect(await me.total('resources')).toBe(0);
  expect(await me.find('[data-region=lasting]').count()).toBe(0);
});

test('a held card is told of, and is not counted as exiled', async () => {
  const me = await sitAt(
    against('separatist', {
      rebel: { exile: ['x-wing', 'han-solo'] },
      separatist: { base: 'lola-sayu', held: 'han-solo' },
    }),
    spanishPhone,
  );
  expect(await me.pile('exile', 'rebel')).toBe(1);
  await me.click(me.button('lasting'));
  expect(await me.dialog('lasting').innerText()).toMatch(/Lola Sayu\s+retiene a\s+Han Solo/);
});

test('the gallery filters by box and faction, and says what is in doubt', async () => {
  const me = await visit('cards');
  const count = () => me.find('[data-card]').count();
  await expect.poll(count).toBe(195);
  await me.click(choice(me, 'faction', 'rebel'));
  await me.click(choice(me, 'box', 'mandalorian'));
  await expect.poll(count).toBe(32);
  expect(await me.find('.doubt').innerText()).toContain('guesses');
  await me.click(me.find('[data-card=kalevala]'));
  expect(await me.dialog('card').innerText()).toMatch(/In doubt:.*16/);
});

test('on a phone a search shows its cards at once, with no mark over their faces', async () => {
  const me = await visit('cards', spanishPhone);
  await me.page.getByRole('searchbox').fill('asaltante');
  const entry = me.find('li:has([data-card=mandalorian-hijacker])');
  expect(await entry.locator('> p').innerText()).toMatch(/En duda\s+×2/);
  const face = await entry.locator('button').boundingBox();
  const marks = await entry.locator('> p span').first().boundingBox();
  expect(marks?.y).toBeGreaterThanOrEqual((face?.y ?? NaN) + (face?.height ?? NaN));
  expect(marks?.y).toBeLessThan(phone.viewport.height);
  await me.click(me.page.getByText('Filtrar por'));
  await me.click(choice(me, 'faction', 'rebel'));
  await expect.poll(() => entry.count()).toBe(0);
});

test('a long question keeps its width on a phone, and only the answers stay bright', async () => {
  const me = await sitAt(
    against('republic', {
      resources: 2,
      row: ['at-te', 'embo'],
      rebel: { hand: ['jar-jar-binks', 'x-wing', 'y-wing'], play: ['cad-bane', 'jango-fett'] },
    }),
    spanishPhone,
  );
  await me.take(me.card('hand', 'jar-jar-binks'), 'play');
  const question = await me.find('[data-region=prompt] p').boundingBox();
  expect(question?.width).toBeGreaterThan(phone.viewport.width / 2);
  await me.act(me.find('[data-move=skip]'));

  await me.take(me.card('play', 'cad-bane'), 'use');
  const filter = (card: string) =>
    me.find(`.piece[data-card=${card}] .face`).evaluate((face) => getComputedStyle(face).filter);
  expect(await filter('x-wing')).toBe('none');
  expect(await filter('at-te')).toContain('brightness');
});

test('a phone has room for the longest name of a faction and of a base', async () => {
  const me = await sitAt(against('mandalorian', { mandalorian: { base: 'glavis-ringworld' } }), {
    ...spanishPhone,
    opponent: 'hotseat',
  });
  const names = me.find('[data-region=mandalorian-base]').locator('.player b, .name');
  const shown = await names.evaluateAll((all: HTMLElement[]) =>
    all.filter((name) => name.scrollWidth <= name.clientWidth).map((name) => name.innerText.trim()),
  );
  expect(shown).toEqual(['Mandalorianos', 'Mundo anillo de Glavis']);
});

test('the gallery ranks the cards that a side can buy, by match-up and stage', async () => {
  const me = await visit('cards', spanishPhone);
  const ids = (name: string) =>
    me.find(`[${name}]`).evaluateAll((all, key) => all.map((one) => one.getAttribute(key)), name);
  await me.find('[data-card]').first().waitFor();
  const known = await ids('data-card');
  expect(known).toEqual(expect.arrayContaining(Object.values(survey.sides).flatMap(Object.keys)));

  await me.click(choice(me, 'view', 'true'));
  await expect.poll(async () => (await ids('data-ranked')).slice(0, 5)).toContain('darth-vader');
  await me.click(choice(me, 'side', 'rebel'));
  await me.click(choice(me, 'rival', 'separatist'));
  await me.click(me.find('[data-stage="2"]'));
  expect(await ids('data-ranked')).not.toContain('darth-vader');
  const late = (await me.find('tbody td:last-child b').allInnerTexts()).map(Number);
  expect(late).toEqual([...late].sort((a, b) => b - a));
  expect(late[0]).toBeGreaterThan(1);
  await me.click(me.find('[data-ranked=luke-skywalker]'));
  expect(await me.dialog('card').innerText()).toContain('Luke Skywalker');
});

test.each([
  { factions: ['mandalorian', 'separatist'], neutrals: 'clone-wars', side: 'separatist', seed: 1 },
  { factions: ['republic', 'mandalorian'], neutrals: 'core', side: 'mandalorian', seed: 2 },
])('every control is in reach through a game of $factions', async ({ side, seed, ...matchup }) => {
  const me = await visit('', spanishPhone);
  await me.click(me.find('[data-value=easy]'));
  await me.click(choice(me, 'side', side));
  await me.openRecord({ ...deal(seed, { win: 2 }), matchup });
  for (let count = 0, wish = 'deal'; !(await me.page.evaluate(settled)); count++) {
    expect(await me.page.evaluate(obstacles, 44), `${count}: ${wish}`).toEqual([]);
    wish = await me.page.evaluate(clickNext, { wish, count });
  }
  expect(await me.dialog('end').innerText()).toMatch(/ (venció|vencieron) a l(a|os) /);
});
