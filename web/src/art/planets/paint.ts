/** A planet is a disc of radius 40 in a box from -50 to 50, covered with thresholded noise. */

/** A layer of noise: its colour, its grain across and down, and the share that it covers. */
export type Layer = [colour: string, across: number, down: number, cover: number];

/** SVG markup to go behind a planet, on its surface under the shadow, or over it all. */
export interface Feature {
  behind?: string;
  surface?: string;
  over?: string;
}

export interface Planet {
  ground: string;
  /** The colour of its atmosphere, if it has one. */
  air?: string;
  layers: Layer[];
  /** Path data, for a body that is not round. */
  outline?: string;
  features?: Feature[];
}

const disc = 'M-40 0A40 40 0 0 1 40 0A40 40 0 0 1-40 0Z';

function noise([colour, across, down, cover]: Layer, seed: number): string {
  // Only continents have hard edges: clouds, bands and specks blend in.
  const sharpness = down < 0.065 ? 16 : 6;
  const offset = 0.5 - sharpness * (0.75 - cover / 2);
  return `<filter id="n${seed}" x="0" y="0" width="1" height="1">
    <feTurbulence type="fractalNoise" baseFrequency="${across} ${down}" numOctaves="5" seed="${seed}"/>
    <feColorMatrix values="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 ${sharpness} ${offset}"/>
    <feComposite in="SourceGraphic" operator="in"/></filter>
    <circle r="48" fill="${colour}" filter="url(#n${seed})"/>`;
}

/** A ball's light and shadow; features use it too, as `url(#s)`. */
const shading = `<radialGradient id="s" cx=".3" cy=".27" r=".85"><stop stop-color="#fff" stop-opacity=".22"/><stop offset=".4" stop-color="#02030a" stop-opacity=".05"/><stop offset=".95" stop-color="#02030a" stop-opacity=".85"/></radialGradient>`;

const halo = (air: string) =>
  `<radialGradient id="a"><stop offset=".76" stop-color="${air}" stop-opacity=".6"/><stop offset=".94" stop-color="${air}" stop-opacity="0"/></radialGradient><circle r="50" fill="url(#a)"/>`;

const haze = (air: string) =>
  `<radialGradient id="r"><stop offset=".75" stop-color="${air}" stop-opacity="0"/><stop offset="1" stop-color="${air}" stop-opacity=".55"/></radialGradient><circle r="40" fill="url(#r)"/>`;

export function svgOf(planet: Planet, seed: number): string {
  const { ground, air, layers, outline = disc, features = [] } = planet;
  const placed = (where: keyof Feature) => features.map((feature) => feature[where] ?? '').join('');
  const edge =
    outline === disc
      ? ''
      : `<path d="${outline}" fill="none" stroke="#fff" stroke-opacity=".5" stroke-width="1.6"/>`;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-50 -50 100 100">${shading}
    <clipPath id="c"><path d="${outline}"/></clipPath>${placed('behind')}${edge || (air ? halo(air) : '')}
    <g clip-path="url(#c)"><circle r="48" fill="${ground}"/>
    ${layers.map((layer, index) => noise(layer, seed + index)).join('')}${placed('surface')}${air ? haze(air) : ''}</g>
    <path d="${outline}" fill="url(#s)"/>${placed('over')}</svg>`;
}
