import { expect, test } from 'vitest';
import { phone, sitAt, visit } from './harness';
import { crowded, dearCards, shortTurn } from './positions';

test('a turn by keyboard only, told in the live region', async () => {
  const me = await sitAt(shortTurn);
  await me.ready();
  async function press(...keys: string[]) {
    for (const key of keys) {
      await me.page.keyboard.press(key);
      await me.ready();
    }
  }
  async function tabTo(selector: string) {
    for (let tabs = 0; !(await me.find(`${selector}:focus`).count()); tabs++) {
      expect(tabs).toBeLessThan(60);
      await me.page.keyboard.press('Tab');
    }
  }

  await press('1');
  expect(await me.page.getByRole('status').textContent()).toContain('Alliance Shuttle');
  await press('p');
  expect(await me.find('[data-offer=answer]:focus').count()).toBe(1);
  await press('ArrowRight', 'Enter');
  expect(await me.total('resources')).toBe(2);

  await tabTo('[data-card=y-wing] [data-offer=buy]');
  await press('Enter', 'a', 'c');
  expect(await me.pile('discard', 'rebel')).toBe(1);
  expect(await me.find('[data-region=empire-base] .points').innerText()).toBe('6/8');
  await press('e');
  expect(await me.cards('hand')).toContain('ig-88');
});

test('a turn by touch on a phone, in the browser’s language', async () => {
  const me = await sitAt(shortTurn, { ...phone, locale: 'es-MX' });
  const shuttle = me.card('hand', 'alliance-shuttle');
  await shuttle.locator('button').dispatchEvent('pointerdown', { pointerType: 'touch' });
  await me.click(me.dialog('card').getByLabel('Cerrar'));
  expect(await me.cards('play')).toEqual([]);
  await me.take(shuttle, 'play');
  await me.act(me.page.getByRole('button', { name: 'Jugar todo' }));
  expect(await me.overflow()).toEqual({ across: 0, down: 0 });
  await me.act(me.find('[data-move="choose resources"]'));

  await me.click(me.card('row', 'darth-vader'));
  expect(await me.dialog('card').innerText()).toMatch(/Atacar: .*8/);
  await me.click(me.dialog('card').getByLabel('Cerrar'));
  await me.take(me.card('row', 'y-wing'), 'buy');
  await me.take(me.card('row', 'tie-fighter'), 'attack');
  await me.act(me.button('confirm-attack'));
  expect(await me.cards('row')).toEqual(['at-st', 'at-at', ...dearCards]);
  expect(await me.barriers()).toEqual([]);

  await me.click(me.page.getByRole('button', { name: 'Registro' }));
  expect(await me.dialog('log').innerText()).toContain('Caza TIE');
});

test('a crowded table fits, and nothing on it is covered', async () => {
  const me = await sitAt(crowded, { locale: 'es' });
  await me.ready();
  expect(await me.barriers()).toEqual([]);
  // The last two are the first two at 200% zoom.
  for (const size of ['1366x768', '1920x1080', '360x640', '683x384', '960x540']) {
    const [width = 0, height = 0] = size.split('x').map(Number);
    await me.page.setViewportSize({ width, height });
    await expect.poll(() => me.overflow(), { message: size }).toEqual({ across: 0, down: 0 });
    await expect.poll(() => me.unreachable(), { message: size }).toEqual([]);
  }
});

test('one’s own deck opens as a sorted list', async () => {
  const me = await sitAt(shortTurn);
  await me.click(me.find('[data-zone=deck][data-seat=rebel]'));
  const listed = await me
    .dialog('pile')
    .locator('[data-card]')
    .evaluateAll((cards) => cards.map((card) => card.dataset.card));
  expect(listed).toEqual(['ig-88', 'dengar', 'bossk', 'lobot', 'x-wing']);
  expect(await me.barriers()).toEqual([]);
});

test.each(['en', 'es'])('no card’s text is cut off in %s', async (locale) => {
  const me = await visit('cards', { locale });
  await me.find('.card').first().waitFor();
  await me.page.evaluate(() => document.fonts.ready);
  const cut = await me.find('[data-card]').evaluateAll((cards) =>
    cards
      .filter((card) => {
        // The size of a card in the row of the smallest desktop.
        card.style.cssText = 'width: 130px; height: 186px';
        const body = card.querySelector('.card-body') ?? card;
        return body.scrollHeight > body.clientHeight + 1 || body.scrollWidth > body.clientWidth + 1;
      })
      .map((card) => card.dataset.card),
  );
  expect(cut).toEqual([]);
});

test('the home screen, the rules and the gallery, with a search and a change of language', async () => {
  const me = await visit('', phone);
  async function check(arrived: string) {
    await me.find(arrived).first().waitFor();
    expect(await me.barriers()).toEqual([]);
    expect((await me.overflow()).across).toBe(0);
  }

  await me.click(me.page.getByText('Change individual rules'));
  await check('[data-button=start]');
  await me.click(me.page.getByRole('link', { name: 'Rules' }));
  await check('article h2');
  await me.click(me.page.getByRole('link', { name: 'Cards' }));
  await me.page.getByRole('searchbox').fill('HALCON mil');
  await expect.poll(() => me.find('[data-card]').count()).toBe(1);
  await check('[data-card=millennium-falcon]');

  await me.page.getByLabel('Language').selectOption('es');
  await me.page.getByText('Halcón Milenario').first().waitFor();
  expect(await me.find('html').getAttribute('lang')).toBe('es');
});
