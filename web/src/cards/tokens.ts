import type { RichText } from '../api/types';

export interface Token {
  type: 'text' | 'card' | 'icon';
  value: string;
  /** The figure before a symbol and the punctuation after it, which must stay on its line. */
  before?: string;
  after?: string;
}

const pattern = /\[\[card:([^\]]+)\]\]|(\+?\d+ ?)?\[\[icon:(\w+)\]\]([.,;:)]?)/g;

export function tokenize(text: RichText): Token[] {
  const tokens: Token[] = [];
  let read = 0;
  for (const match of text.matchAll(pattern)) {
    const [whole, card, before, icon = '', after] = match;
    tokens.push({ type: 'text', value: text.slice(read, match.index) });
    tokens.push(
      card ? { type: 'card', value: card } : { type: 'icon', value: icon, before, after },
    );
    read = match.index + whole.length;
  }
  tokens.push({ type: 'text', value: text.slice(read) });
  return tokens.filter((token) => token.value !== '');
}
