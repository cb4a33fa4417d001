import type { Place, View } from '../api/types';
import { journeys, shots } from './journeys';
import { sameArea } from './places';

/** Where a card or a pile is drawn, and the picture that it shows. */
interface Spot {
  element: HTMLElement;
  box: DOMRect;
  picture: Node | undefined;
}
type Snapshot = Map<string, Spot>;

const easing = 'cubic-bezier(0.3, 0, 0.2, 1)';
const stagger = 35;

function snapshot(table: HTMLElement): Snapshot {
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

/** A new element above the table, where no lane clips it and no click meets it. */
function float(className: string, x: number, y: number): HTMLElement {
  const element = Object.assign(document.createElement('div'), { className, inert: true });
  Object.assign(element.style, { left: `${x}px`, top: `${y}px` });
  return document.body.appendChild(element);
}

function fly(start: Spot, end: Spot, timing: KeyframeAnimationOptions) {
  const { box, picture } = isCard(end) ? end : start;
  if (!picture) return;
  const ghost = float('board-ghost', box.x, box.y);
  Object.assign(ghost.style, { width: `${box.width}px`, height: `${box.height}px` });
  ghost.append(picture.cloneNode(true));

  const path = [
    { transform: over(start.box, box), opacity: isCard(start) ? 1 : 0 },
    { opacity: 1 },
    { transform: over(end.box, box), opacity: isCard(end) ? 1 : 0.2 },
  ];
  ghost.animate(path, timing).onfinish = () => ghost.remove();
  if (isCard(end)) end.element.animate({ opacity: [0, 0] }, timing);
}

function shoot(start: DOMRect, end: DOMRect, timing: KeyframeAnimationOptions) {
  const [x, y] = [start.x + start.width / 2, start.y + start.height / 2];
  const [across, down] = [end.x + end.width / 2 - x, end.y + end.height / 2 - y];
  const bolt = float('board-bolt', x, y);
  const heading = `rotate(${Math.atan2(down, across)}rad)`;
  const transform = [0, Math.hypot(across, down)].map((way) => `${heading} translateX(${way}px)`);
  bolt.animate({ transform, opacity: [1, 1] }, timing).onfinish = () => bolt.remove();
}

/**
 * Call it while the table still shows `old`. What it returns, called once the table shows `next`,
 * animates the change.
 */
export function prepareFlights(table: HTMLElement, old: View, next: View, duration: number) {
  const before = snapshot(table);
  return () => {
    const trips = journeys(old, next);
    for (const [index, { from, to }] of shots(old, next, trips).entries()) {
      const [start, end] = [locate(before, from), locate(before, to)];
      if (start && end)
        shoot(start.box, end.box, { duration: duration / 2, delay: stagger * index });
    }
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
        end.element.animate(
          { transform: [over(start.box, end.box), 'none'] },
          { duration, easing },
        );
      }
    }
  };
}
