/** Pieces that several craft and ships have in common. */
import type { Colour } from '../drawing/palette';
import { at, drives, fill, jets, line, rod, windows, type Part } from '../drawing/shapes';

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
  drives('blue', -46, 7, -7, 3, 13),
  fill('slate', 'B-47-11 12 20 2M-26 8H30L22 18H-22Z'),
  rod('steel', 'M-22-23V-30M12-15H25M8 21H20', 1.4),
  fill('steel', 'M-34-12L-30-23H-12L-4-12ZO11-13 5 4O7 18 5 4'),
  fill(hull, 'M-40-13H20L24-15H38L58-1V4L40 11H-40Z'),
  fill('shade', 'M-40 4H58L40 11H-40Z'),
  fill(trim, 'M24-15H31V11H24ZB-34-13 4 24'),
  line('coal', 'M36-7H47M36-3H52', 1.5),
  fill(hull, 'M-30 2H2L-14 20H-38Z'),
  fill('steel', 'B-47 11 34 9 3'),
  line('slate', 'M-18-13V-2M-4-13V-2M10-13V10'),
  windows('M-26-7H20M-27-18H-13M4 1H22'),
];

/** A Gauntlet from above: a cockpit between two long blades. */
export const gauntlet = (hull: Colour, trim: Colour): Part => [
  jets('blue', 36, 8, 15),
  fill('slate', '|M0 16H22V28H0'),
  fill(hull, '|M10-54L15-48L35 22L24 37H10Z'),
  fill(trim, '|M10-54L15-48L20-30L10-22ZM20 8L29 2L35 22L24 37H20Z'),
  line('slate', '|M15-14V32M10 4H15'),
  fill('steel', '|M0-14L4-10L8 8V32H0'),
  canopy(2, 1.2),
];
