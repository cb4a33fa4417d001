import { expect, test } from 'vitest';
import { sitAt, visit } from './harness';
import { nextToMove } from './player';
import { deal } from './positions';

test('a whole game against a bot, then its record, a rematch and its deletion', async () => {
  const me = await visit();
  await me.click(me.find('[data-value=easy]'));
  await me.openRecord(deal(1));
  while (await nextToMove([me])) await me.step();

  expect(await me.dialog('end').innerText()).toMatch(/victory|defeat/i);
  expect(await me.barriers()).toEqual([]);
  const saving = me.page.waitForEvent('download');
  await me.click(me.button('download'));
  const record = await (await saving).path();
  const figures = await me.dialog('end').locator('tbody').innerText();

  await me.act(me.button('rematch'));
  await me.find('[data-zone=hand][data-seat=empire][data-card]').first().waitFor();
  await me.click(me.page.getByRole('link', { name: 'Home' }));
  await expect.poll(() => me.find('[data-game]').count()).toBe(1);
  await me.click(me.page.getByRole('link', { name: 'My games' }));
  await expect.poll(() => me.find('[data-game]').count()).toBe(2);
  expect(await me.find('[data-game]').first().innerText()).toContain('Your move');
  await me.click(me.page.getByRole('button', { name: /^Delete/ }).last());
  await me.click(me.dialog('confirm').locator('.danger'));
  await expect.poll(() => me.find('[data-game]').count()).toBe(1);

  await me.page.goBack();
  await me.button('start').waitFor();
  await me.find('input[type=file]').setInputFiles(record);
  expect(await me.dialog('end').locator('tbody').innerText()).toBe(figures);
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

test('at one screen, undoing the other’s turn or a card seen is asked first', async () => {
  const us = await sitAt(
    {
      resources: 3,
      row: ['x-wing'],
      galaxy_deck: ['bossk'],
      rebel: { hand: ['lobot'] },
      empire: { hand: ['stormtrooper'], deck: ['darth-vader'] },
    },
    { opponent: 'hotseat' },
  );
  const warning = us.dialog('undo-warning');
  async function takeScreen() {
    await us.click(us.dialog('handover').locator('.primary'));
    await us.find('[data-acting=true]').waitFor();
  }

  await takeScreen();
  await us.take(us.card('row', 'x-wing'), 'buy');
  await us.click(us.button('undo'));
  expect(await warning.innerText()).toMatch(/X-Wing[^]*opponent/);
  await us.click(warning.getByRole('button', { name: 'Cancel' }));
  expect(await us.cards('row')).toEqual(['bossk']);

  await us.endTurn();
  await takeScreen();
  await us.act(us.button('play-all'));
  await us.endTurn();
  await takeScreen();
  await us.click(us.button('undo'));
  expect(await warning.innerText()).toMatch(/2 moves by the Empire[^]*Stormtrooper/);
  expect(await warning.innerText()).not.toContain('Vader');
  await us.click(warning.locator('.danger'));
  await expect.poll(() => us.find('[data-region=log]').innerText()).not.toContain('Stormtrooper');
  expect(await us.cards('hand')).toEqual(['lobot']);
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
