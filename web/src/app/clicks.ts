import { on } from 'svelte/events';

const doubleClickTime = 400;
const doubleClickReach = 20;

/** Where a second click is meant as one: text that it selects, and a replay's steps. */
const repeatable = '[data-repeatable], textarea, input:not([type=checkbox], [type=radio])';

let last = { time: -Infinity, x: 0, y: 0 };
/** The control to which the browser is about to pass on a click on its label. */
let labelled: Element | null | undefined;

/** How far down the window the last click or tap fell, from 0 to 1. */
export const lastClickHeight = () => last.y / window.innerHeight;

function click(event: MouseEvent) {
  const { detail, timeStamp: time, clientX: x, clientY: y, target } = event;
  const passedOn = target === labelled;
  labelled = undefined;
  if (detail === 0 || passedOn || !(target instanceof Element)) return;
  const close = Math.hypot(x - last.x, y - last.y) < doubleClickReach;
  const repeated = detail === 2 || (close && time - last.time < doubleClickTime);
  if (repeated && !target.closest(repeatable)) {
    event.stopImmediatePropagation();
    event.preventDefault();
  } else {
    last = { time, x, y };
    if (!target.matches('input')) labelled = target.closest('label')?.control;
  }
}

function key(event: KeyboardEvent) {
  if (event.repeat && event.key === 'Enter') event.preventDefault();
}

/**
 * Drops the second click of a double click, and the repeats of a held Enter: the first has changed
 * what lies under it. Returns how to stop.
 */
export function dropRepeats(): () => void {
  const stops = [
    on(window, 'click', click, { capture: true }),
    on(window, 'keydown', key, { capture: true }),
  ];
  return () => stops.forEach((stop) => stop());
}
