import type { Answer } from '../api/types';
import { samePlace } from '../table/places';

/** The key of the thing at that index, counted from 0, if the digits reach it. */
export const digitAt = (index: number) => (index < 9 ? `${index + 1}` : undefined);

/**
 * The key that gives an answer. Cards are numbered first, in the order in which they lie, and then
 * the words. Copies of a card share a number, and 0 always skips.
 */
export function digitOf(answers: Answer[], answer: Answer): string | undefined {
  if (answer.move === 'skip') return '0';
  const group = ({ place }: Answer) =>
    place ? answers.findIndex((each) => each.place?.zone === place.zone) : answers.length;
  // A card with two answers opens, so it has one number too.
  const identity = (each: Answer) =>
    (answers.find(({ place }) => place && samePlace(place, each.place)) ?? each).move;
  const ordered = answers
    .filter(({ move }) => move !== 'skip')
    .sort((a, b) => group(a) - group(b) || (a.place?.index ?? 0) - (b.place?.index ?? 0));
  return digitAt([...new Set(ordered.map(identity))].indexOf(identity(answer)));
}
