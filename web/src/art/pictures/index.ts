import type { Card } from '../../api/types';
import { svgOf, type Picture } from '../drawing/picture';
import { empire } from './empire';
import { generic } from './generic';
import { mandalorian } from './mandalorian';
import { neutral } from './neutral';
import { rebel } from './rebel';
import { republic } from './republic';
import { separatist } from './separatist';
import { underworld } from './underworld';

/** The pictures of the built-in units and ships, by card id. */
export const cardPictures = new Map<string, Picture>(
  Object.entries({
    ...empire,
    ...rebel,
    ...neutral,
    ...separatist,
    ...republic,
    ...underworld,
    ...mandalorian,
  }),
);

export type GenericName = keyof typeof generic;

/** Pictures of no card in particular, for custom cards. */
export const genericPictures: Record<GenericName, Picture> = generic;

/** The first of these traits that a unit has picks its picture: a droid fighter is a fighter. */
const tellingTraits: GenericName[] = [
  'fighter',
  'transport',
  'vehicle',
  'droid',
  'sith',
  'jedi',
  'bounty-hunter',
  'officer',
  'trooper',
  'scoundrel',
  'outcast',
];

type Subject = Pick<Card, 'id' | 'kind' | 'traits' | 'attack'>;

function genericName({ kind, traits, attack }: Subject): GenericName {
  if (kind === 'ship') return attack > 0 ? 'warship' : 'freighter';
  return tellingTraits.find((name) => traits.some(({ id }) => id === name)) ?? 'agent';
}

/** A card's own picture or, for a custom card, a generic one that fits it. */
export const pictureOf = (card: Subject): Picture =>
  cardPictures.get(card.id) ?? generic[genericName(card)];

const images = new Map<Picture, string>();

/** The address of a picture. As an image it is one element, however many shapes it has. */
export function pictureImage(picture: Picture): string {
  const image = images.get(picture) ?? `data:image/svg+xml,${encodeURIComponent(svgOf(picture))}`;
  images.set(picture, image);
  return image;
}
