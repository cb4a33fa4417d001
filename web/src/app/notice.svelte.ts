import { explain } from './strings.svelte';

/** The passing message at the top of the page. */
export const notice = $state({ text: '' });

const lifetime = 6_000;
let timer: number;

export function announce(text: string): void {
  notice.text = text;
  clearTimeout(timer);
  timer = window.setTimeout(() => (notice.text = ''), lifetime);
}

/** Does something that asks the server, and tells the player if it fails. */
export async function attempt(work: () => Promise<unknown>): Promise<void> {
  try {
    await work();
  } catch (failure) {
    announce(explain(failure));
  }
}
