import { recall, remember } from '../app/storage';

// The games' clocks go by how long the page has been on show, over all visits and in any tab.

/** It is read every second while a clock runs, so a longer silence than this was an absence. */
const longestSilence = 5_000;
/** It means nothing in another browser, so it stays out of backups. */
const key = 'cache.uptime';

/** `read` is the time of day at which `total` was true, or 0 if the page has been away since. */
let last = { total: 0, read: 0 };

function advance(staying: boolean): void {
  // Another tab may have counted further. Without storage, this one's own count stands.
  const { total = 0, read = 0 } = recall<typeof last>(key);
  if (Number.isSafeInteger(total) && total >= last.total && total > 0) last = { total, read };
  const silence = Date.now() - last.read;
  last = {
    total: last.total + (silence > 0 && silence <= longestSilence ? silence : 0),
    read: staying ? Date.now() : 0,
  };
  remember(key, last);
}

/** In milliseconds. A hidden tab reads it without moving it on. */
export function uptime(): number {
  if (document.hidden) return Math.max(last.total, recall<typeof last>(key).total ?? 0);
  advance(true);
  return last.total;
}

// Closing a page hides it first.
document.addEventListener('visibilitychange', () => advance(!document.hidden));
