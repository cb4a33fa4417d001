import type { Card, RichText } from '../api/types';
import { factionName } from '../app/sides.svelte';
import { t } from '../app/strings.svelte';
import { cardOf, isKnown } from './catalogue.svelte';
import type { Standing } from './inspector.svelte';
import { tokenize } from './tokens';

/** A symbol's word, as it goes with the figure before it. */
export const symbolName = (symbol: string, figure = '') =>
  t(`symbol.${symbol}`, { count: parseInt(figure) });

/** The text with names and symbols spelled out, for screen readers and for searching. */
export function plain(text: RichText): string {
  return tokenize(text, isKnown)
    .map(({ type, value, before = '', after = '' }) => {
      if (type === 'text') return value;
      return type === 'card'
        ? cardOf(value).name
        : `${before} ${symbolName(value, before)}${after}`;
    })
    .join('')
    .replace(/ +/g, ' ');
}

/** What stands under a card's picture: its traits, or its kind. */
export function typeLine(card: Card): string {
  const kind = card.kind === 'unit' && card.traits.length ? [] : [t(`kind.${card.kind}`)];
  return [...kind, ...card.traits.map((trait) => trait.name)].join(' · ');
}

/** All that a card's face says, in words. */
export function describe(card: Card, state?: Standing): string {
  const figures = {
    cost: card.cost,
    attack: state?.attack ?? card.attack,
    resources: card.resources,
    force: card.force,
    hit_points: (state?.hit_points ?? card.hit_points) - (state?.damage ?? 0),
    target: state?.target ?? card.target,
  };
  return [
    card.name,
    factionName(card.faction),
    typeLine(card),
    card.unique && t('card.unique'),
    ...Object.entries(figures).map(([name, value]) => value && `${t(`figure.${name}`)} ${value}`),
    state?.price !== undefined && `${t('standing.price')} ${state.price}`,
    plain(card.text),
    card.reward && `${t('card.reward')}: ${plain(card.reward)}`,
  ]
    .filter(Boolean)
    .join(', ');
}
