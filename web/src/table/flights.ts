import type { Place } from '../api/types';
import type { Journey } from './journeys';
import { sameArea } from './places';

/** Where a card or a pile is drawn, and the picture that it shows. */
interface Spot {
  element: HTMLElement;
  box: DOMRect;
  picture: Node | undefined;
}
export type Snapshot = Map<string, Spot>;

const easing = 'cubic-bezier(0.3, 0, 0.2, 1)';
const stagger = 35;

export function snapshot(table: HTMLElement): Snapshot {
  const spots: Snapshot = new Map();
  for (const element of table.querySelectorAll<HTMLElement>('[data-anchor]')) {
    const { zone, seat, index } = element.dataset;
    spots.set(`${zone} ${seat} ${index}`, {
      element,
      box: element.getBoundingClientRect(),
      picture: element.querySelector('.card-box')?.cloneNode(true),
    });
  }
  return spots;
}

/** The card's own spot, or else that of its pile. */
function locate(spots: Snapshot, { zone, seat, index }: Place): Spot | undefined {
  return spots.get(`${zone} ${seat} ${index}`) ?? spots.get(`${zone} ${seat} undefined`);
}

const isCard = (spot: Spot) => spot.element.dataset.index !== undefined;

/** The transform that lays something drawn in `box` over `place`. */
function over(place: DOMRect, box: DOMRect): string {
  const x = place.x + place.width / 2 - box.x - box.width / 2;
  const y = place.y + place.height / 2 - box.y - box.height / 2;
  const scale = Math.min(place.width / box.width, place.height / box.height);
  return `translate(${x}px, ${y}px) scale(${Math.min(scale, 1.3)})`;
}

/** Flies a copy of the card above the table, where no lane clips it and no click meets it. */
function fly(start: Spot, end: Spot, timing: KeyframeAnimationOptions) {
  const { box, picture } = isCard(end) ? end : start;
  if (!picture) return;
  const ghost = document.createElement('div');
  ghost.inert = true;
  ghost.style.cssText = `position: fixed; z-index: 20; pointer-events: none; left: ${box.x}px;
    top: ${box.y}px; width: ${box.width}px; height: ${box.height}px`;
  ghost.append(picture.cloneNode(true));
  document.body.append(ghost);
  const path = [
    { transform: over(start.box, box), opacity: isCard(start) ? 1 : 0 },
    { opacity: 1 },
    { transform: over(end.box, box), opacity: isCard(end) ? 1 : 0.2 },
  ];
  ghost.animate(path, timing).onfinish = () => ghost.remove();
  if (isCard(end)) end.element.animate({ opacity: [0, 0] }, timing);
}

/** Shows the cards going from where `before` had them to where the table now does. */
export function animate(table: HTMLElement, before: Snapshot, trips: Journey[], duration: number) {
  for (const { element } of before.values()) {
    for (const animation of element.getAnimations()) animation.cancel();
  }
  const after = snapshot(table);
  let flights = 0;
  for (const { from, to } of trips) {
    const [start, end] = [locate(before, from), locate(after, to)];
    if (!start?.box.width || !end?.box.width || !(isCard(start) || isCard(end))) continue;
    if (!sameArea(from, to)) {
      fly(start, end, { duration, easing, delay: stagger * flights++, fill: 'backwards' });
    } else if (start.box.x !== end.box.x || start.box.y !== end.box.y) {
      end.element.animate({ transform: [over(start.box, end.box), 'none'] }, { duration, easing });
    }
  }
}
