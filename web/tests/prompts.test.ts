import { expect, test } from 'vitest';
import { phone, sitAt, visit } from './harness';
import { Player } from './player';
import { deal, dearCards } from './positions';

const word = (me: Player, move: string) => me.find(`[data-move="${move}"]`);
const hitPoints = (me: Player) => me.find('[data-region=empire-base] .points').innerText();

test('a "pick one" stops Play all, survives a reload and a second tab, and undoes', async () => {
  const me = await sitAt({ rebel: { hand: ['temple-guardian', 'alliance-shuttle'] } });
  await me.act(me.button('play-all'));
  const asked = await me.prompt();
  expect(await me.find('[data-region=close-up]').innerText()).toContain('Temple Guardian');

  await me.page.reload();
  await me.ready();
  expect(await me.prompt()).toBe(asked);
  const tab = new Player(await me.page.context().newPage(), false);
  await tab.page.goto(me.page.url());
  await tab.ready();
  expect(await tab.prompt()).toBe(asked);

  await tab.act(word(tab, 'choose resources'));
  await expect.poll(() => me.total('resources')).toBe(2);
  await me.act(me.button('undo'));
  await me.act(me.button('undo'));
  expect(await me.cards('hand')).toEqual(['temple-guardian', 'alliance-shuttle']);
});

test('a base is picked from the reserve, then cards from the hand and the discard pile', async () => {
  const me = await sitAt({
    rebel: {
      base: null,
      lost: ['dantooine'],
      bases: ['hoth', 'dagobah'],
      hand: ['lobot', 'bossk'],
      discard: ['dengar'],
    },
  });
  await me.endTurn();
  await me.ready();
  expect(await me.cards('bases')).toEqual(expect.arrayContaining(['hoth', 'dagobah']));
  expect(await me.barriers()).toEqual([]);
  await me.take(me.card('bases', 'dagobah'), 'answer');
  await me.take(me.card('hand', 'lobot'), 'answer');
  await me.act(word(me, 'skip'));
  expect(await me.cards('base')).toContain('dagobah');
  expect(await me.pile('exile', 'rebel')).toBe(1);
});

test('secret bases are picked on their cards, also on a phone', async () => {
  const me = await visit('', phone);
  await me.openRecord(deal(1, { bases: 'secret' }));
  await me.ready();
  expect(await me.cards('bases')).toHaveLength(9);
  expect(await me.overflow()).toEqual({ across: 0, down: 0 });
  for (const base of ['hoth', 'jedha', 'yavin-iv']) await me.take(me.card('bases', base), 'answer');
  expect(await me.cards('bases')).toHaveLength(6);
  expect(await me.cards('bases')).not.toContain('hoth');
});

test('cards are chosen in the discard pile, the galaxy discard pile and the row', async () => {
  const me = await sitAt({
    resources: 3,
    row: ['x-wing', 'b-wing', ...dearCards],
    galaxy_deck: ['at-at'],
    galaxy_discard: ['bossk', 'lobot'],
    rebel: {
      play: ['millennium-falcon', 'jawa-scavenger', 'princess-leia'],
      discard: ['han-solo', 'chewbacca'],
    },
  });
  await me.take(me.card('play', 'millennium-falcon'), 'use');
  await me.take(me.card('discard', 'chewbacca'), 'answer');
  expect(await me.cards('hand')).toEqual(['chewbacca']);

  await me.take(me.card('play', 'jawa-scavenger'), 'use');
  await me.take(me.card('galaxy_discard', 'lobot'), 'answer');
  expect(await me.total('resources')).toBe(0);

  await me.take(me.card('play', 'princess-leia'), 'use');
  await me.take(me.card('row', 'b-wing'), 'answer');
  expect(await me.cards('row')).toEqual(['x-wing', 'at-at', ...dearCards]);
});

test('the opponent’s hand, ships and base are answers too', async () => {
  const me = await sitAt({
    force: 2,
    rebel: { play: ['jyn-erso', 'y-wing', 'luke-skywalker'] },
    empire: { hand: ['bossk', 'dengar'], play: ['star-destroyer', 'imperial-carrier'] },
  });
  await me.take(me.card('play', 'jyn-erso'), 'use');
  await me.take(me.card('hand', 'dengar'), 'answer');
  expect(await me.pile('deck', 'empire')).toBe(1);

  await me.take(me.card('play', 'y-wing'), 'use');
  await me.take(me.card('base', 'lothal'), 'answer');
  expect(await hitPoints(me)).toBe('6/8');

  await me.take(me.card('play', 'luke-skywalker'), 'use');
  await me.take(me.card('play', 'star-destroyer'), 'answer');
  expect(await me.cards('play')).not.toContain('star-destroyer');
});

