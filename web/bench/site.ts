// The static site's weight and speed. docs/site.md has the figures.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { test as measure } from 'vitest';
import { EngineProcess, nativeProgram, wasmProgram } from '../tests/engine-process';
import type { EngineReply } from '../tests/engine-process';
import { openAsRebels, phone, staticHost, visit } from '../tests/harness';
import { siteFolder } from '../tests/static-host';

const slowdown = 4;
const kilobytes = (names: string[]) =>
  Math.round(
    names.reduce((sum, name) => sum + gzipSync(readFileSync(join(siteFolder, name))).length, 0) /
      1000,
  );

function spread(times: number[]): string {
  const sorted = [...times].sort((a, b) => a - b);
  const at = (share: number) => Math.round(sorted[Math.floor((sorted.length - 1) * share)] ?? 0);
  return `${times.length}, median ${at(0.5)} ms, 95% within ${at(0.95)} ms, longest ${at(1)} ms`;
}

measure('weight', async () => {
  const asked: string[] = [];
  const { edit } = staticHost;
  staticHost.edit = (name, content) => (asked.push(name), edit(name, content));
  const me = await visit('', { ...phone, locale: 'es' });
  await me.find('[data-site=offline]').waitFor();
  staticHost.edit = edit;
  const beforeEngine = asked.slice(
    0,
    asked.findIndex((name) => name.endsWith('.bin')),
  );
  const all = readdirSync(siteFolder, { recursive: true, encoding: 'utf8' }).filter((name) =>
    /\.\w+$/.test(name),
  );
  console.log(`home screen: ${kilobytes(beforeEngine)} KB gzipped`);
  console.log(`whole site: ${kilobytes(all.filter((name) => name !== 'swdb.html'))} KB gzipped`);
  console.log(`swdb.html: ${kilobytes(['swdb.html'])} KB gzipped`);
});

interface Times {
  /** From a click to the end of the frame that shows its move. */
  moves: number[];
  /** The same, had the worker been slowed too: Chromium slows only the page's thread. */
  allSlowed: number[];
  /** Tasks of over 50 ms on the page's thread. */
  longTasks: number[];
}

function watchTimes(factor: number) {
  const times: Times = { moves: [], allSlowed: [], longTasks: [] };
  Reflect.set(window, 'times', times);
  let clicked = 0;
  let inWorker = 0;
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (order: { type?: string }) {
    const start = performance.now();
    const count = () => order.type === 'request' && (inWorker += performance.now() - start);
    this.addEventListener('message', count, { once: true });
    postMessage.call(this, order);
  };
  addEventListener('click', ({ timeStamp }) => ([clicked, inWorker] = [timeStamp, 0]), true);
  new MutationObserver(() => {
    const [start, extra] = [clicked, (factor - 1) * inWorker];
    clicked = 0;
    if (!start) return;
    requestAnimationFrame(() =>
      setTimeout(() => {
        times.moves.push(performance.now() - start);
        times.allSlowed.push(performance.now() - start + extra);
      }),
    );
  }).observe(document.body, { subtree: true, attributeFilter: ['data-seq'] });
  new PerformanceObserver((list) =>
    times.longTasks.push(...list.getEntries().map(({ duration }) => duration)),
  ).observe({ type: 'longtask' });
}

measure('a game against master and its review, on a slowed phone', async () => {
  const me = await visit('', phone);
  await openAsRebels(me, JSON.stringify({ version: 1, seed: '3', moves: [] }), 'master');
  await me.ready();
  const tools = await me.page.context().newCDPSession(me.page);
  await tools.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
  await me.page.evaluate(watchTimes, slowdown);
  const times = () => me.page.evaluate<Times>('window.times');

  for (; !(await me.dialog('end').count()); await me.ready()) {
    await me.step();
    // Playwright's queries run on the slowed thread too, and would hold up the move.
    await sleep(500);
  }
  const { moves, allSlowed, longTasks } = await times();
  console.log(`moves: ${spread(moves)}`);
  console.log(`moves, with the worker's time taken ${slowdown} times: ${spread(allSlowed)}`);
  console.log(`long tasks in the game: ${spread(longTasks)}`);

  await me.click(me.button('replay'));
  await me.find('[data-graph]').first().waitFor({ state: 'attached' });
  const start = performance.now();
  const before = (await times()).longTasks.length;
  await me.find('[data-graph=ready]').first().waitFor({ state: 'attached' });
  console.log(`review: ${Math.round(performance.now() - start)} ms`);
  console.log(`long tasks in the review: ${spread((await times()).longTasks.slice(before))}`);
});

async function masterSeconds(program: string): Promise<number> {
  const engine = new EngineProcess(program);
  const ask = async (request: object) => JSON.parse(await engine.ask(request)) as EngineReply;
  let thinking = 0;
  for (const seed of [1, 2, 3, 4]) {
    for (let reply = await ask({ cmd: 'new', seed }); reply.to_move;) {
      const start = performance.now();
      const { move } = await ask({ cmd: 'think', bot: 'master' });
      thinking += performance.now() - start;
      reply = await ask({ cmd: 'move', move });
    }
  }
  engine.close();
  return thinking / 1000;
}

measure('master', async () => {
  const [native, wasm] = [await masterSeconds(nativeProgram), await masterSeconds(wasmProgram)];
  const figures = [native, wasm, wasm / native].map((figure) => figure.toFixed(2));
  console.log('master, 4 games: %s s natively, %s s in WebAssembly, %s times', ...figures);
});
