/**
 * A sketch is SVG path data, with the absolute commands M, L, H, V, Q, C and Z, and three additions:
 *
 * - `O x y r`, or `O x y rx ry`, is an oval;
 * - `B x y width height`, with an optional corner radius, is a box;
 * - a leading `|` mirrors it all about x = 0. An open half that starts and ends on that axis joins
 *   its reflection without a seam.
 */
export type Sketch = string;

const numbersIn = (text: string) => (text.match(/-?\d*\.?\d+/g) ?? []).map(Number);

function oval([x = 0, y = 0, rx = 0, ry = rx]: number[], side: number): string {
  const arc = `a${rx} ${ry} 0 0 1`;
  return `M${side * x - rx} ${y}${arc} ${2 * rx} 0${arc} ${-2 * rx} 0Z`;
}

function box([x = 0, y = 0, width = 0, height = 0, r = 0]: number[], side: number): string {
  const left = side > 0 ? x : -x - width;
  const [across, down] = [width - 2 * r, height - 2 * r];
  const turn = (dx: number, dy: number) => `a${r} ${r} 0 0 1 ${dx} ${dy}`;
  return `M${left + r} ${y}h${across}${turn(r, r)}v${down}${turn(-r, r)}h${-across}${turn(-r, -r)}v${-down}${turn(r, -r)}Z`;
}

function outline(piece: string, side: number): string {
  if (piece.startsWith('O')) return oval(numbersIn(piece), side);
  if (piece.startsWith('B')) return box(numbersIn(piece), side);
  return piece.replace(/([A-Z])([^A-Z]*)/g, (_, command: string, rest: string) => {
    const isX = (index: number) => command === 'H' || (command !== 'V' && index % 2 === 0);
    const values = numbersIn(rest).map((value, index) => (isX(index) ? side * value : value));
    return command + values.join(' ');
  });
}

/** Path data for each piece of a sketch. They are kept apart so that overlaps leave no holes. */
export function pathsOf(sketch: Sketch): string[] {
  const sides = sketch.startsWith('|') ? [1, -1] : [1];
  const pieces = sketch.match(/[MOB][^MOB]*/g) ?? [];
  return pieces.map((piece) => sides.map((side) => outline(piece, side)).join(''));
}