test('a turn opens with Coruscant’s two cards and the ships’ step', async () => {
  const us = await sitAt(
    {
      galaxy_deck: ['bossk', 'dengar', 'lobot'],
      empire: { base: 'coruscant', damage: 4, play: ['nebulon-b-frigate'] },
    },
    { opponent: 'hotseat' },
  );
  const takeScreen = async () => {
    await us.click(us.dialog('handover').locator('.primary'));
    await us.find('[data-acting=true]').waitFor();
  };
  await takeScreen();
  await us.endTurn();
  await takeScreen();
  await us.take(us.card('galaxy_deck', 'dengar'), 'answer');
  expect(await us.pile('galaxy_discard')).toBe(1);
  await us.take(us.card('play', 'nebulon-b-frigate'), 'answer');
  await us.act(word(us, 'choose repair'));
  expect(await hitPoints(us)).toBe('15/16');
});

test('damage is split among ships a point at a time', async () => {
  const me = await sitAt({
    rules: { preset: 'official' },
    rebel: { play: ['x-wing'] },
    empire: { play: ['star-destroyer', 'imperial-carrier'] },
  });
  await me.take(me.card('base', 'lothal'), 'attack');
  await me.act(me.button('confirm-attack'));
  const carrier = me.card('play', 'imperial-carrier');
  await me.click(carrier);
  expect(await me.dialog('card').locator('[data-offer=answer]').count()).toBe(2);
  await me.act(me.dialog('card').locator('[data-move^=chip]'));
  expect(await carrier.locator('.card-hit-points').innerText()).toMatch(/^4\s*\/5$/);
});

test('a prompt with one answer answers itself, and is undone with its move', async () => {
  const me = await sitAt({ rebel: { play: ['millennium-falcon'], discard: ['han-solo'] } });
  await me.take(me.card('play', 'millennium-falcon'), 'use');
  expect(await me.cards('hand')).toEqual(['han-solo']);
  await me.act(me.button('undo'));
  expect(await me.pile('discard', 'rebel')).toBe(1);
  expect(await me.card('play', 'millennium-falcon').locator('[data-offer=use]').count()).toBe(1);
});

test('an attack is suggested, adjusted and previewed, and sent only when confirmed', async () => {
  const me = await sitAt({
    row: ['death-trooper'],
    rebel: { play: ['rebel-trooper', 'x-wing', 'chewbacca'] },
  });
  const group = () =>
    me
      .find('[data-zone=play]:has([aria-pressed=true])')
      .evaluateAll((pieces) => pieces.map((piece) => piece.dataset.card));
  const seq = await me.seq();

  await me.take(me.card('row', 'death-trooper'), 'attack');
  expect(await group()).toEqual(['x-wing']);
  await me.take(me.card('play', 'x-wing'), 'commit');
  await me.take(me.card('play', 'rebel-trooper'), 'commit');
  expect(await me.button('confirm-attack').isDisabled()).toBe(true);
  await me.page.keyboard.press('Escape');

  await me.take(me.card('play', 'chewbacca'), 'commit');
  await me.take(me.card('base', 'lothal'), 'attack');
  expect(await group()).toEqual(['chewbacca']);
  expect(await me.prompt()).toContain('Lothal');
  expect(await me.seq()).toBe(seq);
  await me.act(me.button('confirm-attack'));
  expect(await hitPoints(me)).toBe('3/8');
  await me.act(me.button('undo'));
  expect([await hitPoints(me), await me.total('attack')]).toEqual(['8/8', 10]);
});

test('a double click buys once, a dear card says why not, and End turn names the waste', async () => {
  const me = await sitAt({
    resources: 6,
    row: ['x-wing', 'at-at', ...dearCards],
    galaxy_deck: ['bossk', 'lobot'],
  });
  await me.card('row', 'x-wing').locator('[data-offer=buy]').click();
  await me.card('row', 'bossk').locator('[data-offer=buy]').waitFor();
  await me.page.mouse.down({ clickCount: 2 });
  await me.page.mouse.up({ clickCount: 2 });
  await me.ready();
  expect(await me.cards('row')).toEqual(['bossk', 'at-at', ...dearCards]);

  await me.card('row', 'luke-skywalker').hover();
  expect(await me.find('[role=tooltip]').innerText()).toMatch(/Buy.*: .*\d/);
  await me.click(me.button('end-turn'));
  expect(await me.dialog('end-turn').innerText()).toContain('Bossk');
});
