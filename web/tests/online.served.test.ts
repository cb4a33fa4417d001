import { expect, test } from 'vitest';
import type { Ticket } from '../src/api/types';
import { server, sitAt, visit } from './harness';
import { nextToMove, type Player } from './player';
import { deal, shortTurn } from './positions';

async function acceptInvitation(path: string, name: string): Promise<Player> {
  const guest = await visit(path);
  await guest.page.getByLabel('Your name').fill(name);
  await guest.click(guest.page.getByRole('button', { name: 'Take your seat' }));
  await guest.find('.board').waitFor();
  return guest;
}

test('a whole game between two browsers, through a reload and a killed server', async () => {
  const host = await visit();
  await host.click(host.find('[data-value=human]'));
  await host.openRecord(deal(2, { win: 2 }));
  const link = await host.dialog('invite').getByLabel('Link', { exact: true }).inputValue();
  expect(await host.dialog('invite').innerText()).toMatch(/make share[^]*--public-url/);

  const name = '<b>[[card:bossk]]';
  const guest = await acceptInvitation(link.replace(/.*#\//, ''), name);
  await host.find('[data-presence=online]').waitFor();
  expect(await host.find('[data-region=far]').innerText()).toContain(name);

  const players = [host, guest];
  for (let steps = 1, next; (next = await nextToMove(players)); steps++) {
    if (steps === 12) {
      const before = [await next.seq(), await next.cards('hand'), await next.cards('row')];
      await next.page.reload();
      await next.ready();
      expect([await next.seq(), await next.cards('hand'), await next.cards('row')]).toEqual(before);
    }
    if (steps === 24) {
      const seq = await next.seq();
      await server.kill();
      for (const each of players) await expect.poll(each.prompt).toContain('Reconnecting');
      await server.start();
      for (const each of players) await expect.poll(each.prompt).not.toContain('Reconnecting');
      expect(await next.seq()).toBe(seq);
    }
    await next.step();
  }

  const verdicts = await Promise.all(players.map((each) => each.find('.verdict').innerText()));
  expect(verdicts.sort()).toEqual(['DEFEAT', 'VICTORY']);
  expect(await host.seq()).toBeGreaterThan(24);

  await host.click(host.button('rematch'));
  await guest.click(guest.dialog('end').getByRole('button', { name: 'Accept the rematch' }));
  await host.find('[data-acting=true] [data-presence=online]').waitFor();
  expect(guest.page.url()).toBe(host.page.url());
});

test('undoing a purchase needs consent, a spectator sees no hand, and a player resigns', async () => {
  const me = await sitAt(
    { resources: 3, row: ['x-wing'], galaxy_deck: ['bossk'], rebel: { hand: ['lobot'] } },
    { opponent: 'human' },
  );
  const friend = await acceptInvitation(`join/${me.ticket.id}/${me.ticket.invite}`, 'Empire');
  const spectator = await visit(`game/${me.ticket.id}`);
  await me.ready();
  await me.take(me.card('row', 'x-wing'), 'buy');
  await expect.poll(() => spectator.cards('row')).toEqual(['bossk']);
  expect(await spectator.cards('hand')).toEqual([]);
  expect(await me.page.title()).toContain('Your move');
  expect(await friend.page.title()).not.toContain('Your move');

  await me.click(me.button('undo'));
  await friend.click(friend.button('refuse'));
  await me.page.getByText('was not taken back').waitFor();
  expect(await me.cards('row')).toEqual(['bossk']);
  await me.click(me.button('undo'));
  await friend.click(friend.button('grant'));
  await expect.poll(() => me.cards('row')).toEqual(['x-wing']);

  await friend.click(friend.button('menu'));
  await friend.click(friend.button('resign'));
  await friend.click(friend.dialog('confirm').locator('.danger'));
  expect(await me.dialog('end').innerText()).toContain('The Empire resigned');
});

test('an undo past the moves of another says first what would go, and so does the request', async () => {
  const position = { rebel: { hand: ['lobot'] }, empire: { hand: ['stormtrooper'] } };
  const me = await sitAt(position, { opponent: 'human' });
  const friend = await acceptInvitation(`join/${me.ticket.id}/${me.ticket.invite}`, 'Tarkin');
  await me.ready();
  await me.endTurn();
  await friend.ready();
  await friend.act(friend.button('play-all'));
  await expect.poll(me.seq).toBe(2);

  await me.click(me.button('undo'));
  const warning = me.dialog('undo-warning');
  expect(await warning.innerText()).toMatch(/one move by the Empire[^]*Stormtrooper/);
  expect(await friend.dialog('undo').count()).toBe(0);
  await me.click(warning.locator('.danger'));
  await friend.dialog('undo').getByText('one move by the Rebels and one move of yours').waitFor();
  await friend.click(friend.button('grant'));
  await expect.poll(() => me.cards('hand')).toEqual(['lobot']);
});

test('against the computer, a whole round is not taken back unasked', async () => {
  const me = await sitAt({ rebel: { hand: ['lobot'] }, empire: { hand: ['stormtrooper'] } });
  await me.ready();
  await me.endTurn();
  await expect.poll(me.seq).toBeGreaterThan(1);
  await me.ready();
  const seq = await me.seq();
  await me.click(me.button('undo'));
  await me.click(me.dialog('undo-warning').getByRole('button', { name: 'Cancel' }));
  expect(await me.seq()).toBe(seq);
  await me.click(me.button('undo'));
  await me.click(me.dialog('undo-warning').locator('.danger'));
  await expect.poll(me.seq).toBe(seq + 1);
});

/** Accepts an invitation, over a network that loses the reply. */
async function loseTheReply({ id, invite }: Ticket): Promise<Player> {
  const guest = await visit(`join/${id}/${invite}`);
  await guest.page.route('**/join?*', (route) => route.fetch().then(() => route.abort()));
  const failure = guest.page.waitForEvent('requestfailed');
  await guest.click(guest.page.getByRole('button', { name: 'Take your seat' }));
  await failure;
  await guest.page.unrouteAll();
  return guest;
}

test('a guest whose reply was lost gets in by trying again', async () => {
  const host = await sitAt(shortTurn, { opponent: 'human' });
  const guest = await loseTheReply(host.ticket);
  await guest.page.reload();
  await guest.click(guest.page.getByRole('button', { name: 'Take your seat' }));
  await host.find('[data-presence=online]').waitFor();
});

test('a device that only has the seat link can invite, and invite again', async () => {
  const host = await sitAt(shortTurn, { opponent: 'human' });
  const field = host.dialog('invite').getByLabel('Link', { exact: true });
  const invite = (await field.inputValue()).replace(/.*\//, '');
  await loseTheReply({ ...host.ticket, invite });
  await host.dialog('invite').waitFor({ state: 'detached' });

  await host.click(host.button('menu'));
  await host.click(host.button('invite'));
  await acceptInvitation((await field.inputValue()).replace(/.*#\//, ''), 'Tarkin');
  await host.find('[data-presence=online]').waitFor();
});

test("the opponent's seat link takes nobody's seat, and a resigned game cannot be joined", async () => {
  const host = await sitAt(shortTurn, { opponent: 'human' });
  const { id, token, invite } = host.ticket;
  const guest = await acceptInvitation(`join/${id}/${invite}`, 'Tarkin');
  await guest.page.goto(`${server.origin}/#/seat/${id}/${token}`);
  await guest.page.getByText('You keep your own').waitFor();
  await guest.click(guest.page.getByRole('link', { name: 'Go to the table' }));
  await guest.click(guest.button('menu'));
  await guest.click(guest.button('move'));
  expect(await guest.page.getByLabel('Link', { exact: true }).inputValue()).not.toContain(token);

  const { ticket } = await sitAt(shortTurn, { opponent: 'human' });
  await fetch(`${server.origin}/api/games/${ticket.id}/gestures`, {
    method: 'POST',
    headers: { Authorization: `Bearer ${ticket.token}` },
    body: '{"kind":"resign"}',
  });
  await guest.page.goto(`${server.origin}/#/join/${ticket.id}/${ticket.invite}`);
  await guest.page.getByText('This game is over').waitFor();
});

test('a game is named before it is deleted, and can be left to another device', async () => {
  const old = await sitAt(shortTurn);
  const fresh = await visit(`seat/${old.ticket.id}/${old.ticket.token}`);
  await fresh.ready();
  await old.page.goto(`${server.origin}/#/`);
  await old.click(old.page.getByRole('button', { name: /^Delete/ }));
  expect(await old.dialog('confirm').innerText()).toMatch(/Easy[^]*Turn 1/);
  await old.click(old.button('forget'));
  await old.find('[data-game]').waitFor({ state: 'detached' });
  await fresh.page.reload();
  await fresh.find('[data-acting=true]').waitFor();
});

test('a saved game seats its player on their own side, whatever the form shows', async () => {
  const me = await visit();
  await me.click(me.find('[data-choice=side] [data-value=empire]'));
  const start = { turn: 'rebel', rebel: { hand: ['lobot'] } };
  await me.openRecord({
    version: 1,
    seed: 1,
    players: { empire: { bot: 'easy' } },
    start,
    moves: [],
  });
  expect(await me.cards('hand')).toEqual(['lobot']);
});

test('there is no hint between two people', async () => {
  const me = await sitAt(shortTurn, { opponent: 'human' });
  await me.button('menu').waitFor();
  expect(await me.button('hint').count()).toBe(0);
});
