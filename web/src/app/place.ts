import { on } from 'svelte/events';

// A screen is made anew on Back and in a new language. What is kept here lets it go on as it was.

const visit = new Map<string, unknown>();
const addresses = new Map<string, unknown>();
window.addEventListener('hashchange', () => visit.clear());

function kept<Value>(store: Map<string, unknown>, key: string, initial: Value): Value {
  if (!store.has(key)) store.set(key, initial);
  return store.get(key) as Value;
}

/** The object that this address was first given under `name`, for as long as the page is open. */
export const keptForAddress = <Value extends object>(name: string, initial: Value) =>
  kept(addresses, `${location.hash || '#/'} ${name}`, initial);

/** Likewise, but only until the player goes to another address. */
export const keptForVisit = <Value extends object>(name: string, initial: Value) =>
  kept(visit, name, initial);

/** Scrolls the screen to where it was left, once it has grown that long. Returns how to stop. */
export function keepScroll(): () => void {
  const left = keptForAddress('scroll', { top: 0 });
  const address = location.hash;
  let restoring = true;
  const growth = new ResizeObserver(() => restoring && window.scrollTo(0, left.top));
  history.scrollRestoration = 'manual';
  growth.observe(document.body);

  const stops = [
    ...['pointerdown', 'wheel', 'keydown'].map((type) =>
      on(window, type, () => (restoring = false)),
    ),
    on(window, 'scroll', () => {
      if (!restoring && location.hash === address) left.top = window.scrollY;
    }),
    () => growth.disconnect(),
  ];
  return () => stops.forEach((stop) => stop());
}
