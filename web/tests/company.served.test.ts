import { expect, test } from 'vitest';
import { sitAt, visit } from './harness';

test('a spectator can skip', async () => {
  const me = await sitAt({ empire: { hand: Array(5).fill('imperial-shuttle') } });
  const spectator = await visit(`game/${me.ticket.id}`, { reducedMotion: 'no-preference' });
  await spectator.find('.board').waitFor();
  await spectator.page.clock.install();
  await spectator.page.clock.pauseAt(Date.now() + 60_000);
  await me.ready();
  await me.endTurn();
  await expect.poll(() => me.find('[data-region=log]').innerText()).toMatch(/Empire ends/);
  await expect.poll(() => spectator.seq()).toBe(await me.seq());
  await spectator.click(spectator.button('skip'));
  expect(await spectator.find('[data-region=log]').innerText()).toMatch(/Empire ends/);
});

test('a rematch is offered on the table too, and says that the sides swap', async () => {
  const me = await sitAt({}, { opponent: 'human' });
  const friend = await visit(`join/${me.ticket.id}/${me.ticket.invite}`);
  await friend.click(friend.page.getByRole('button', { name: 'Take your seat' }));
  await friend.click(friend.button('menu'));
  await friend.click(friend.button('resign'));
  await friend.click(friend.dialog('confirm').locator('.danger'));
  await me.click(me.dialog('end').getByLabel('Close'));

  expect(await friend.button('rematch').innerText()).toContain('Now as the Rebels');
  await friend.click(friend.button('rematch'));
  await expect.poll(me.prompt).toMatch(/offers a rematch.*Now as the Empire/s);
  expect(await me.page.title()).toContain('Rematch offered');
  await me.click(me.button('rematch'));
  await me.find('[data-zone=hand][data-seat=empire][data-card]').first().waitFor();
});
