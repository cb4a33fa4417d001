import { expect, test } from 'vitest';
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
  await guest.click(guest.page.getByRole('button', { name: 'Accept the rematch' }));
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

test('there is no hint between two people', async () => {
  const me = await sitAt(shortTurn, { opponent: 'human' });
  await me.button('menu').waitFor();
  expect(await me.button('hint').count()).toBe(0);
});
