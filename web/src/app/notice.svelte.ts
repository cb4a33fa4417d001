import { explain } from './strings.svelte';

/** The passing message at the top of the page, and how many answers are overdue. */
export const notice = $state({ text: '', overdue: 0 });

const lifetime = 6_000;
const usualWait = 1_500;
let timer: number;

export function announce(text: string): void {
  notice.text = text;
  clearTimeout(timer);
  timer = window.setTimeout(() => (notice.text = ''), lifetime);
}

/** Awaits an answer that the player is waiting for, and tells them if it is slow to come. */
export async function patiently<Answer>(answer: Promise<Answer>): Promise<Answer> {
  let late = false;
  const alarm = setTimeout(() => {
    late = true;
    notice.overdue++;
  }, usualWait);
  try {
    return await answer;
  } finally {
    clearTimeout(alarm);
    if (late) notice.overdue--;
  }
}

/** Tells the player why something failed. */
export const complain = (failure: unknown) => announce(explain(failure));

/** Does something that asks the server, and tells the player if it is slow or fails. */
export async function attempt(work: () => Promise<unknown>): Promise<void> {
  await patiently(work()).catch(complain);
}
