import { spawnSync } from 'node:child_process';
import { expect, onTestFinished, test } from 'vitest';
import { EngineProcess, nativeProgram, wasmProgram, type EngineReply } from './engine-process';

/** Asks both builds, and requires the same bytes of them. */
function bothBuilds(...options: string[]) {
  const engines = [nativeProgram, wasmProgram].map((each) => new EngineProcess(each, ...options));
  onTestFinished(() => engines.forEach((engine) => engine.close()));
  return async (request: object | string) => {
    const [native = '', wasm] = await Promise.all(engines.map((engine) => engine.ask(request)));
    expect(wasm).toBe(native);
    return JSON.parse(native) as EngineReply;
  };
}

const customCards = ['--cards', '../tests/released/v1-cards.toml'];

test.each([
  { bots: ['master', 'hard'], preset: 'house', options: [] },
  { bots: ['normal', 'master'], preset: 'official', options: [] },
  { bots: ['easy', 'random'], preset: 'official', options: [] },
  { bots: ['hard', 'easy'], preset: 'house', options: customCards },
])('a whole game of $bots is the same in WebAssembly', async ({ bots, preset, options }) => {
  const ask = bothBuilds(...options);
  let reply = await ask({ cmd: 'new', seed: 7, rules: { preset } });
  let moves = 0;
  for (; reply.to_move; moves++) {
    await ask({ cmd: 'view', seat: reply.to_move });
    const bot = bots[reply.to_move === 'empire' ? 0 : 1];
    const { move } = await ask({ cmd: 'think', bot, seed: moves });
    reply = await ask({ cmd: 'move', move });
    expect(reply.ok).toBe(true);
  }
  expect(moves).toBeGreaterThan(100);
  await ask({ cmd: 'position' });
});

test('bad requests are refused alike', async () => {
  const ask = bothBuilds();
  await ask({ cmd: 'new', seed: '18446744073709551615' });
  for (const request of [
    '{"cmd":',
    '{"cmd":"new","seed":1.5}',
    { cmd: 'móve' },
    { cmd: 'move', move: 'play x-wnig' },
    { cmd: 'move', move: 'play imperial-shuttle#4294967297' },
    { cmd: 'think', bot: 'mastre' },
    { cmd: 'load', position: { resources: 2 ** 32 } },
    ' '.repeat(2 ** 20 + 1),
  ]) {
    expect((await ask(request)).ok).toBe(false);
  }
});

test('the WebAssembly program says that it has only the engine', () => {
  const { status, stderr } = spawnSync(wasmProgram, ['play'], { encoding: 'utf8' });
  expect([status, stderr]).toEqual([2, expect.stringContaining('swdb engine')]);
});
