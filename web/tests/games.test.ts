import { expect, test } from 'vitest';
import { server, sitAt, visit } from './harness';
import type { Player } from './player';

async function acceptInvitation(path: string, name: string): Promise<Player> {
  const guest = await visit(path);
  await guest.page.getByLabel('Your name').fill(name);
  await guest.click(guest.page.getByRole('button', { name: 'Take your seat' }));
  await guest.find('.board').waitFor();
  return guest;
}

/** Whoever must move, or nobody once both see the end screen. */
async function nextToMove(players: Player[]): Promise<Player | undefined> {
  let next: Player | undefined;
  await expect
    .poll(
      async () => {
        const having = async (selector: string) => {
          const counts = await Promise.all(players.map((each) => each.find(selector).count()));
          return players.filter((_, index) => counts[index]);
        };
        [next] = await having('[data-acting=true]');
        return next !== undefined || (await having('[data-dialog=end]')).length === players.length;
      },
      { interval: 20 },
    )
    .toBe(true);
  return next;
}

test('a whole game against a bot, then its record, a rematch and its deletion', async () => {
  const me = await visit();
  let sockets = 0;
  me.page.on('websocket', () => sockets++);
  await me.click(me.find('[data-value=easy]'));
  await me.click(me.button('start'));
  while (await nextToMove([me])) await me.step();

  expect(await me.dialog('end').innerText()).toMatch(/victory|defeat/i);
  expect(sockets).toBe(1);
  expect(await me.barriers()).toEqual([]);
  const saving = me.page.waitForEvent('download');
  await me.click(me.button('download'));
  const record = await (await saving).path();
  const figures = await me.dialog('end').locator('tbody').innerText();

  await me.act(me.button('rematch'));
  await me.find('[data-zone=hand][data-seat=empire][data-card]').first().waitFor();
  await me.click(me.page.getByRole('link', { name: 'Home' }));
  await expect.poll(() => me.find('[data-game]').count()).toBe(2);
  expect(await me.find('[data-game]').first().innerText()).toContain('Your move');
  await me.click(me.page.getByRole('button', { name: /^Delete/ }).last());
  await me.click(me.dialog('confirm').locator('.danger'));
  await expect.poll(() => me.find('[data-game]').count()).toBe(1);

  await me.find('input[type=file]').setInputFiles(record);
  expect(await me.dialog('end').locator('tbody').innerText()).toBe(figures);
});

test('a whole game between two browsers, through a reload and a killed server', async () => {
  const host = await visit();
  await host.click(host.find('[data-value=human]'));
  await host.click(host.page.getByText('Change individual rules'));
  await host.click(host.find('[data-value="2"]'));
  await host.click(host.button('start'));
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

test('one screen hides the hands at each hand-over, also for a discard in mid-turn', async () => {
  const us = await sitAt(
    {
      rebel: { play: ['snowspeeder'], hand: ['lobot'] },
      empire: { hand: ['bossk', 'dengar'] },
    },
    { opponent: 'hotseat' },
  );
  async function handOver(to: string) {
    expect(await us.dialog('handover').innerText()).toContain(to);
    expect(await us.cards('hand')).toEqual([]);
    await us.click(us.dialog('handover').locator('.primary'));
    await us.find('[data-acting=true]').waitFor();
  }

  await handOver('Rebels');
  await us.take(us.card('play', 'snowspeeder'), 'use');
  await handOver('Empire');
  expect(await us.cards('hand')).toEqual(['bossk', 'dengar']);
  await us.take(us.card('hand', 'dengar'), 'answer');
  await handOver('Rebels');
  expect(await us.cards('hand')).toEqual(['lobot']);
  await us.endTurn();
  await handOver('Empire');
  expect(await us.cards('hand')).toEqual(['bossk']);
});

test('the opponent’s turn plays out move by move, and can be skipped', async () => {
  const shuttles = Array(5).fill('imperial-shuttle');
  const me = await sitAt({ empire: { hand: shuttles } }, { reducedMotion: 'no-preference' });
  await me.ready();
  await me.page.clock.install();
  await me.page.clock.pauseAt(Date.now() + 5_000);
  await me.page.keyboard.press('e');
  const played = async () => {
    await me.page.clock.runFor(400);
    return (await me.cards('play')).length;
  };
  await expect.poll(played).toBe(2);
  expect(await me.prompt()).toContain('Imperial Shuttle');
  await me.page.keyboard.press('s');
  await me.ready();
  expect(await me.cards('play')).toEqual([]);
  expect(await me.find('[data-region=log]').innerText()).toContain('Imperial Shuttle');
});
