import type { RichText } from '../api/types';
import type { Offer } from './inspector.svelte';

/** What offers need explained, with those that have the same explanation under one heading. */
export function notesOn(offers: Offer[]): RichText[] {
  const noteOf = (offer: Offer) => offer.reason ?? offer.help;
  return [...new Set(offers.flatMap((offer) => noteOf(offer) ?? []))].map((note) => {
    const labels = offers.filter((offer) => noteOf(offer) === note).map(({ label }) => label);
    return `${labels.join(' / ')}: ${note.charAt(0).toLowerCase()}${note.slice(1)}`;
  });
}
