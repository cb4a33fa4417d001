import { expect, test } from 'vitest';
import { focusGameOnClick } from './notification-click';

/** What a click on the notification of game 1 does, with these tabs open. */
async function clickWith(addresses: string[]): Promise<string[]> {
  const done: string[] = [];
  const note = (deed: string) => Promise.resolve(done.push(deed));
  let work: Promise<unknown> | undefined;
  focusGameOnClick({
    clients: {
      matchAll: async () => addresses.map((url) => ({ url, focus: () => note(`focus ${url}`) })),
      openWindow: (address) => note(`open ${address}`),
    },
    addEventListener: (_, listener) =>
      listener({
        notification: { data: '#/game/1', close: () => void note('close') },
        waitUntil: (promise) => (work = promise),
      }),
  });
  await work;
  return done;
}

test('a notification leads to the tab that has its game, or to a new one', async () => {
  expect(await clickWith(['#/game/2', '#/game/1'])).toEqual(['close', 'focus #/game/1']);
  expect(await clickWith(['#/game/2'])).toEqual(['close', 'open #/game/1']);
});
