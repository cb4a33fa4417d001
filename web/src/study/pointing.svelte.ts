import type { Move, Place } from '../api/types';
import { around, common, type Box } from './placement';

const lookInterval = 150;

export const region = (name: string) => `[data-region=${name}]`;

/** What stays in plain view whatever is pointed at: the question asked, and the way out. */
export const essentials = ['prompt', 'bar'].map(region);

/** The selector of the card or button with which a play begins. */
export function controlOf({ moves: [move], place }: { moves: Move[]; place?: Place }): string {
  if (!place) return move === 'end' ? '[data-button=end-turn]' : `[data-move="${move}"]`;
  const owner = place.seat ? `[data-seat=${place.seat}]` : '';
  return `[data-zone=${place.zone}]${owner}[data-index="${place.index}"]`;
}

/** What a part of the table takes up: a card with its buttons, and of a lane only its cards. */
export function boxOf(element: Element): Box {
  const whole = element.getBoundingClientRect();
  const boxes = (selector: string) =>
    [...element.querySelectorAll(selector)].map((part) => part.getBoundingClientRect());
  const cards = element.matches('section') ? boxes('[data-card]') : [];
  return cards.length ? common(around(cards), whole) : around([whole, ...boxes('[data-offer]')]);
}

/** Where the elements of some selectors are, kept up to date as the table moves. */
export function track(selectors: () => string[]): { readonly boxes: Box[] } {
  let boxes = $state.raw<Box[]>([]);
  let last = '';

  $effect(() => {
    const wanted = selectors();
    function look() {
      const found = wanted.flatMap((each) => document.querySelector(each) ?? []).map(boxOf);
      const key = JSON.stringify(found);
      if (key !== last) [boxes, last] = [found, key];
    }
    look();
    const timer = setInterval(look, lookInterval);
    return () => clearInterval(timer);
  });

  return {
    get boxes() {
      return boxes;
    },
  };
}
