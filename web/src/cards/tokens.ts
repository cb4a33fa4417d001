import type { CardId, RichText } from '../api/types';

export interface Token {
  type: 'text' | 'card' | 'icon';
  value: string;
  /** The figure before a symbol and the punctuation after it, which must stay on its line. */
  before?: string;
  after?: string;
}

const pattern = /\[\[card:([^\]]+)\]\]|(\+?\d+ ?)?\[\[icon:(\w+)\]\]([.,;:)]?)/g;

/** A card file's text may name any card: one that is not `known` stays as it was typed. */
export function tokenize(text: RichText, known: (card: CardId) => boolean = () => true): Token[] {
  const tokens: Token[] = [];
  let read = 0;
  for (const match of text.matchAll(pattern)) {
    const [whole, card, before, icon = '', after] = match;
    if (card && !known(card)) continue;
    tokens.push({ type: 'text', value: text.slice(read, match.index) });
    tokens.push(
      card ? { type: 'card', value: card } : { type: 'icon', value: icon, before, after },
    );
    read = match.index + whole.length;
  }
  tokens.push({ type: 'text', value: text.slice(read) });
  return tokens.filter((token) => token.value !== '');
}
