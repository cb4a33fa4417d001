/** Pieces that several craft and ships have in common. */
import type { Colour } from '../drawing/palette';
import { at, drives, fill, line, rod, windows, type Part } from '../drawing/shapes';

/** A round cockpit, from ahead. */
export const ballCockpit: Part = [
  fill('silver', 'O0 0 15'),
  fill('ink', 'O0 0 9.5'),
  line('steel', '|O0 0 4M1.5-3.7L3.6-8.8M3.7-1.5L8.8-3.6M3.7 1.5L8.8 3.6M1.5 3.7L3.6 8.8'),
  fill('red', '|O4.5 12 1.2'),
];

/** A glass canopy, from above. */
export const canopy = (y: number, scale = 1): Part =>
  at(
    0,
    y,
    scale,
    0,
    fill('navy', '|M0-9Q3-9 3.8 2L3 8H0'),
    line('sky', 'M-1.2-6L-2 1', 1.1),
    line('silver', 'M-3.5 3H3.5', 0.8),
  );

/** A pair of engine pods, from above. */
export const nacelles = (
  colour: Colour,
  x: number,
  y: number,
  width: number,
  length: number,
): Part => [
  fill('slate', `|B${x - width / 2 + 1} ${y + length - 6} ${width - 2} 6 1`),
  fill(colour, `|B${x - width / 2} ${y} ${width} ${length - 4} 2.5`),
  line('slate', `|M${x - width / 2 + 0.5} ${y + 4}H${x + width / 2 - 0.5}`, 1.4),
];

/** A jointed leg through the points of `path`, with a bolt at each of `joints`. */
export const leg = (colour: Colour, path: string, width: number, joints: string): Part => [
  rod(colour, path, width),
  fill('slate', joints),
];

/** A Gozanti cruiser, which two factions fly. */
export const gozanti = (hull: Colour, trim: Colour): Part => [
  drives('blue', -46, 7, -5, 7),
  fill('slate', 'B-47-10 12 22 2M-24-12L-20-21H-2L6-12ZB-26 10 52 6 2'),
  rod('steel', 'M-12-21V-28M14-15H25', 1.4),
  fill(hull, 'O13-12 5 4M-40-13H22L40-9L57 2V7L44 12H-40Z'),
  fill('shade', 'M-40 5H57V7L44 12H-40Z'),
  fill(trim, 'M22-13L29-11.5V12H22ZB-34-13 4 25'),
  fill('ink', 'M40-6L49-1H38Z'),
  fill('steel', 'B-42-1 40 9 4'),
  windows('M-26-7H20M2 1H20'),
];
