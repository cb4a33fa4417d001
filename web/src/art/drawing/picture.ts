/** Each sort of subject has a pose of its own, which tells it from the others at a glance. */
import { rim, shapesOf, type Part, type Shape } from './shapes';

export interface Picture {
  pose: keyof typeof poses;
  /** Degrees clockwise. */
  tilt: number;
  parts: Part;
}

const night = 'stop-color="#0a1030" stop-opacity';
const day = 'stop-color="#fff" stop-opacity';
const litFromLeft = `x1="-45" x2="45"><stop ${day}=".2"/><stop offset=".5" ${day}="0"/><stop offset=".5" ${night}=".14"/><stop offset="1" ${night}=".42"/>`;
const litFromAbove = `x2="0" y1="-30" y2="40"><stop ${day}=".2"/><stop offset=".4" ${day}="0"/><stop offset=".4" ${night}="0"/><stop offset="1" ${night}=".45"/>`;

const poses = {
  bust: { view: '-50 -50 100 100', lighting: litFromLeft },
  craft: { view: '-56 -52 112 104', lighting: litFromLeft },
  vehicle: { view: '-58 -46 116 92', lighting: litFromAbove },
  capital: { view: '-66 -42 128 84', lighting: litFromAbove },
};

/** Head and shoulders, from the front. */
export const bust = (...parts: Part[]): Picture => ({ pose: 'bust', tilt: 0, parts });

/** A small craft in flight, drawn from above or ahead and then banked. */
export const craft = (tilt: number, ...parts: Part[]): Picture => ({ pose: 'craft', tilt, parts });

/** A walker or a speeder, from the side, over the ground. */
export const vehicle = (...parts: Part[]): Picture => ({ pose: 'vehicle', tilt: 0, parts });

/** A capital ship, from the side, heading right. */
export const capital = (...parts: Part[]): Picture => ({ pose: 'capital', tilt: -12, parts });

export function svgOf({ pose, tilt, parts }: Picture): string {
  const { view, lighting } = poses[pose];
  const shapes = shapesOf(parts);
  const layer = (name: Shape['layer']) =>
    shapes.flatMap((shape) => (shape.layer === name ? shape.markup : [])).join('');
  const everywhere = 'x="-70" y="-70" width="140" height="140"';
  const units = 'gradientUnits="userSpaceOnUse"';
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${view}" stroke-linejoin="round" stroke-linecap="round">
<linearGradient id="l" ${units} ${lighting}</linearGradient>
<linearGradient id="g" ${units} x2="0" y1="40" y2="50"><stop stop-color="#fff"/><stop offset="1"/></linearGradient>
<mask id="fade"><rect ${everywhere} fill="url(#g)"/></mask>
<mask id="body"><use href="#s"/></mask>
<g transform="rotate(${tilt})"${pose === 'bust' ? ' mask="url(#fade)"' : ''}>${layer('behind')}
<g opacity=".85"><g id="s" fill="#fff" stroke="#fff" stroke-width="${rim}">${layer('silhouette')}</g></g>
<g stroke-width=".7">${layer('paint')}</g>
<rect ${everywhere} fill="url(#l)" mask="url(#body)"/>${layer('light')}</g></svg>`;
}
