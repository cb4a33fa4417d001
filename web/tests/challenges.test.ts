import { expect, test } from 'vitest';
import { newBrowser, openTab, visit } from './harness';
import { inspect, playToTheEnd, press, resign, sharp, sideways, upright } from './inspection';

const oneTurn = `title = "<b>Now</b> or never"
turns = 1
rules.win = 2
[start]
Empire.hand = ["Stormtrooper"]
Rebels = { base = "Mon Cala", damage = 8 }`;

test('today’s deal is the same for everyone, keeps a streak and is set beside Master’s', async () => {
  const [me, other] = [await visit('', upright), await visit('daily', sideways)];
  await me.click(me.button('daily'));
  for (const player of [me, other]) {
    await player.button('begin').waitFor();
    await inspect(player, 'daily');
    await player.act(player.button('begin'));
  }
  expect(await other.cards('hand')).toEqual(await me.cards('hand'));
  expect(await other.cards('row')).toEqual(await me.cards('row'));

  const address = me.page.url();
  await me.page.goBack();
  await me.act(me.page.getByRole('button', { name: 'Continuar' }));
  expect(me.page.url()).toBe(address);

  await playToTheEnd(me);
  await resign(other);
  for (const player of [me, other]) {
    await player.find('[data-pace] details').first().waitFor();
    await inspect(player, 'daily end');
  }
  const [mine, theirs] = await Promise.all(
    [me, other].map((player) => player.find('dialog textarea').inputValue()),
  );
  expect(mine).toMatch(
    /(Victoria|Derrota) en el turno \d+\n[⬜🟩🟥🟨]+\nMaestro: .*\nRacha: 1 día/u,
  );
  expect(theirs).toContain(/Maestro: .*/.exec(mine ?? '')?.[0]);
  expect(theirs).not.toContain('Racha');

  await me.click(me.button('leave'));
  await me.page.reload();
  expect(await me.button('daily').innerText()).toMatch(/en el turno \d+ · Racha: 1 día/);
  await inspect(me, 'home');
});

test('an earlier day can be played, by keyboard, and its first result stands', async () => {
  const me = await visit('daily', sharp);
  await me.find('input[type=date]').fill('2024-03-04');
  await press(me, '[data-button=day]');
  await me.page.getByText('Monday, March 4, 2024').waitFor();
  await press(me, '[data-button=begin]');
  await me.ready();
  await resign(me);
  await me.page.waitForTimeout(1000); // Tries are told apart by the second at which they began.
  await press(me, '[data-button=again]');
  await me.find('[data-acting=true]').waitFor();
  await me.endTurn();
  await me.ready();
  await resign(me);
  expect(await me.find('dialog textarea').inputValue()).toContain('Not the first try');

  await me.page.evaluate(() => (location.hash = '#/daily/2024-03-04'));
  expect(await me.find('[data-mark]').innerText()).toMatch(/^Gave up on turn [12]\./);
  expect(await me.find('[data-streak]').innerText()).toBe('Streak: 0 days');
  await inspect(me, 'earlier day');

  await me.page.evaluate(() => (location.hash = '#/daily/2999-01-01'));
  expect(await me.page.getByRole('alert').innerText()).toContain('from 2024-01-01 to today');
});

test.each([upright, sideways])('the campaign leads from mission to mission', async (screen) => {
  const me = await visit('', screen);
  await me.click(me.find('a[href="#/campaign"]'));
  await me.find('[data-mission].next').waitFor();
  await inspect(me, 'campaign');
  await press(me, '[data-mission=mission-the-wall]');
  await inspect(me, 'briefing');
  await me.page.keyboard.press('Enter');
  await me.ready();
  expect(await me.find('.board-bar').innerText()).toMatch(/La muralla[^]*Resiste \d+ más/);
  expect(await me.button('hint').count()).toBe(0);
  await inspect(me, 'mission');
  await me.click(me.button('menu'));
  await me.click(me.button('challenge'));
  expect(await me.dialog('challenge').innerText()).toContain('turnos de tu rival');

  // A mission is shuffled afresh, and this player is no expert.
  await me.page.evaluate(() => (location.hash = '#/campaign/mission-first-raid'));
  await me.act(me.button('begin'));
  await playToTheEnd(me);
  for (let tries = 1; await me.button('again').count(); tries++) {
    expect(tries).toBeLessThan(20);
    await me.click(me.button('again'));
    await me.find('[data-acting=true]').waitFor();
    await playToTheEnd(me);
  }
  await inspect(me, 'mission end');
  await me.click(me.button('next'));
  await me.dialog('mission').getByText('Lastre').waitFor();
  expect(await me.find('[data-mission=mission-first-raid]').innerText()).toContain('Superada');
  expect(await me.find('[data-mission=mission-the-wall]').innerText()).toContain('En curso');
});

test('one’s own challenge is checked, travels in a link, and is a game like any other', async () => {
  const author = await visit('challenge', sharp);
  await author.page.getByRole('heading', { name: "Smugglers' run" }).waitFor();
  await inspect(author, 'own');
  const upload = (buffer: Buffer) =>
    author.find('input[type=file]').setInputFiles({ name: 'c.toml', mimeType: '', buffer });
  const mistake = () => author.find('.mistake').innerText();
  await upload(Buffer.from(oneTurn.replace('Stormtrooper', 'Stromtrooper')));
  await expect.poll(mistake).toMatch(/5: .*did you mean "Stormtrooper"/);
  await upload(Buffer.from('title = "Misión"', 'latin1'));
  await expect.poll(mistake).toContain('UTF-8');
  await upload(Buffer.from(`\uFEFF${oneTurn.replaceAll('\n', '\r\n')}`, 'utf16le'));
  await author.page.getByRole('heading', { name: '<b>Now</b> or never' }).waitFor();
  const link = await author.page.getByLabel('Link', { exact: true }).inputValue();

  const friend = await openTab(await newBrowser(upright), link, true);
  await friend.button('begin').waitFor();
  await inspect(friend, 'link');
  await friend.act(friend.button('begin'));
  await friend.endTurn();
  await friend.dialog('end').getByText('Te faltaron 2 de daño').waitFor();
  await inspect(friend, 'failed');
  await friend.click(friend.button('again'));
  await friend.find('[data-acting=true]').waitFor();
  await playToTheEnd(friend);
  expect(await friend.dialog('end').innerText()).toMatch(/Desafío superado/i);
  await friend.click(friend.button('replay'));
  await friend.find('[type=range]').first().waitFor();

  await friend.page.goto(link.slice(0, -20));
  await friend.page.getByText('dañado o incompleto').waitFor();
});

test.each([upright, sideways])('the sample file plays on a phone, in Spanish', async (screen) => {
  const me = await visit('challenge', screen);
  await me.button('begin').waitFor();
  await inspect(me, 'own');
  await me.act(me.button('begin'));
  expect(await me.find('.board-bar').innerText()).toMatch(/Contrabando[^]*Quedan 8 turnos/);
});
