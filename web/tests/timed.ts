import type { TimeControl } from '../src/api/types';
import type { Player } from './player';

/** Starts the game that the home screen is set to, with a clock too short to be on offer there. */
export async function startTimed(me: Player, clock: TimeControl): Promise<void> {
  await me.page.evaluate((clock) => {
    const stringify = JSON.stringify;
    JSON.stringify = (value: object | undefined) =>
      stringify(value && Object.hasOwn(value, 'matchup') ? { ...value, clock } : value);
  }, clock);
  await me.click(me.button('start'));
  await me.find('.board').waitFor();
}

/** The seconds that the running clock shows. */
export async function secondsLeft(me: Player): Promise<number> {
  const shown = await me.find('.board [data-running=true]').innerText();
  const [minutes = NaN, seconds = NaN] = shown.split(':').map((part) => parseInt(part));
  return minutes * 60 + seconds;
}
