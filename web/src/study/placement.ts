export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}
interface Size {
  width: number;
  height: number;
}
export interface Surroundings {
  screen: Size;
  /** Never covered while there is any other room. */
  clear: Box[];
  /** Covered only to keep off those. */
  useful?: Box[];
  /** Covered only to stay near. */
  busy: Box[];
  /** What to stand beside; without it, the middle of the screen. */
  near?: Box;
}

const edge = 4;
const stride = 12;
/** What covering a square pixel costs, in pixels of distance. */
const costs = { clear: 1000, useful: 1, busy: 0.012 };

export const grown = ({ left, top, right, bottom }: Box, by: number): Box => ({
  left: left - by,
  top: top - by,
  right: right + by,
  bottom: bottom + by,
});

export const around = (boxes: Box[]): Box => ({
  left: Math.min(...boxes.map((box) => box.left)),
  top: Math.min(...boxes.map((box) => box.top)),
  right: Math.max(...boxes.map((box) => box.right)),
  bottom: Math.max(...boxes.map((box) => box.bottom)),
});

export const common = (a: Box, b: Box): Box => ({
  left: Math.max(a.left, b.left),
  top: Math.max(a.top, b.top),
  right: Math.min(a.right, b.right),
  bottom: Math.min(a.bottom, b.bottom),
});

export function overlap(a: Box, b: Box): number {
  const { left, top, right, bottom } = common(a, b);
  return Math.max(0, right - left) * Math.max(0, bottom - top);
}

const distance = (a: Box, b: Box) =>
  Math.hypot(a.left + a.right - b.left - b.right, a.top + a.bottom - b.top - b.bottom) / 2;

/** Evenly spaced offsets from one edge to the other, with the middle among them. */
function offsets(room: number): number[] {
  const span = Math.max(0, room - 2 * edge);
  const gaps = 2 * Math.max(1, Math.ceil(span / stride / 2));
  return Array.from({ length: gaps + 1 }, (_, index) => edge + (span * index) / gaps);
}

/** The best place on the screen for a note of that size. */
export function place(
  { width, height }: Size,
  { screen, clear, useful = [], busy, near }: Surroundings,
): Box {
  const anchor = near ?? { left: 0, top: 0, right: screen.width, bottom: screen.height };
  const covered = (box: Box, others: Box[]) =>
    others.reduce((sum, other) => sum + overlap(box, other), 0);
  let best = { box: anchor, cost: Infinity };
  for (const left of offsets(screen.width - width)) {
    for (const top of offsets(screen.height - height)) {
      const box = { left, top, right: left + width, bottom: top + height };
      const cost =
        distance(box, anchor) +
        costs.clear * covered(box, clear) +
        costs.useful * covered(box, useful) +
        costs.busy * covered(box, busy);
      if (cost < best.cost) best = { box, cost };
    }
  }
  return best.box;
}
