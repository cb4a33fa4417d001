import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { nativeProgram } from './engine-process';
import { sitAt, visit } from './harness';
import { inspect, playToTheEnd, press, resign, sharp, sideways, upright } from './inspection';
import type { Player } from './player';

/** The first puzzle whose solution `follow` can click. */
function plainPuzzle(): { id: string; solution: string[] } {
  const plain = /^((play|use|buy) [\w-]+,|choose \w+,|skip,)+(commit [^,]+,)+resolve base$/;
  const ids = Array.from({ length: 30 }, (_, index) => `puzzle-${index + 1}`);
  const { challenges } = JSON.parse(
    execFileSync(nativeProgram, ['challenges', '--json', ...ids], { encoding: 'utf8' }),
  ) as { challenges: { id: string; solution: string[] }[] };
  const found = challenges.find(({ solution }) => plain.test(solution.join()));
  if (!found) throw new Error('No puzzle has so plain a solution');
  return found;
}

async function follow(me: Player, solution: string[]): Promise<void> {
  for (const move of solution) {
    const [verb = '', id = ''] = move.split(' ');
    if (verb === 'commit') break;
    const offering = `.board [data-card=${id}]:has([data-offer=${verb}])`;
    if (verb === 'choose' || verb === 'skip') await me.act(me.find(`[data-move="${move}"]`));
    else await me.take(me.find(offering).first(), verb);
  }
  await me.act(me.find('[data-zone=base] [data-offer=attack]').first());
  if (await me.button('confirm-attack').count()) await me.click(me.button('confirm-attack'));
}

test.each([upright, sideways])('a failed try says how far it fell short', async (screen) => {
  const me = await visit('', screen);
  await me.click(me.find('a[href="#/puzzles"]'));
  await me.button('begin').waitFor();
  await inspect(me, 'puzzles');
  await me.act(me.button('begin'));
  expect(await me.find('.board-bar').innerText()).toContain('Problema 1');
  await inspect(me, 'puzzle');
  const hand = await me.cards('hand');

  await me.endTurn();
  await me
    .dialog('end')
    .getByText(/Te falt(ó|aron) \d+ de daño/)
    .waitFor();
  await inspect(me, 'puzzle failed');
  await me.click(me.find('[data-region=solution] summary'));
  await me.find('[data-region=solution] li').nth(1).waitFor();
  await inspect(me, 'solution');
  await me.click(me.button('again'));
  await me.find('[data-acting=true]').waitFor();
  expect(await me.cards('hand')).toEqual(hand);
});

test('a solved puzzle leads to the next, and stays solved', async () => {
  const { id, solution } = plainPuzzle();
  const me = await visit('puzzles', sharp);
  await press(me, `[data-puzzle=${id}]`);
  await me.ready();
  await follow(me, solution);
  await me.dialog('end').getByText('Challenge passed').waitFor();
  await inspect(me, 'puzzle solved');
  await press(me, '[data-button=next]');
  await me.find('[data-acting=true]').waitFor();
  expect(await me.find('.board-bar').innerText()).toContain(
    `Puzzle ${Number(id.split('-')[1]) + 1}`,
  );

  await me.page.evaluate(() => (location.hash = '#/puzzles'));
  await me.page.reload();
  await me.page.getByText('Puzzles solved: 1 of').waitFor();
  expect(await me.find(`[data-puzzle=${id}]`).textContent()).toContain('solved');
  await inspect(me, 'puzzles');
});

test('a win that was passed up comes back as a puzzle', async () => {
  const me = await sitAt(
    {
      turn_number: 12,
      rules: { win: 2 },
      rebel: { hand: ['rebel-trooper'] },
      empire: { base: 'corellia', damage: 8, lost: ['lothal'] },
    },
    upright,
  );
  await me.ready();
  await me.endTurn();
  await me.find('[data-acting=true]').waitFor();
  await resign(me);
  await me.dialog('end').waitFor();

  await me.page.evaluate(() => (location.hash = '#/puzzles'));
  const own = me.find('[data-grade=own] [data-puzzle]').first();
  expect(await own.innerText()).toContain('turno 12');
  await inspect(me, 'own puzzles');
  await me.act(own);
  await playToTheEnd(me);
  await me.dialog('end').getByText('Desafío superado').waitFor();
  await me.click(me.button('leave'));
  await me.find('[data-grade=own] .solved').waitFor({ state: 'attached' });
});
