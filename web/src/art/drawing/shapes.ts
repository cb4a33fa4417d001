/** What pictures are made of. Later parts cover earlier ones; the origin is the picture's middle. */
import { colours, edgeOf, lights, type Colour, type Light } from './palette';
import { pathsOf, type Sketch } from './sketch';

/** SVG markup for one of a picture's layers. */
export interface Shape {
  layer: 'behind' | 'silhouette' | 'paint' | 'light';
  markup: string;
}
export type Part = Shape | Part[];

export const shapesOf = (part: Part): Shape[] =>
  Array.isArray(part) ? part.flatMap(shapesOf) : [part];

/** How much wider than a shape its silhouette is, which leaves a bright rim round the picture. */
export const rim = 2.4;

function shape(layer: Shape['layer'], sketch: Sketch, attributes: string): Shape {
  return {
    layer,
    // A getter, so that only the pictures that are shown cost anything at start-up.
    get markup() {
      const paths = pathsOf(sketch).map((path) => `<path d="${path}"/>`);
      return `<g ${attributes}>${paths.join('')}</g>`;
    },
  };
}

const stroke = (colour: string, width: number) =>
  `fill="none" stroke="${colour}" stroke-width="${width}"`;

export const fill = (colour: Colour, sketch: Sketch): Part => [
  shape('silhouette', sketch, ''),
  shape('paint', sketch, `fill="${colours[colour]}" stroke="${edgeOf(colour)}"`),
];

/** A mark on a surface: a seam, a fold, a stripe. */
export const line = (colour: Colour, sketch: Sketch, width = 1): Part =>
  shape('paint', sketch, stroke(colours[colour], width));

/** A line with a body of its own: a barrel, a strut, a limb. */
export const rod = (colour: Colour, sketch: Sketch, width = 2): Part => [
  shape('silhouette', sketch, `fill="none" stroke-width="${width + rim}"`),
  shape('paint', sketch, stroke(edgeOf(colour), width + 0.7)),
  line(colour, sketch, width - 0.5),
];

/** A line that shines: a blade or, with no length, a lamp. */
export const glow = (light: Light, sketch: Sketch, width = 2): Part => [
  shape('light', sketch, `${stroke(lights[light], width + 6)} opacity=".14"`),
  shape('light', sketch, `${stroke(lights[light], width + 3)} opacity=".3"`),
  shape('light', sketch, stroke(lights[light], width + 0.8)),
  shape('light', sketch, stroke('#fff', width * 0.55)),
];

/** Rows of lit windows, which give a capital ship its scale. */
export const windows = (sketch: Sketch): Part => [
  line('coal', sketch, 1.7),
  shape('light', sketch, `${stroke('#ffe9a8', 0.9)} stroke-dasharray="1 2.4 .2 2.4 .2 4"`),
];

/** Moves parts, after scaling them and turning them clockwise by `degrees`. */
export const at = (x: number, y: number, scale: number, degrees: number, ...parts: Part[]): Part =>
  shapesOf(parts).map((inner) => ({
    layer: inner.layer,
    get markup() {
      return `<g transform="translate(${x} ${y})rotate(${degrees})scale(${scale})">${inner.markup}</g>`;
    },
  }));

function flames(light: Light, start: number, width: number, places: number[]): Part {
  const flame = (w: number, length: number) =>
    places
      .map(
        (x) =>
          `M${x - w} ${start - 1}Q${x - w} ${start + 6} ${x} ${start + length}Q${x + w} ${start + 6} ${x + w} ${start - 1}`,
      )
      .join('');
  return [
    shape('behind', flame(width * 0.8, 16), `fill="${lights[light]}" opacity=".3"`),
    shape('behind', flame(width * 0.55, 12), `fill="${lights[light]}"`),
    shape('behind', flame(width * 0.3, 8), 'fill="#fff"'),
  ];
}

/** The exhaust of a craft whose nose is up: a pair of flames for each x. */
export const jets = (light: Light, y: number, width: number, ...xs: number[]): Part =>
  flames(light, y, width, [...new Set(xs.flatMap((x) => [x, -x]))]);

/** The exhaust of a ship that heads right: a flame for each y. */
export const drives = (light: Light, x: number, width: number, ...ys: number[]): Part =>
  at(0, 0, 1, 90, flames(light, -x, width, ys));

/** The lit ground under a vehicle. */
export const ground = (y: number): Part =>
  shape('behind', `O0 ${y} 56 5O0 ${y} 44 3.4O0 ${y} 30 2`, 'fill="#fff" fill-opacity=".13"');
