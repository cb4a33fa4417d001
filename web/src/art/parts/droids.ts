import type { Colour } from '../drawing/palette';
import { fill, line, rod, type Part } from '../drawing/shapes';

/** A droid's neck, chest and thin arms. */
export const chassis = (colour: Colour): Part => [
  rod('slate', '|M0 0V30M18 30H33', 6),
  rod(colour, '|M34 32L39 52', 7),
  fill(colour, '|M0 24H20L25 30L20 52H0O34 31 6.5'),
  line('shade', '|M0 32H11L9 46H0', 1.3),
];

/** A battle droid's long head. */
export const battleDroidHead: Part = [
  fill('tan', '|B9-33 6 14 2'),
  fill('sand', '|M0-43Q13-43 13-28Q12-18 8-10L6.5 6L9 16Q5 19 0 19'),
  fill('ink', '|M4-26L12-28V-23L5-22.5ZM0 14H5V15.5H0'),
  line('shade', '|M3.5-40V-28M3-20L2.5 10M0-32H3', 1.2),
];
